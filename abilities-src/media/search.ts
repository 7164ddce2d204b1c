/** The `find` and `read` abilities for the media library. */

import { anywhere, type Condition } from '../content/search';
import type { Search, Selector, Site } from '../engine/operation';
import { intOf, selectRows, textOf } from '../storage/sql';
import { requireSelectors } from '../support/selectors';
import { ALT_META, assetUrl, FILE_META, holdersOf, KEY_META } from './attachments';

export function requireLibrary(): void {
	if (!current_user_can('upload_files')) {
		fail('forbidden', 'The media library needs the upload_files capability. Connect as a user who has it.');
	}
}

export function locateAsset(selector: Selector, site: Site): string {
	requireLibrary();
	requireSelectors(selector, 'asset', ['id', 'key']);
	const { id, key } = selector;
	if (id === undefined && key === undefined) {
		fail('invalid_input', 'An asset is chosen by "id" or "key". Give one of them.');
	}
	const candidates = key === undefined ? [`${id ?? 0}`] : holdersOf(key, site);
	const found = candidates.find(
		(candidate) => (id === undefined || intval(candidate) === id) && site.read('asset', candidate) !== null,
	);
	if (found === undefined) {
		fail('not_found', 'There is no such asset. List them with find, kind "asset".', key === undefined ? 'id' : 'key');
	}
	if (!current_user_can('read_post', intval(found))) {
		fail('forbidden', `This user may not read asset ${found}. Connect as a user who may.`);
	}
	return found;
}

export function findAssets(search: Search): readonly JsonRecord[] {
	const { id, key, type, contains } = search;
	requireLibrary();
	requireSelectors(search, 'asset', ['id', 'key', 'type']);
	const words = Regex.split('/\\s+/u', search.search ?? '').filter((word) => word !== '');
	const named = `(post_title LIKE %s OR ID IN (SELECT post_id FROM ${$wpdb.postmeta} WHERE meta_key IN (%s, %s, %s) AND meta_value LIKE %s))`;
	const conditions: readonly Condition[] = [
		...(id === undefined ? [] : [{ sql: 'ID = %d', values: [id] }]),
		...(key === undefined ? [] : [{ sql: 'meta_value = %s', values: [key] }]),
		...(type === undefined ? [] : [{ sql: 'post_mime_type LIKE %s', values: [`${$wpdb.esc_like(type)}%`] }]),
		...(contains === undefined
			? []
			: [{ sql: '(post_excerpt LIKE %s OR post_content LIKE %s)', values: [anywhere(contains), anywhere(contains)] }]),
		...words.map((word) => ({ sql: named, values: [anywhere(word), KEY_META, FILE_META, ALT_META, anywhere(word)] })),
		...(current_user_can('read_private_posts') && current_user_can('edit_others_posts')
			? []
			: [{ sql: 'post_author = %d', values: [get_current_user_id()] }]),
	];
	const rows = selectRows(
		`SELECT ID, post_title, post_mime_type, meta_value FROM ${$wpdb.posts}
		LEFT JOIN ${$wpdb.postmeta} ON post_id = ID AND meta_key = %s
		WHERE post_type = 'attachment' AND post_status <> 'trash'${conditions.map(({ sql }) => ` AND ${sql}`).join('')}
		ORDER BY ID LIMIT %d OFFSET %d`,
		[KEY_META, ...conditions.flatMap(({ values }) => values), search.limit, search.offset],
	);
	return rows.map((row) => ({
		id: intOf(row, 'ID'),
		key: row['meta_value'],
		title: textOf(row, 'post_title'),
		mime_type: textOf(row, 'post_mime_type'),
		url: assetUrl(textOf(row, 'ID')),
	}));
}
