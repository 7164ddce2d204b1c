/** What makes a change to a post more than routine. */
import type { Change, Hazard, Site } from '../engine/operation';
import { largeLoss, removalHazard, unsafeMarkup } from '../support/hazards';
import { expectedPostUrl } from './permalink';
import { postLabel } from './post-state';
import { asPost } from './states';
import type { PostState } from './states';
import { childPosts, usesOfPost } from './uses';

export function postHazards(change: Change, site: Site): readonly Hazard[] {
	const id = intval(change.key);
	const before = asPost(change.before);
	const after = asPost(change.after);
	if (before === null) {
		return unsafeMarkup(null, shown(after));
	}
	const what = `the ${postLabel(before)}`;
	if (after === null) {
		return [
			change.undo === true
				? removalHazard(`Removes ${what}, which the plan created`, usesOfPost(id, before.post_type, site))
				: {
						risk: 'critical',
						reason: `Deletes ${what} permanently, with its comments and revisions. This cannot be undone.`,
					},
		];
	}
	return [
		...[...withdrawal(what, before, after), ...move(id, what, before, after, site)].map((reason): Hazard => ({
			risk: 'destructive',
			reason,
		})),
		...(before.status === 'publish' ? largeLoss(what, before.content, after.content) : []),
		...unsafeMarkup(shown(before), shown(after)),
	];
}

/** A password is never printed, so it may hold any character. */
function shown(post: PostState | null): PostState | null {
	return post === null || post.password === '' ? post : { ...post, password: '' };
}

function withdrawal(what: string, before: PostState, after: PostState): readonly string[] {
	if (after.status === 'trash') {
		return before.status === 'trash' ? [] : [`Moves ${what} to the trash.`];
	}
	if (before.status !== 'publish') {
		return [];
	}
	if (after.status !== 'publish') {
		return [`Unpublishes ${what}: its status becomes ${after.status}.`];
	}
	return after.password !== '' && after.password !== before.password ? [`Hides ${what} behind a new password.`] : [];
}

function move(id: int, what: string, before: PostState, after: PostState, site: Site): readonly string[] {
	const isRenamed = before.slug !== after.slug || before.parent !== after.parent;
	if (before.status !== 'publish') {
		const movesChildren =
			isRenamed && childPosts(id, before.post_type, site).some(({ post }) => post.status === 'publish');
		return movesChildren ? [`Moves the addresses of the published items under ${what}.`] : [];
	}
	if (after.status !== 'publish') {
		return [];
	}
	const from = expectedPostUrl(id, before, site);
	const to = expectedPostUrl(id, after, site);
	if (from === to) {
		return isRenamed ? [`Changes the slug or parent of ${what}, which is published.`] : [];
	}
	return [`Moves ${what} from ${from} to ${to}.`];
}
