/** The slug that a saved post ends up with, and why it is not the one asked for. */
import type { Site } from '../engine/operation';
import { rivalFor, uniqueSlug } from './post-lookup';
import { isDraft } from './post-state';
import type { PostState } from './states';

/** For a post that exists. WordPress looks at its slug again when it moves or stops being a draft. */
export function settledSlug(id: int, before: PostState, after: PostState, site: Site): string {
	const wakes = isDraft(before.status) || before.status === 'trash';
	if (
		isDraft(after.status) ||
		after.status === 'trash' ||
		(!wakes && after.slug === before.slug && after.parent === before.parent)
	) {
		return after.slug;
	}
	const wanted = after.slug === '' ? sanitize_title(after.title) : after.slug;
	if (wanted === '') {
		fail('invalid_input', 'This item has neither a slug nor a title to make one from. Add "slug".', 'slug');
	}
	return uniqueSlug(id, after.post_type, wanted, after.parent, site);
}

export function takenWarning(id: int, post: PostState, wanted: string, url: string, site: Site): string {
	const rival = rivalFor(id, post.post_type, wanted, post.parent, site);
	const reason =
		rival === null
			? 'is reserved by WordPress for archives, feeds or page numbers'
			: `belongs to the ${rival.type} with ID ${rival.id}`;
	return `The slug "${rawurldecode(wanted)}" ${reason}, so this item has the slug "${rawurldecode(post.slug)}" and the address ${url}.`;
}
