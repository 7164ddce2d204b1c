/**
 * Posts that belong to a theme through its `wp_theme` term: templates, parts and global styles.
 * WordPress sees such a post only once it has that term. So the term is set last, and a creation that is
 * cut short leaves only an unseen stray, which the next write clears away.
 */
import { deletePost, insertPost, markOfPost } from '../content/posts';
import type { PostFields } from '../content/posts';
import { intOf, selectRow, selectRows } from '../storage/sql';

/** The newest published post of this type in the theme, with this slug unless that is null. */
export function themePostId(theme: string, postType: string, slug: string | null): int | null {
	const row = selectRow(
		`SELECT p.ID FROM ${$wpdb.posts} p
		JOIN ${$wpdb.term_relationships} r ON r.object_id = p.ID
		JOIN ${$wpdb.term_taxonomy} x ON x.term_taxonomy_id = r.term_taxonomy_id AND x.taxonomy = 'wp_theme'
		JOIN ${$wpdb.terms} t ON t.term_id = x.term_id
		WHERE t.name = %s AND p.post_type = %s AND p.post_status = 'publish'${slug === null ? '' : ' AND p.post_name = %s'}
		ORDER BY p.post_date DESC, p.ID DESC LIMIT 1`,
		slug === null ? [theme, postType] : [theme, postType, slug],
	);
	return row === null ? null : intOf(row, 'ID');
}

/** `prepare` writes whatever else must be there before WordPress sees the post. */
export function insertThemePost(theme: string, fields: PostFields, mark: string, prepare?: (id: int) => void): void {
	deleteStrays(fields.post_type ?? '', 'wp_theme');
	insertPost({ ...fields, post_status: 'publish' }, mark, {
		exact: true,
		finish: (id) => {
			if (prepare !== undefined) {
				prepare(id);
			}
			assignTerm(id, theme, 'wp_theme');
		},
	});
}

export function assignTerm(postId: int, term: int | string, taxonomy: string): void {
	const result = wp_set_object_terms(postId, [term], taxonomy);
	if (result instanceof WP_Error) {
		fail('write_failed', `WordPress did not file item ${postId} under "${term}": ${result.get_error_message()}`);
	}
}

/** Deletes the posts of this type that a step created and that lack the term which would make WordPress see them. */
export function deleteStrays(postType: string, taxonomy: string): void {
	const rows = selectRows(
		`SELECT p.ID FROM ${$wpdb.posts} p WHERE p.post_type = %s AND NOT EXISTS (
			SELECT 1 FROM ${$wpdb.term_relationships} r
			JOIN ${$wpdb.term_taxonomy} x ON x.term_taxonomy_id = r.term_taxonomy_id
			WHERE r.object_id = p.ID AND x.taxonomy = %s)`,
		[postType, taxonomy],
	);
	for (const id of rows.map((row) => intOf(row, 'ID'))) {
		if (markOfPost(id) !== null) {
			deletePost(id);
		}
	}
}

/** Drops what an interrupted write may have left in the object cache. */
export function settleThemePost(postType: string, id: int | null): void {
	deleteStrays(postType, 'wp_theme');
	if (id !== null) {
		clean_post_cache(id);
	}
	wp_cache_set_posts_last_changed();
	wp_cache_set_terms_last_changed();
}

export function needsBlockTheme(what: string): string | null {
	return wp_is_block_theme()
		? null
		: `${what} need a block theme, and "${get_stylesheet()}" is a classic one. Use save_global_css or save_named_css to style it.`;
}
