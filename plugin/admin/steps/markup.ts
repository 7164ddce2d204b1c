/** Telling a text's words from its markup. Nothing here parses or renders HTML. */
import { createContext } from '@wordpress/element';

export const TAG = /<[a-z/!][^<>]*>/gi;
const LINE_BREAK = /<(?:\/(?:p|h\d|li|div|tr|figcaption|summary)|br)\b[^<>]*>/gi;

/** True inside a routine step. In a risky one the markup may be the risk, so it is shown from the start. */
export const MayHideMarkup = createContext(false);

function wordsOf(text: string): string {
	const lines = text.replace(LINE_BREAK, '\n').replace(TAG, '').split('\n');
	return lines
		.map((line) => line.trim())
		.filter(Boolean)
		.join('\n');
}

/** Both texts without their markup, or null if that would hide a difference between them, or leave nothing. */
export function wordsOnly(before: string, after: string): [string, string] | null {
	const [old, next] = [before, after].map((text) => text.match(TAG)?.join('') ?? '');
	const words: [string, string] = [wordsOf(before), wordsOf(after)];
	const isSameMarkup = old === next || before === '' || after === '';
	return old + next !== '' && isSameMarkup && words[0] !== words[1] ? words : null;
}
