/** The states of the kinds `post` and `term`, and how other code looks them up. */
import type { Site, State } from '../engine/operation';

export type PostState = {
	readonly post_type: string;
	/** As WordPress stores it, percent-encoded. In the trash, the slug that it had before. */
	readonly slug: string;
	readonly title: string;
	readonly content: string;
	readonly excerpt: string;
	readonly status: string;
	/** Site time with its offset, such as `2031-03-01T09:00:00+13:00`. Null for a draft that is dated when published. */
	readonly date: string | null;
	readonly author: int;
	readonly parent: int;
	readonly template: string;
	readonly menu_order: int;
	readonly featured_image: int;
	readonly comment_status: string;
	readonly password: string;
	readonly sticky: true | null;
	/** Only taxonomies that the post has terms in. */
	readonly terms: Record<string, readonly int[]>;
	readonly meta: JsonRecord;
};

export type TermState = {
	readonly taxonomy: string;
	readonly slug: string;
	/** As WordPress stores it, with `&amp;` for `&`. */
	readonly name: string;
	readonly description: string;
	readonly parent: int;
	readonly meta: JsonRecord;
};

export function asPost(state: State | null): PostState | null {
	return state !== null && isPost(state) ? state : null;
}

export function asTerm(state: State | null): TermState | null {
	return state !== null && isTerm(state) ? state : null;
}

/** The page, post or custom item as the step will find it. Null for attachments and internal types too. */
export function postAt(site: Site, id: int): PostState | null {
	return asPost(site.read('post', `${id}`));
}

export function termAt(site: Site, id: int): TermState | null {
	return asTerm(site.read('term', `${id}`));
}

/** An option that holds an ID, or 0. */
export function idOption(name: string): int {
	const value = get_option(name);
	return typeof value === 'string' || typeof value === 'number' ? intval(value) : 0;
}

function isPost(state: State): state is PostState {
	return has(state, 'post_type');
}

function isTerm(state: State): state is TermState {
	return has(state, 'taxonomy');
}
