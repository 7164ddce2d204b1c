/** The `find` and `read` calls for posts. Both give raw fields, so both need the right to edit. */
import type { Search, Selector, Site } from '../engine/operation';
import { isProvisional } from '../engine/provisional';
import { intOf, selectRows, textOf } from '../storage/sql';
import { requireSelectors } from '../support/selectors';
import { joinDates } from './dates';
import { lookUpPost } from './post-lookup';
import { forbid } from './post-rights';
import { visibleSlug } from './post-state';
import { equals, hasText, hasWords, joined, selectedId } from './search';
import type { Condition } from './search';
import { cleanSlug } from './slugs';
import { contentTypes, requireType, suggest } from './types';

const SELECTORS: readonly string[] = ['id', 'key', 'post_type', 'slug', 'parent'];

export function locatePost(selector: Selector, site: Site): string {
	requireSelectors(selector, 'post', SELECTORS);
	const { found } = lookUpPost({ ...selector, id: selectedId(selector) }, 'any', site);
	if (found === null) {
		fail('not_found', 'No page, post or custom item fits. Use find to get its ID.');
	}
	if (!isProvisional(found.id) && !current_user_can('edit_post', found.id)) {
		forbid(`read the raw fields of item ${found.id}`);
	}
	return `${found.id}`;
}

export function findPosts(search: Search): readonly JsonRecord[] {
	requireSelectors(search, 'post', [...SELECTORS, 'status']);
	const types = search.post_type === undefined ? contentTypes() : [search.post_type];
	const slug = search.slug === undefined ? undefined : cleanSlug(search.slug);
	const where = joined(
		[
			joined(
				types.flatMap((type) => editable(type)),
				'OR',
			),
			statusIs(search.status),
			...equals('ID', selectedId(search)),
			...equals('post_parent', search.parent),
			...(slug === undefined
				? []
				: [joined([...equals('post_name', slug), ...equals('post_name', `${slug}__trashed`)], 'OR')]),
			...hasWords('post_title', search.search),
			...hasText('post_content', search.contains),
		],
		'AND',
	);
	// The page is chosen by IDs alone, which an index can give without touching the rows that it skips.
	const rows = selectRows(
		`SELECT ID, post_type, post_name, post_title, post_status, post_parent, post_date, post_date_gmt FROM ${$wpdb.posts}
		JOIN (SELECT ID AS found FROM ${$wpdb.posts} WHERE ${where.sql} ORDER BY ID LIMIT %d OFFSET %d) page ON found = ID ORDER BY ID`,
		[...where.values, search.limit, search.offset],
	);
	_prime_post_caches(
		rows.map((row) => intOf(row, 'ID')),
		false,
		false,
	);
	return rows
		.filter((row) => current_user_can('edit_post', intOf(row, 'ID')))
		.map((row) => ({
			id: intOf(row, 'ID'),
			post_type: textOf(row, 'post_type'),
			slug: visibleSlug(textOf(row, 'post_name'), textOf(row, 'post_status')),
			title: mb_substr(textOf(row, 'post_title'), 0, 200, 'UTF-8'),
			status: textOf(row, 'post_status'),
			parent: intOf(row, 'post_parent'),
			date: joinDates(textOf(row, 'post_date'), textOf(row, 'post_date_gmt')),
			url: strval(get_permalink(intOf(row, 'ID'))),
		}));
}

function editable(type: string): readonly Condition[] {
	const { cap } = requireType(type, 'post_type');
	const author = current_user_can(cap.edit_others_posts) ? undefined : get_current_user_id();
	return current_user_can(cap.edit_posts)
		? [joined([...equals('post_type', type), ...equals('post_author', author)], 'AND')]
		: [];
}

function statusIs(status: string | undefined): Condition {
	if (status === undefined || status === 'any') {
		return {
			sql: status === 'any' ? "post_status <> 'auto-draft'" : "post_status NOT IN ('auto-draft', 'trash')",
			values: [],
		};
	}
	const known = [...Object.keys(get_post_stati({ internal: false })), 'trash', 'any'];
	if (!known.includes(status)) {
		fail('invalid_input', `This site has no status "${status}". ${suggest(status, known)}`, 'status');
	}
	return joined(equals('post_status', status), 'AND');
}
