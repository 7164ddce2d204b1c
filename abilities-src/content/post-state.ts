/** A post's state, from its rows. */
import { joinDates } from './dates';
import { metaState } from './meta';
import { readPost } from './post-rows';
import type { PostState } from './states';
import { isInternalTaxonomy, isInternalType } from './types';

export const DESIRED_SLUG = '_wp_desired_post_slug';
const TRASHED_SUFFIX = '/__trashed(?:-\\d+)?$/D';

export function readPostState(id: int): PostState | null {
	const post = readPost(id);
	if (post === null || isInternalType(post.row.post_type)) {
		return null;
	}
	const { row, meta } = post;
	const template = meta['_wp_page_template']?.[0] ?? '';
	return {
		post_type: row.post_type,
		slug: row.post_status === 'trash' ? (meta[DESIRED_SLUG]?.at(-1) ?? untrashedSlug(row.post_name)) : row.post_name,
		title: row.post_title,
		content: row.post_content,
		excerpt: row.post_excerpt,
		status: row.post_status,
		date: joinDates(row.post_date, row.post_date_gmt),
		author: row.post_author,
		parent: row.post_parent,
		template: template === 'default' ? '' : template,
		menu_order: row.menu_order,
		featured_image: intval(meta['_thumbnail_id']?.[0] ?? '0'),
		comment_status: row.comment_status,
		password: row.post_password,
		sticky: row.post_type === 'post' && is_sticky(id) ? true : null,
		terms: Object.fromEntries(
			Object.entries(post.terms)
				.filter(([taxonomy]) => !isInternalTaxonomy(taxonomy))
				.toSorted((a, b) => strcmp(a[0], b[0])),
		),
		meta: metaState('post', row.post_type, meta),
	};
}

/** A post that is not in the trash keeps any suffix that it came back with. */
export function visibleSlug(name: string, status: string): string {
	return status === 'trash' ? untrashedSlug(name) : name;
}

export function untrashedSlug(slug: string): string {
	return slug.includes('__trashed') ? Regex.replace(TRASHED_SUFFIX, slug, () => '') : slug;
}

/** Such as `page "About"`. */
export function postLabel(post: PostState): string {
	return `${post.post_type} "${mb_substr(post.title === '' ? rawurldecode(post.slug) : post.title, 0, 80, 'UTF-8')}"`;
}

/** WordPress makes no slug unique, and sets no date, until a post leaves these statuses. */
export function isDraft(status: string): boolean {
	return status === 'draft' || status === 'pending' || status === 'auto-draft';
}
