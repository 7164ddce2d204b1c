import { isFrontPage, postUrl } from '../content/permalink';
import { postHazards } from '../content/post-hazards';
import { postHandle } from '../content/post-lookup';
import { authorizePost } from '../content/post-rights';
import { findPosts, locatePost } from '../content/post-search';
import { postLabel, readPostState } from '../content/post-state';
import { isPostMidway, settlePost, writePost } from '../content/post-write';
import { findMarkedPost, markOfPost } from '../content/posts';
import { asPost } from '../content/states';
import type { Kind, Site, State } from '../engine/operation';

function addressOf(key: string, state: State, site: Site): string {
	const item = asPost(state);
	return item === null || isFrontPage(intval(key)) ? home_url('/') : postUrl(intval(key), item, site);
}

/** Pages, posts and the items of custom post types, by ID. */
const post: Kind = {
	name: 'post',
	area: 'content',
	read: (key) => readPostState(intval(key)),
	write: writePost,
	authorize: (change) => {
		authorizePost(change);
	},
	hazards: postHazards,
	label: (key, state) => {
		const item = asPost(state);
		return item === null ? `item ${key}` : postLabel(item);
	},
	locate: locatePost,
	find: findPosts,
	identify: (key, state, site) => ({ id: intval(key), url: addressOf(key, state, site) }),
	markOf: (key) => markOfPost(intval(key)),
	findMarked: (mark, after) => {
		const id = findMarkedPost(mark, asPost(after)?.post_type ?? '');
		return id === null ? null : `${id}`;
	},
	handle: (state) => postHandle(asPost(state)?.post_type ?? '', asPost(state)?.slug ?? ''),
	isMidway: (field, now, change) => {
		const item = asPost(now);
		return item !== null && isPostMidway(field, item, change);
	},
	settle: (key, change) => {
		settlePost(intval(key), change);
	},
	isDiscarded: (state) => state['status'] === 'trash',
	irreversible: (change) =>
		change.before !== null && change.after === null ? 'The item was deleted permanently.' : null,
	review: (key, state, site) =>
		state['status'] === 'publish' && is_post_type_viewable(asPost(state)?.post_type ?? '')
			? [
					{
						url: addressOf(key, state, site),
						points: ['The text, images and links are as intended.', 'It reads well on a small screen.'],
					},
				]
			: [],
};
export default post;
