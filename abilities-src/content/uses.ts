/** What depends on a post or a term, as a step will find it. */
import type { Site, State } from '../engine/operation';
import { isProvisional } from '../engine/provisional';
import { queriesThat } from '../listings/dependents';
import { intOf, selectRows } from '../storage/sql';
import type { SqlValue } from '../storage/sql';
import type { FoundPost } from './post-lookup';
import { asPost, asTerm, idOption, postAt } from './states';
import { termsAt } from './term-lookup';
import type { FoundTerm } from './term-lookup';

/** How many other objects one step may change along with its own. */
export const MAX_AFFECTED = 100;

const PAGE_OPTIONS: Record<string, string> = {
	page_on_front: 'it is the front page',
	page_for_posts: 'it is the posts page',
	wp_page_for_privacy_policy: 'it is the privacy page',
};

/** Each reason is a clause, such as "it has comments". */
export function usesOfPost(id: int, type: string, site: Site): readonly string[] {
	const comments = storedIds(
		id,
		`SELECT comment_ID AS id FROM ${$wpdb.comments} WHERE comment_post_ID = %d AND comment_approved NOT IN ('spam', 'trash') AND comment_type <> 'pingback' LIMIT 1`,
		[],
	);
	return [
		...Object.entries(PAGE_OPTIONS)
			.filter(([name]) => type === 'page' && idOption(name) === id)
			.map(([, use]) => use),
		...(childPosts(id, type, site).length > 0 ? ['it has children'] : []),
		...(comments.length > 0 ? ['it has comments'] : []),
		...(isInMenu(id, 'post', site) ? ['a menu links to it'] : []),
	];
}

export function usesOfTerm(id: int, taxonomy: string, site: Site): readonly string[] {
	return [
		...(idsWithTerm(id, taxonomy, site).length > 0 ? ['content is filed under it'] : []),
		...(childTerms(id, taxonomy, site).length > 0 ? ['it has children'] : []),
		...(isInMenu(id, 'term', site) ? ['a menu links to it'] : []),
		...queriesThat(site, (query) => query.filters.some((filter) => filter.terms?.includes(id) === true)).map(
			(query) => `the ${query} filters by it`,
		),
	];
}

/** At most one more than `MAX_AFFECTED`, like the two below. */
export function childPosts(id: int, type: string, site: Site): readonly FoundPost[] {
	const ids = matching(
		'post',
		id,
		`SELECT ID AS id FROM ${$wpdb.posts} WHERE post_parent = %d AND post_type = %s`,
		type,
		(state) => asPost(state)?.parent === id,
		site,
	);
	return postsAt(ids, site);
}

export function childTerms(id: int, taxonomy: string, site: Site): readonly FoundTerm[] {
	const ids = matching(
		'term',
		id,
		`SELECT term_id AS id FROM ${$wpdb.term_taxonomy} WHERE parent = %d AND taxonomy = %s`,
		taxonomy,
		(state) => asTerm(state)?.parent === id,
		site,
	);
	return termsAt(ids, site);
}

/** Attachments and other objects can have terms too, so not every ID is that of a post. */
export function idsWithTerm(id: int, taxonomy: string, site: Site): readonly int[] {
	return matching(
		'post',
		id,
		`SELECT r.object_id AS id FROM ${$wpdb.term_relationships} r JOIN ${$wpdb.term_taxonomy} x ON x.term_taxonomy_id = r.term_taxonomy_id WHERE x.term_id = %d AND x.taxonomy = %s`,
		taxonomy,
		(state) => (asPost(state)?.terms[taxonomy] ?? []).includes(id),
		site,
	);
}

export function postsAt(ids: readonly int[], site: Site): readonly FoundPost[] {
	return ids.flatMap((id): readonly FoundPost[] => {
		const post = postAt(site, id);
		return post === null ? [] : [{ id, post }];
	});
}

/** The classic menus with an item for this object. WordPress deletes that item along with the object. */
export function classicMenusWith(id: int, object: MetaObject): readonly int[] {
	return storedIds(
		id,
		`SELECT x.term_id AS id FROM ${$wpdb.postmeta} o
		JOIN ${$wpdb.postmeta} k ON k.post_id = o.post_id AND k.meta_key = '_menu_item_type'
		JOIN ${$wpdb.term_relationships} r ON r.object_id = o.post_id
		JOIN ${$wpdb.term_taxonomy} x ON x.term_taxonomy_id = r.term_taxonomy_id
		WHERE o.meta_key = '_menu_item_object_id' AND o.meta_value = %s AND k.meta_value = %s`,
		[object === 'post' ? 'post_type' : 'taxonomy'],
	);
}

function isInMenu(id: int, object: MetaObject, site: Site): boolean {
	const link = `/\\{(?=[^{}]*"id":${id}[,}])(?![^{}]*"kind":"${object === 'post' ? 'taxonomy' : 'post-type'}")/`;
	const blockMenus = selectRows(
		`SELECT ID, post_content FROM ${$wpdb.posts} WHERE post_type = 'wp_navigation' AND post_status = 'publish' AND post_content LIKE %s`,
		[`%"id":${id}%`],
	)
		.filter((row) => Regex.test(link, row['post_content'] ?? ''))
		.map((row) => intOf(row, 'ID'));
	const item = `/"${object === 'post' ? 'content_id' : 'term_id'}":${id}[,}]/`;
	return (
		[...blockMenus, ...classicMenusWith(id, object)].some((menu) => !site.isPlanned('menu', `${menu}`)) ||
		site.planned('menu').some(({ state }) => Regex.test(item, JsonText.encode(state)))
	);
}

/** The rows that the query finds and no earlier step changes, and the planned objects that pass the test, by ID. */
function matching(
	kind: string,
	id: int,
	query: string,
	subtype: string,
	test: (state: State | null) => boolean,
	site: Site,
): readonly int[] {
	const planned = site.planned(kind);
	const stored = storedIds(id, `${query} LIMIT %d`, [subtype, MAX_AFFECTED + 1 + planned.length]);
	return [
		...stored.filter((each) => !site.isPlanned(kind, `${each}`)),
		...planned.filter(({ state }) => test(state)).map(({ key }) => intval(key)),
	]
		.toSorted((a, b) => a - b)
		.slice(0, MAX_AFFECTED + 1);
}

/** The query's first placeholder is the ID. */
function storedIds(id: int, query: string, values: readonly SqlValue[]): readonly int[] {
	return isProvisional(id) ? [] : selectRows(query, [id, ...values]).map((row) => intOf(row, 'id'));
}
