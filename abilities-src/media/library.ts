/** Writes to the media library, in an order that leaves no file without an attachment to find it by. */

import { deletePost, insertPost, updatePost, type PostFields } from '../content/posts';
import { selectRow } from '../storage/sql';
import { ALT_META, FILE_META, KEY_META, metaOf, readAttachment, SOURCE_META, stemOf, type Asset } from './attachments';
import { deleteFile, sizeOf, withTempFile } from './files';
import { fetchSource, type Origin } from './sources';

/** Adds the file, or with an ID starts again on the attachment that an interrupted write left. */
export function addFile(existing: int | null, asset: Asset, origin: Origin, mark: string): int {
	requireCore('wp-admin/includes/file.php');
	requireCore('wp-admin/includes/image.php');
	requireCore('wp-admin/includes/media.php');
	const added = withTempFile(mark, (file) => {
		const type = fetchSource(file, origin);
		if (type.mimeType !== asset.mime_type && !type.mimeType.startsWith('image/')) {
			fail('write_failed', `The file is ${type.mimeType}, not ${asset.mime_type}. Give a filename to match.`);
		}
		if (existing !== null) {
			deleteFiles(existing);
		}
		return sideload(file, type.filename, (path, mimeType) => {
			const fields = { ...columnsOf(asset), post_type: 'attachment', post_status: 'inherit', post_mime_type: mimeType };
			const id = existing ?? insertPost({ ...fields, guid: urlOf(path) }, mark, { exact: true });
			update_attached_file(id, path);
			return id;
		});
	});
	wp_update_attachment_metadata(added.id, wp_generate_attachment_metadata(added.id, added.path));
	return added.id;
}

/** Writes what differs, the source and then the key last. */
export function describe(id: int, before: Asset, after: Asset): void {
	const fields: PostFields = {
		...(before.title === after.title ? {} : { post_title: after.title }),
		...(before.caption === after.caption ? {} : { post_excerpt: after.caption }),
		...(before.description === after.description ? {} : { post_content: after.description }),
	};
	if (Object.keys(fields).length > 0) {
		updatePost(id, fields, { exact: true });
	}
	setMeta(id, ALT_META, before.alt ?? '', after.alt ?? '');
	setMeta(id, SOURCE_META, before.source ?? '', after.source ?? '');
	setMeta(id, KEY_META, before.key ?? '', after.key ?? '');
}

/** WordPress deletes the files after the rows that name them. Here they go first, once no plugin has objected. */
export function removeAttachment(id: int): void {
	const clear = (deleted: int): void => {
		if (deleted === id) {
			delete_post_meta(id, KEY_META);
			delete_post_meta(id, SOURCE_META);
			deleteFiles(id);
		}
	};
	add_action('delete_attachment', clear, PHP_INT_MAX);
	always(
		() => deletePost(id),
		() => {
			remove_action('delete_attachment', clear, PHP_INT_MAX);
		},
	);
}

/** Runs WordPress's own upload, with every plugin's checks. `record` is called just before the file gets its place. */
function sideload(
	file: string,
	name: string,
	record: (path: string, mimeType: string) => int,
): { readonly id: int; readonly path: string } {
	const id = new Cell<int>(0);
	const beforeMove = (moved: unknown, _upload: unknown, path: string, mimeType: string): unknown => {
		if (id.get() === 0) {
			id.set(record(path, mimeType));
		}
		return moved;
	};
	const upload = { name, type: '', tmp_name: file, error: 0, size: sizeOf(file) };
	add_filter('pre_move_uploaded_file', beforeMove, PHP_INT_MIN, 4);
	const placed = always(
		() => wp_handle_sideload(upload, { test_form: false }),
		() => {
			remove_filter('pre_move_uploaded_file', beforeMove, PHP_INT_MIN);
		},
	);
	if (placed.file === undefined) {
		if (id.get() > 0) {
			removeAttachment(id.get());
		}
		fail('write_failed', `WordPress did not take the file: ${wp_strip_all_tags(placed.error ?? '')}`);
	}
	// A plugin may have converted or renamed it.
	update_attached_file(id.get(), placed.file);
	return { id: id.get(), path: placed.file };
}

/** Deletes the file with its sizes, even those that a killed request made and never recorded. */
function deleteFiles(id: int): void {
	const post = readAttachment(id);
	const stored = post === null ? undefined : metaOf(post, FILE_META);
	if (stored === undefined) {
		return;
	}
	clean_post_cache(id);
	const [stem, extension] = stemOf(stored);
	if (!isShared(id, stem, extension)) {
		const base = `${wp_get_upload_dir().basedir}/`;
		// A write that died before the sizes were made left no metadata.
		const metadata = wp_get_attachment_metadata(id);
		wp_delete_attachment_files(id, isRecord(metadata) ? metadata : { file: stored }, [], base + stored);
		const variant = `/^${preg_quote(base + stem, '/')}(?:-scaled|-rotated|-\\d+x\\d+)?${preg_quote(extension, '/')}$/D`;
		const siblings = glob(`${addcslashes(base + stem, '*?[\\')}*`);
		for (const path of siblings === false ? [] : siblings.filter((sibling) => Regex.test(variant, sibling))) {
			deleteFile(path);
		}
	}
	delete_post_meta(id, FILE_META);
	delete_post_meta(id, '_wp_attachment_metadata');
}

/** Translation plugins share one file among attachments, and a freed name may since have been taken. */
function isShared(id: int, stem: string, extension: string): boolean {
	const query = `SELECT post_id FROM ${$wpdb.postmeta} WHERE meta_key = %s AND post_id <> %d AND meta_value IN (%s, %s, %s) LIMIT 1`;
	const names = ['', '-scaled', '-rotated'].map((suffix) => stem + suffix + extension);
	return selectRow(query, [FILE_META, id, ...names]) !== null;
}

function urlOf(path: string): string {
	const uploads = wp_get_upload_dir();
	return str_replace(uploads.basedir, uploads.baseurl, path);
}

/** An attachment's slug is unique among pages too, so it keeps clear of any that a page might want. */
function columnsOf(asset: Asset): PostFields {
	return {
		post_name: sanitize_title(`media-${asset.key ?? ''}`),
		post_title: asset.title,
		post_excerpt: asset.caption,
		post_content: asset.description,
	};
}

function setMeta(id: int, name: string, before: string, after: string): void {
	if (before === after) {
		return;
	}
	// WordPress skips a write that equals its cached copy, which may be stale.
	wp_cache_delete(id, 'post_meta');
	if (after === '') {
		delete_post_meta(id, name);
	} else {
		update_post_meta(id, name, wp_slash(after));
	}
}
