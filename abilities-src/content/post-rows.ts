/** Reading rows of the posts table past the cache, for every kind that is stored as a post. */
import { isProvisional } from '../engine/provisional';
import { intOf, selectRows, textOf } from '../storage/sql';
import type { Row } from '../storage/sql';
import { plainColumns, selectTogether } from '../storage/together';

export type PostRow = {
	readonly post_type: string;
	readonly post_name: string;
	readonly post_title: string;
	readonly post_content: string;
	readonly post_excerpt: string;
	readonly post_status: string;
	readonly post_date: string;
	readonly post_date_gmt: string;
	readonly post_author: int;
	readonly post_parent: int;
	readonly menu_order: int;
	readonly post_password: string;
	readonly post_mime_type: string;
	readonly comment_status: string;
	readonly guid: string;
};

export interface StoredPost {
	readonly id: int;
	readonly row: PostRow;
	/** Each key's values as they are stored, oldest first. */
	readonly meta: Record<string, readonly string[]>;
	/** Term IDs in rising order, for each taxonomy that the post has terms in. */
	readonly terms: Record<string, readonly int[]>;
}

const COLUMNS = plainColumns([
	'ID',
	'post_type',
	'post_name',
	'post_title',
	'post_content',
	'post_excerpt',
	'post_status',
	'post_date',
	'post_date_gmt',
	'post_author',
	'post_parent',
	'menu_order',
	'post_password',
	'post_mime_type',
	'comment_status',
	'guid',
]);
/** Longer posts, meta included, are not read ahead, so that a batch of them fits in memory. */
const AHEAD_BYTES = 65536;

const ahead = new Cell<Record<string, StoredPost>>({});

export function readPost(id: int): StoredPost | null {
	return id <= 0 || isProvisional(id) ? null : (ahead.get()[`${id}`] ?? readPosts([id])[`${id}`] ?? null);
}

/** Until the next call, `readPost` gives these posts as they are now. */
export function readPostsAhead(ids: readonly int[]): void {
	const short = ids.length === 0 ? [] : shortAmong(ids);
	ahead.set(short.length === 0 ? {} : readPosts(short));
	_prime_post_caches(short, false, false);
}

/** The values of rows that have `meta_key` and `meta_value`, by key. */
export function groupMeta(rows: readonly Row[]): Record<string, readonly string[]> {
	let meta: Record<string, readonly string[]> = {};
	for (const row of rows) {
		const key = row['meta_key'];
		if (key != null) {
			meta = { ...meta, [key]: [...(meta[key] ?? []), textOf(row, 'meta_value')] };
		}
	}
	return meta;
}

function shortAmong(ids: readonly int[]): readonly int[] {
	return selectRows(
		`SELECT ID FROM ${$wpdb.posts} p WHERE ID IN (${ids.join(',')}) AND LENGTH(post_content) +
		(SELECT COALESCE(SUM(LENGTH(meta_value)), 0) FROM ${$wpdb.postmeta} WHERE post_id = p.ID) < ${AHEAD_BYTES}`,
		[],
	).map((row) => intOf(row, 'ID'));
}

/** By ID, with meta and terms, in one query. */
function readPosts(ids: readonly int[]): Record<string, StoredPost> {
	const among = `IN (${ids.join(',')})`;
	const rows = selectTogether([
		{ columns: COLUMNS, from: `${$wpdb.posts} WHERE ID ${among}` },
		{
			columns: { ID: 'post_id', item: 'meta_id', meta_key: 'meta_key', meta_value: 'meta_value' },
			from: `${$wpdb.postmeta} WHERE post_id ${among}`,
		},
		{
			columns: { ID: 'r.object_id', item: 't.term_id', taxonomy: 't.taxonomy' },
			from: `${$wpdb.term_relationships} r JOIN ${$wpdb.term_taxonomy} t ON t.term_taxonomy_id = r.term_taxonomy_id WHERE r.object_id ${among}`,
		},
	]);
	let byId: Record<string, readonly Row[]> = {};
	for (const row of rows
		.filter((each) => each['item'] != null)
		.toSorted((a, b) => intOf(a, 'item') - intOf(b, 'item'))) {
		const id = textOf(row, 'ID');
		byId = { ...byId, [id]: [...(byId[id] ?? []), row] };
	}
	let posts: Record<string, StoredPost> = {};
	for (const row of rows.filter((each) => each['item'] == null)) {
		const id = intOf(row, 'ID');
		const own = byId[`${id}`] ?? [];
		posts = { ...posts, [`${id}`]: { id, row: postRow(row), meta: groupMeta(own), terms: groupTerms(own) } };
	}
	return posts;
}

function groupTerms(rows: readonly Row[]): Record<string, readonly int[]> {
	let terms: Record<string, readonly int[]> = {};
	for (const row of rows) {
		const taxonomy = row['taxonomy'];
		if (taxonomy != null) {
			terms = { ...terms, [taxonomy]: [...(terms[taxonomy] ?? []), intOf(row, 'item')] };
		}
	}
	return terms;
}

function postRow(row: Row): PostRow {
	return {
		post_type: textOf(row, 'post_type'),
		post_name: textOf(row, 'post_name'),
		post_title: textOf(row, 'post_title'),
		post_content: textOf(row, 'post_content'),
		post_excerpt: textOf(row, 'post_excerpt'),
		post_status: textOf(row, 'post_status'),
		post_date: textOf(row, 'post_date'),
		post_date_gmt: textOf(row, 'post_date_gmt'),
		post_author: intOf(row, 'post_author'),
		post_parent: intOf(row, 'post_parent'),
		menu_order: intOf(row, 'menu_order'),
		post_password: textOf(row, 'post_password'),
		post_mime_type: textOf(row, 'post_mime_type'),
		comment_status: textOf(row, 'comment_status'),
		guid: textOf(row, 'guid'),
	};
}
