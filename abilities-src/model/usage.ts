/** What depends on a part of the content model, as a step will find the site. */

import { asPost, asTerm, type PostState } from '../content/states';
import type { Site } from '../engine/operation';
import { intOf, selectRow, type SqlValue } from '../storage/sql';

/** Posts and terms that no earlier step changes are counted in SQL, and the others by their planned state. */
export function countPosts(
	site: Site,
	condition: string,
	values: readonly SqlValue[],
	test: (post: PostState) => boolean,
): int {
	const stored = countRows(
		`FROM ${$wpdb.posts} p WHERE p.post_status NOT IN ('trash', 'auto-draft', 'inherit') AND ${condition} AND p.ID NOT IN (${plannedIds(site, 'post')})`,
		values,
	);
	const planned = site.planned('post').filter((item) => {
		const post = asPost(item.state);
		return post !== null && post.status !== 'trash' && test(post);
	});
	return stored + planned.length;
}

/** How many items of the type have a value under this meta key. */
export function countValues(site: Site, postType: string, metaKey: string): int {
	return countPosts(
		site,
		`p.post_type = %s AND p.ID IN (SELECT post_id FROM ${$wpdb.postmeta} WHERE meta_key = %s AND meta_value <> '')`,
		[postType, metaKey],
		(post) => post.post_type === postType && (post.meta[metaKey] ?? '') !== '',
	);
}

export function countItems(site: Site, postType: string): int {
	return countPosts(site, 'p.post_type = %s', [postType], (post) => post.post_type === postType);
}

export function countTerms(site: Site, taxonomy: string): int {
	const stored = countRows(
		`FROM ${$wpdb.term_taxonomy} WHERE taxonomy = %s AND term_id NOT IN (${plannedIds(site, 'term')})`,
		[taxonomy],
	);
	return stored + site.planned('term').filter((item) => asTerm(item.state)?.taxonomy === taxonomy).length;
}

/** `["3 items"]`, or nothing for none. */
export function counted(total: int, one: string, many: string): readonly string[] {
	return total === 0 ? [] : [`${total} ${total === 1 ? one : many}`];
}

function countRows(from: string, values: readonly SqlValue[]): int {
	return intOf(selectRow(`SELECT COUNT(*) AS total ${from}`, values) ?? {}, 'total');
}

function plannedIds(site: Site, kind: string): string {
	return [0, ...site.planned(kind).map((item) => intval(item.key))].join(',');
}
