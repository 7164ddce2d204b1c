/** Queries that WordPress makes for each new post, though their answers are known or not needed. */
import { FIRST, LAST } from './filters';

const TRANSITION = 'transition_post_status';
const FORGET_AUTHORS = '__clear_multi_author_cache';

/** Runs an insert. `vacantSlug` is its slug, if this request has just seen that no item has or had it. */
export function sparingQueries(vacantSlug: string | null, insert: () => int): int {
	return sparingAuthorCount(() =>
		sparingSecondRead(() => (vacantSlug === null ? insert() : trustingSlug(vacantSlug, insert))),
	);
}

/** WordPress forgets whether the blog has several authors at every save. Only posts count towards that. */
function sparingAuthorCount(work: () => int): int {
	if (!remove_action(TRANSITION, FORGET_AUTHORS)) {
		return work();
	}
	const forget = (_status: unknown, former: unknown, post: unknown): void => {
		if (former !== 'new' || !(post instanceof WP_Post) || post.post_type === 'post') {
			__clear_multi_author_cache();
		}
	};
	add_action(TRANSITION, forget, 10, 3);
	return always(work, () => {
		remove_action(TRANSITION, forget);
		add_action(TRANSITION, FORGET_AUTHORS);
	});
}

/** WordPress reads the new row, drops it from the cache and reads it again. With no query between, it is the same row. */
function sparingSecondRead(work: () => int): int {
	const isFirst = new Cell<boolean>(true);
	const read = new Cell<WP_Post | null>(null);
	// A copy, since the hooks in between may alter the object.
	const note = (id: unknown, post: unknown): void => {
		if (isFirst.get() && id === $wpdb.insert_id && post instanceof WP_Post) {
			isFirst.set(false);
			read.set(new WP_Post(post));
		}
	};
	const keep = (): void => {
		const post = read.get();
		read.set(null);
		if (post !== null && $wpdb.last_query === `SELECT * FROM ${$wpdb.posts} WHERE ID = ${post.ID} LIMIT 1`) {
			wp_cache_add(post.ID, post, 'posts');
		}
	};
	add_action('clean_post_cache', note, FIRST, 2);
	add_action('clean_post_cache', keep, LAST, 0);
	return always(work, () => {
		remove_action('clean_post_cache', note, FIRST);
		remove_action('clean_post_cache', keep, LAST);
	});
}

/** Answers WordPress's two questions about the slug, once each: posts that hooks save are left alone. */
function trustingSlug(slug: string, work: () => int): int {
	const isAsked = new Cell<boolean>(true);
	const trashed = (looks: unknown, name: unknown): unknown => (isAsked.get() && name === slug ? false : looks);
	const unique = (answer: unknown, name: unknown): unknown =>
		isAsked.get() && name === slug ? (answer ?? slug) : answer;
	const close = (data: unknown): unknown => {
		isAsked.set(false);
		return data;
	};
	add_filter('add_trashed_suffix_to_trashed_posts', trashed, FIRST, 2);
	add_filter('pre_wp_unique_post_slug', unique, LAST, 2);
	add_filter('wp_insert_post_data', close, FIRST);
	return always(work, () => {
		remove_filter('add_trashed_suffix_to_trashed_posts', trashed, FIRST);
		remove_filter('pre_wp_unique_post_slug', unique, LAST);
		remove_filter('wp_insert_post_data', close, FIRST);
	});
}
