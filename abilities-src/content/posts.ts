/** Writing rows of the posts table without surprises, for every kind that is stored as a post. */
import { intOf, selectRow, textOf } from '../storage/sql';
import type { Row } from '../storage/sql';
import { FIRST, LAST } from './filters';
import type { PostRow } from './post-rows';
import { sparingQueries } from './spared-queries';

export type PostFields = Partial<PostRow>;

export interface WriteOptions {
	/**
	 * Stores the text fields as given. Only for values that came from `asStored` or from the database:
	 * without it they pass through WordPress's filters, kses among them.
	 */
	readonly exact?: boolean;
	/** For an insert: this request has just seen that no item has or had the slug, which spares WordPress two look-ups. */
	readonly isSlugVacant?: boolean;
	/** For an insert: the ID to bring back. */
	readonly id?: int;
	/** For a post that has categories, so that it never passes through the default one. */
	readonly categories?: readonly int[];
	/** Writes terms and meta, before other plugins hear that the post is complete. */
	readonly finish?: (id: int) => void;
}

const MARK = '?site-plans=';
const EXACT_COLUMNS: readonly string[] = [
	'post_title',
	'post_content',
	'post_excerpt',
	'post_password',
	'post_date',
	'post_date_gmt',
];
/** What WordPress makes of this text when the current user saves it. */
export function asStored(field: 'post_title' | 'post_content' | 'post_excerpt', text: string): string {
	const filtered = wp_unslash(sanitize_post_field(field, wp_slash(text), 0, 'db'));
	const stored = typeof filtered === 'string' ? filtered : '';
	const charset = $wpdb.get_col_charset($wpdb.posts, field);
	return charset === 'utf8' || charset === 'utf8mb3' ? wp_encode_emoji(stored) : stored;
}

/** Creates a post with the mark at the end of its `guid`, so that both land in one INSERT. */
export function insertPost(fields: PostFields, mark: string, options: WriteOptions = {}): int {
	const guid = `${fields.guid ?? home_url('/')}${MARK}${rawurlencode(mark)}`;
	const exact = options.exact === true ? exactFields(fields) : {};
	const post = { ...fields, guid, import_id: options.id ?? 0 };
	const insert = (): int => pinning(fields.post_type ?? 'post', 0, { ...exact, guid }, {}, () => save(post, options));
	const id = sparingQueries(options.isSlugVacant === true ? (fields.post_name ?? '') : null, insert);
	return finish(id, null, options);
}

/** Writes these fields and leaves every other byte of the row, which `wp_update_post` does not. */
export function updatePost(id: int, fields: PostFields, options: WriteOptions = {}): void {
	keepingRow(id, fields, options.exact === true, (row) => {
		const before = get_post(id);
		save({ ...row, ...fields, ID: id }, options);
		finish(id, before, options);
	});
}

/** Deletes for good. */
export function deletePost(id: int): void {
	clean_post_cache(id);
	wp_delete_post(id, true);
	if (rawRow(id) !== null) {
		fail('write_failed', `WordPress did not delete item ${id}. Another plugin may protect it.`);
	}
}

/** Runs a function of WordPress that saves the whole row, such as `wp_trash_post`, and lets only `fields` change. */
export function keepingRow(id: int, fields: PostFields, exact: boolean, work: (row: Row) => void): void {
	const row = rawRow(id);
	if (row === null) {
		fail('conflict', `Item ${id} no longer exists. Prepare the step again.`);
	}
	clean_post_cache(id);
	const wakes = ['draft', 'pending', 'auto-draft', 'trash'].includes(textOf(row, 'post_status'));
	const movesSlug =
		has(fields, 'post_parent') || fields.post_status === 'trash' || (wakes && has(fields, 'post_status'));
	const free = ['ID', 'comment_count', 'post_modified', 'post_modified_gmt', ...(movesSlug ? ['post_name'] : [])];
	const kept = omit(row, [...free, ...Object.keys(fields)]);
	// Plugins derive post_content_filtered from the content, so they have the last word on it.
	const last = omit(kept, ['post_content_filtered']);
	pinning(textOf(row, 'post_type'), id, { ...kept, ...(exact ? exactFields(fields) : {}) }, last, () => {
		work(row);
		return id;
	});
}

export function markOfPost(id: int): string | null {
	const row = selectRow(`SELECT guid FROM ${$wpdb.posts} WHERE ID = %d`, [id]);
	const mark = row === null ? undefined : explode(MARK, textOf(row, 'guid')).slice(1).at(-1);
	return mark === undefined ? null : rawurldecode(mark);
}

/** `guid` has no index, so this is for recovery alone. A plugin's copy of the post is younger than the post. */
export function findMarkedPost(mark: string, postType: string): int | null {
	const row = selectRow(`SELECT ID FROM ${$wpdb.posts} WHERE post_type = %s AND guid LIKE %s ORDER BY ID LIMIT 1`, [
		postType,
		`%${$wpdb.esc_like(`${MARK}${rawurlencode(mark)}`)}`,
	]);
	return row === null ? null : intOf(row, 'ID');
}

function rawRow(id: int): Row | null {
	return selectRow(`SELECT * FROM ${$wpdb.posts} WHERE ID = %d`, [id]);
}

function exactFields(fields: JsonRecord): JsonRecord {
	return Object.fromEntries(Object.entries(fields).filter(([key]) => EXACT_COLUMNS.includes(key)));
}

function save(post: JsonRecord, options: WriteOptions): int {
	const whole = options.categories === undefined ? post : { ...post, post_category: options.categories };
	const id = wp_insert_post(wp_slash(whole), true, false);
	if (typeof id !== 'number') {
		fail('write_failed', `WordPress did not save the item: ${id.get_error_message()}`);
	}
	return id;
}

function finish(id: int, before: WP_Post | null, options: WriteOptions): int {
	if (options.finish !== undefined) {
		options.finish(id);
	}
	wp_after_insert_post(id, before !== null, before);
	return id;
}

/**
 * During `work`, sets columns of the first save of this post (0 for a new one): `first` before other
 * plugins filter the row, `last` after them. Saves that hooks make are left alone.
 */
function pinning(postType: string, id: int, first: JsonRecord, last: JsonRecord, work: () => int): int {
	const hook = postType === 'attachment' ? 'wp_insert_attachment_data' : 'wp_insert_post_data';
	const done = new Cell<boolean>(false);
	const pin = (data: JsonRecord, given: JsonRecord, columns: JsonRecord, isLast: boolean): JsonRecord => {
		const givenId = given['ID'] ?? 0;
		if (done.get() || givenId !== id || data['post_type'] !== postType) {
			return data;
		}
		done.set(isLast);
		return { ...data, ...slashed(columns) };
	};
	const early = (data: JsonRecord, given: JsonRecord): JsonRecord => pin(data, given, first, false);
	const late = (data: JsonRecord, given: JsonRecord): JsonRecord => pin(data, given, last, true);
	add_filter(hook, early, FIRST, 2);
	add_filter(hook, late, LAST, 2);
	// An empty post is saved like any other. Plugins that use this filter as a veto keep it.
	const allowEmpty = (): boolean => false;
	add_filter('wp_insert_post_empty_content', allowEmpty, FIRST, 0);
	return always(work, () => {
		remove_filter('wp_insert_post_empty_content', allowEmpty, FIRST);
		remove_filter(hook, early, FIRST);
		remove_filter(hook, late, LAST);
	});
}

function slashed(columns: JsonRecord): JsonRecord {
	return Object.fromEntries(
		Object.entries(columns).map(([key, value]) => [key, typeof value === 'string' ? addslashes(value) : value]),
	);
}
