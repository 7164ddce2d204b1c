import { asStored } from '../content/posts';
import { findUnsafe } from '../support/markup';

export interface SavedText {
	readonly text: string;
	readonly warnings: readonly string[];
}

/** The text as WordPress will store it for this user, with a warning that names what it changes. */
export function savedText(
	column: 'post_title' | 'post_content' | 'post_excerpt',
	given: string,
	current: string | undefined,
	name: string,
): SavedText {
	const text = given === current ? given : asStored(column, given);
	if (text === given) {
		return { text, warnings: [] };
	}
	const removed = Object.keys(Object.fromEntries<boolean>(findUnsafe(given, name).map(({ what }) => [what, true])));
	const effect = removed.length === 0 ? 'escapes or rewrites characters in' : `strips ${removed.join(', ')} from`;
	const cause = current_user_can('unfiltered_html') ? '' : ', because this user lacks the unfiltered_html capability';
	return { text, warnings: [`WordPress ${effect} ${name}${cause}. The preview shows what will be stored.`] };
}
