/** The capabilities that a change to a post needs. */
import { same } from '../engine/fields';
import type { Change } from '../engine/operation';
import { isProvisional } from '../engine/provisional';
import { authorizeMeta } from './meta-plan';
import { defaultTerms } from './post-fields';
import { isDraft, postLabel } from './post-state';
import { asPost } from './states';
import type { PostState } from './states';
import { requireTaxonomy, requireType } from './types';

export function authorizePost(change: Change): void {
	const before = asPost(change.before);
	const after = asPost(change.after);
	const post = before ?? after;
	if (post === null || isSideEffect(change)) {
		return;
	}
	const { cap } = requireType(post.post_type, '');
	const id = intval(change.key);
	// A post that only earlier steps bring into being is judged by its type's capabilities.
	const isStored = before !== null && !isProvisional(id) && get_post(id) !== null;
	const may = (capability: string): boolean =>
		isStored ? current_user_can(capability, id) : current_user_can(cap.edit_posts);
	const need = (isAllowed: boolean, action: string): void => {
		if (!isAllowed) {
			forbid(`${action} ${isStored ? `the ${post.post_type} with ID ${id}` : `a ${post.post_type}`}`);
		}
	};
	if (before === null) {
		need(current_user_can(cap.create_posts), 'create');
	} else if (after === null || (before.status === 'trash') !== (after.status === 'trash')) {
		need(may('delete_post'), 'delete or restore');
	}
	if (after === null) {
		return;
	}
	need(before === null || may('edit_post'), 'edit');
	const isPublishing = after.status !== before?.status && !isDraft(after.status) && after.status !== 'trash';
	need(
		!(isPublishing || (after.sticky === true && before?.sticky !== true)) || current_user_can(cap.publish_posts),
		'publish',
	);
	const keepsAuthor = after.author === before?.author || after.author === get_current_user_id();
	need(keepsAuthor || current_user_can(cap.edit_others_posts), 'choose the author of');
	authorizeTerms(before?.terms ?? defaultTerms(post.post_type), after);
	authorizeMeta({ object: 'post', subtype: post.post_type }, isStored ? id : null, before?.meta ?? {}, after.meta);
}

/** What WordPress does by itself when something else is deleted needs no rights of its own. */
export function isSideEffect(change: Change): boolean {
	return change.payload?.['side_effect'] === true;
}

export function forbid(action: string): never {
	fail('forbidden', `This user may not ${action}. Connect as a user who may.`);
}

function authorizeTerms(before: Record<string, readonly int[]>, after: PostState): void {
	for (const taxonomy of Object.keys({ ...before, ...after.terms })) {
		if (
			!same(before[taxonomy], after.terms[taxonomy]) &&
			!current_user_can(requireTaxonomy(taxonomy, `terms.${taxonomy}`).cap.assign_terms)
		) {
			forbid(`assign a ${taxonomy} to the ${postLabel(after)}`);
		}
	}
}
