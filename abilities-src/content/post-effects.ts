/** A change to a post, with everything else that it changes. */
import type { Change, Intent, Site } from '../engine/operation';
import { isProvisional } from '../engine/provisional';
import { postUrl } from './permalink';
import { postLabel, untrashedSlug } from './post-state';
import { settledSlug } from './post-slug';
import { asPost, idOption } from './states';
import type { PostState } from './states';
import { MAX_AFFECTED, childPosts } from './uses';

export interface PostResult {
	/** 0 when there was nothing under that slug to delete. */
	readonly id: int;
	/** Empty once the item is deleted for good. */
	readonly url: string;
	readonly slug: string;
	/** `deleted` when the item no longer exists. */
	readonly status: string;
}

export const SIDE_EFFECT: JsonRecord = { side_effect: true };

/** The post comes last, so that WordPress finds nothing left to reset, and undo brings it back first. */
export function postIntent(
	id: int,
	before: PostState | null,
	desired: PostState | null,
	warnings: readonly string[],
	site: Site,
): Intent {
	const isTrashing = before !== null && before.status !== 'trash' && desired !== null && desired.status === 'trash';
	const trashed =
		intval(EMPTY_TRASH_DAYS) === 0 || desired === null
			? null
			: { ...desired, slug: untrashedSlug(desired.slug), sticky: null };
	const after = isTrashing ? trashed : desired;
	const main: Change = { kind: 'post', key: `${id}`, before, after, payload: floatingDate(id, before, after) };
	if (before === null || (after !== null && after.status === before.status)) {
		return { changes: [main], warnings };
	}
	const options = optionChanges(id, before, after, site);
	const isGoing = after === null || isTrashing;
	const children = isGoing && is_post_type_hierarchical(before.post_type) ? childPosts(id, before.post_type, site) : [];
	if (after === null && children.length > MAX_AFFECTED) {
		fail(
			'limit_exceeded',
			`The ${postLabel(before)} has more than ${MAX_AFFECTED} children. Move or delete them first.`,
		);
	}
	const moved = (after === null ? children : []).map(({ id: child, post }): Change => {
		const lifted = { ...post, parent: before.parent };
		const slug = settledSlug(child, post, lifted, site);
		return { kind: 'post', key: `${child}`, before: post, after: { ...lifted, slug }, payload: SIDE_EFFECT };
	});
	const fate = after === null ? 'move up one level' : 'stay, and their addresses gain "__trashed"';
	return {
		changes: [...options, ...moved, main],
		main: options.length + moved.length,
		warnings: [
			...warnings,
			...(options.length === 0
				? []
				: [`The site's settings name this page, so these are reset too: ${options.map(({ key }) => key).join(', ')}.`]),
			...(children.length === 0 ? [] : [`The children of this item ${fate}.`]),
			...(isTrashing && after === null
				? ['This site has no trash (EMPTY_TRASH_DAYS is 0), so the deletion is permanent.']
				: []),
		],
	};
}

export function postResult(changes: readonly Change[], site: Site): PostResult {
	const change = changes.at(-1);
	const id = intval(change?.key ?? '0');
	const post = asPost(change?.after ?? null);
	return post === null
		? { id, url: '', slug: asPost(change?.before ?? null)?.slug ?? '', status: 'deleted' }
		: { id, url: postUrl(id, post, site), slug: post.slug, status: post.status };
}

/** An undated draft still has a date in its row, which undo puts back. */
function floatingDate(id: int, before: PostState | null, after: PostState | null): JsonRecord {
	const isDated = before !== null && before.date === null && after !== null && after.date !== null;
	return isDated && !isProvisional(id) ? { floating_date: get_post(id)?.post_date } : {};
}

function optionChanges(id: int, before: PostState, after: PostState | null, site: Site): readonly Change[] {
	const isHidden = after === null || after.status === 'trash' || before.status === 'publish';
	if (before.post_type !== 'page' || !isHidden) {
		return [];
	}
	const names = ['page_on_front', 'page_for_posts', ...(after === null ? ['wp_page_for_privacy_policy'] : [])];
	return names
		.filter((name) => idOption(name) === id)
		.flatMap((name) =>
			name === 'page_on_front' && get_option('show_on_front') === 'page' ? ['show_on_front', name] : [name],
		)
		.map((name): Change => {
			const option = site.read('option', name);
			const none = typeof option?.['value'] === 'string' ? '0' : 0;
			return {
				kind: 'option',
				key: name,
				before: option,
				after: { value: name === 'show_on_front' ? 'posts' : none },
				payload: SIDE_EFFECT,
			};
		});
}
