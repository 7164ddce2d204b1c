/** The listing block: a saved query with its facets, in the state that the URL gives. */

import { definitionRows, readDefinition } from '../storage/definitions';
import { ensureInstalled } from '../storage/install';
import { claimAddress, given, linkTo, type Address } from './address';
import { cards } from './cards';
import { filterForm } from './controls';
import { FACETS, QUERIES, type Facet, type Query } from './definitions';
import { liveFacet, suits, type LiveFacet } from './facets';
import { passing } from './filters';
import { common, itemsOf, ordered, postsOf, type Items } from './items';
import { pager } from './pager';

export function renderListing(attributes: Record<string, unknown>): string {
	ensureInstalled();
	const key = attributes['key'];
	const query = typeof key === 'string' ? readDefinition<Query>(QUERIES, key) : null;
	if (typeof key !== 'string' || query === null || !is_post_type_viewable(query.post_type)) {
		return '';
	}
	const address = claimAddress(key);
	const items = itemsOf(query.post_type);
	const facets = liveFacets(query, items, address);
	const pageParameter = address.parameter('page');
	const base = common(
		items.all,
		query.filters.map((filter) => passing(items, filter)),
	);
	const matching = common(
		base,
		facets.flatMap((live) => (live.ids === null ? [] : [live.ids])),
	);

	const total = count(matching);
	const last = Math.max(1, intdiv(total + query.per_page - 1, query.per_page));
	const asked = given(pageParameter).find((text) => Regex.test('/^[1-9]\\d{0,8}$/', text)) ?? '1';
	const page = Math.min(last, intval(asked));
	const offset = (page - 1) * query.per_page;
	const posts = postsOf(items, ordered(query, items, matching).slice(offset, offset + query.per_page));

	const state = [...address.others(), ...facets.flatMap((live) => live.chosen)];
	const level = attributes['level'];
	const results =
		total === 0
			? emptyState(facets)
			: [
					`<p class="site-plans-listing__total" role="status">${esc_html(summary(offset, posts.length, total))}</p>`,
					cards(posts, items, query.show, typeof level === 'number' ? level : 2),
					pager(page, last, (to) => linkTo(to === 1 ? state : [...state, [pageParameter, `${to}`]], address.id)),
				].join('');
	const markup = `${filterForm(facets, base, address)}<div class="site-plans-listing__results" id="${esc_attr(address.id)}" tabindex="-1">${results}</div>`;
	return `<div ${get_block_wrapper_attributes()}><div class="site-plans-listing">${markup}</div></div>`;
}

/** A facet that is gone, or whose field or taxonomy is, is left out. */
function liveFacets(query: Query, items: Items, address: Address): readonly LiveFacet[] {
	return definitionRows<Facet>(FACETS.kind, query.facets)
		.filter((row) => suits(row.state, query.post_type, items.fields))
		.toSorted((a, b) => query.facets.indexOf(a.key) - query.facets.indexOf(b.key))
		.map((row) => liveFacet(row.key, row.state, items, address));
}

function summary(offset: int, shown: int, total: int): string {
	/* translators: %s: a number of items. */
	const results = sprintf(_n('%s result', '%s results', total, 'site-plans'), number_format_i18n(total));
	/* translators: 1: the first item shown, 2: the last, 3: words such as "40 results". */
	const part = __('%1$s–%2$s of %3$s', 'site-plans');
	return shown === total
		? results
		: sprintf(part, number_format_i18n(offset + 1), number_format_i18n(offset + shown), results);
}

function emptyState(facets: readonly LiveFacet[]): string {
	const text = facets.some((live) => live.ids !== null)
		? __('No results match these filters. Try fewer of them.', 'site-plans')
		: __('No results yet.', 'site-plans');
	return `<p class="site-plans-listing__empty" role="status">${esc_html(text)}</p>`;
}
