/** The `find` and `read` calls for terms. */
import type { Search, Selector, Site } from '../engine/operation';
import { intOf, selectRows, textOf } from '../storage/sql';
import { requireSelectors } from '../support/selectors';

import { forbid } from './post-rights';
import { equals, hasText, hasWords, joined, selectedId } from './search';
import { cleanSlug } from './slugs';
import { lookUpTerm, termTables } from './term-lookup';
import { contentTaxonomies, requireTaxonomy } from './types';

const SELECTORS: readonly string[] = ['id', 'key', 'taxonomy', 'slug', 'parent'];

export function locateTerm(selector: Selector, site: Site): string {
	requireSelectors(selector, 'term', SELECTORS);
	const found = lookUpTerm({ ...selector, id: selectedId(selector) }, site);
	if (found === null || (selector.parent !== undefined && selector.parent !== found.term.parent)) {
		fail('not_found', 'No term fits. Use find to get its ID.');
	}
	if (!current_user_can(requireTaxonomy(found.term.taxonomy, 'taxonomy').cap.edit_terms)) {
		forbid(`read the raw fields of term ${found.id}`);
	}
	return `${found.id}`;
}

/** Whoever may assign a taxonomy's terms may list them. */
export function findTerms(search: Search): readonly JsonRecord[] {
	requireSelectors(search, 'term', SELECTORS);
	const taxonomies = (search.taxonomy === undefined ? contentTaxonomies() : [search.taxonomy]).filter((name) =>
		current_user_can(requireTaxonomy(name, 'taxonomy').cap.assign_terms),
	);
	const where = joined(
		[
			joined(
				taxonomies.flatMap((name) => equals('x.taxonomy', name)),
				'OR',
			),
			...equals('t.term_id', selectedId(search)),
			...equals('t.slug', search.slug === undefined ? undefined : cleanSlug(search.slug)),
			...equals('x.parent', search.parent),
			...hasWords('t.name', search.search),
			...hasText('x.description', search.contains),
		],
		'AND',
	);
	return selectRows(
		`SELECT t.term_id, t.name, t.slug, x.taxonomy, x.parent, x.count FROM ${termTables()} WHERE ${where.sql} ORDER BY t.term_id LIMIT %d OFFSET %d`,
		[...where.values, search.limit, search.offset],
	).map((row) => ({
		id: intOf(row, 'term_id'),
		taxonomy: textOf(row, 'taxonomy'),
		slug: textOf(row, 'slug'),
		name: textOf(row, 'name'),
		parent: intOf(row, 'parent'),
		count: intOf(row, 'count'),
	}));
}
