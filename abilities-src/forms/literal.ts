const SPECIAL = '/[&<>"\'`\\[\\]\\n]|(?<!\\S)[:;8(-]|(?<=[-.])[-.]|(?<=\\d)x|(?<=Word)p/';

/**
 * Escapes text for an element or an attribute. A block's output still passes through `the_content`, so this
 * also hides what shortcodes, smilies and typographic replacement would rewrite in a visitor's answer.
 */
export function literal(text: string): string {
	return Regex.replace(SPECIAL, text, (groups) => sprintf('&#%03d;', ord(groups[0] ?? '')));
}
