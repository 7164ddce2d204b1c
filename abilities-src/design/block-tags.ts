/** The opening comments of one type of block, found and replaced as text, so that every other byte stays. */

export interface BlockTag {
	/** The whole comment. */
	readonly text: string;
	readonly attributes: JsonRecord;
	/** Whether the block has no closing comment. */
	readonly isVoid: boolean;
}

/** `name` is that of a core block, without `core/`. */
export function blockTags(markup: string, name: string): readonly BlockTag[] {
	return Regex.matchAll(patternFor(name), markup).map((groups) => tagOf(groups));
}

export function replaceBlockTags(markup: string, name: string, replacement: (tag: BlockTag) => string): string {
	return Regex.replace(patternFor(name), markup, (groups) => replacement(tagOf(groups)));
}

function patternFor(name: string): string {
	return `~<!--\\s+wp:(?:core/)?${name}\\s+((?:[^-]++|-(?!->))*+)-->~`;
}

function tagOf(groups: readonly string[]): BlockTag {
	const inside = groups[1] ?? '';
	const parsed = attempt(() => JsonText.parse(rtrim(inside, '/')));
	const attributes = parsed.ok ? parsed.value : null;
	return { text: groups[0] ?? '', attributes: isRecord(attributes) ? attributes : {}, isVoid: inside.endsWith('/') };
}
