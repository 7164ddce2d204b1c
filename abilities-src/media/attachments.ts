/** Attachments as the `asset` kind sees them. */

import { readPost } from '../content/post-rows';
import type { StoredPost } from '../content/post-rows';
import type { Site } from '../engine/operation';
import { isProvisional } from '../engine/provisional';
import { typed } from '../storage/definitions';
import { intOf, selectRow, selectRows, textOf } from '../storage/sql';

export const KEY_META = '_site_plans_asset_key';
export const SOURCE_META = '_site_plans_asset_source';
export const ALT_META = '_wp_attachment_image_alt';
export const FILE_META = '_wp_attached_file';

export type Asset = {
	/** Written last, so an attachment that has its key is complete. */
	readonly key?: string;
	/** The digest of the bytes, or the URL that they came from. Written once the file and its sizes exist. */
	readonly source?: string;
	readonly mime_type: string;
	readonly title: string;
	readonly caption: string;
	readonly description: string;
	readonly alt?: string;
	/** The file's name after a person has cropped or rotated it, so that undo sees their work. */
	readonly edited_file?: string;
};

export function readAttachment(id: int): StoredPost | null {
	const post = readPost(id);
	return post?.row.post_type === 'attachment' ? post : null;
}

export function readAsset(id: int): Asset | null {
	const post = readAttachment(id);
	if (post === null) {
		return null;
	}
	const file = wp_basename(metaOf(post, FILE_META) ?? '');
	return {
		key: metaOf(post, KEY_META),
		source: metaOf(post, SOURCE_META),
		mime_type: post.row.post_mime_type,
		title: post.row.post_title,
		caption: post.row.post_excerpt,
		description: post.row.post_content,
		alt: metaOf(post, ALT_META),
		edited_file: has(post.meta, '_wp_attachment_backup_sizes') ? file : undefined,
	};
}

/** An empty value counts as none. */
export function metaOf(post: StoredPost, name: string): string | undefined {
	const value = post.meta[name]?.[0] ?? '';
	return value === '' ? undefined : value;
}

export function assetAt(site: Site, id: string): Asset | null {
	const state = site.read('asset', id);
	return state === null ? null : typed<Asset>(state);
}

/** The IDs that bear this key, newest first. A replacement that was cut short, or a plugin's copy, leaves two. */
export function holdersOf(key: string, site: Site): readonly string[] {
	const stored = selectRows(
		`SELECT post_id, meta_value FROM ${$wpdb.postmeta} WHERE meta_key = %s AND meta_value = %s`,
		[KEY_META, key],
	)
		.filter((row) => textOf(row, 'meta_value') === key)
		.map((row) => `${intOf(row, 'post_id')}`)
		.filter((id) => !site.isPlanned('asset', id) && site.read('asset', id) !== null);
	return [...stored, ...site.plannedAs('asset', key).map((planned) => planned.key)].toSorted(
		(a, b) => intval(b) - intval(a),
	);
}

export function isSourceInUse(source: string): boolean {
	const query = `SELECT post_id FROM ${$wpdb.postmeta} WHERE meta_key = %s AND meta_value = %s LIMIT 1`;
	return selectRow(query, [SOURCE_META, source]) !== null;
}

/** Before the write, an address that holds the provisional ID, so that it shows as known after apply. */
export function assetUrl(id: string): string {
	if (isProvisional(id)) {
		return `${wp_get_upload_dir().baseurl}/${id}`;
	}
	wp_cache_delete(intval(id), 'post_meta');
	const url = wp_get_attachment_url(intval(id));
	return url === false ? '' : url;
}

/** A stored path such as `2027/01/kiln-scaled.jpg` as the stem that all its sizes share, and its extension. */
export function stemOf(file: string): readonly [string, string] {
	const parts = Regex.match('/^(.*?)(?:-scaled|-rotated)?(\\.[^.\\/]+)?$/sD', file);
	return [parts?.[1] ?? file, parts?.[2] ?? ''];
}
