/** WordPress forgets whether the blog has several authors at every save, with a query. Only posts count towards that. */

const HOOK = 'transition_post_status';
const FORGET = '__clear_multi_author_cache';

/** During `work`, a new item of any other type leaves the answer as it is. */
export function sparingAuthorCount(work: () => int): int {
	if (!remove_action(HOOK, FORGET)) {
		return work();
	}
	const forget = (_status: unknown, former: unknown, post: unknown): void => {
		if (former !== 'new' || !(post instanceof WP_Post) || post.post_type === 'post') {
			__clear_multi_author_cache();
		}
	};
	add_action(HOOK, forget, 10, 3);
	return always(work, () => {
		remove_action(HOOK, forget);
		add_action(HOOK, FORGET);
	});
}
