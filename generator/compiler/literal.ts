const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\\': '\\\\', '"': '\\"', $: '\\$' };
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\u00a0]/u;

/** Text as it stands between PHP's double quotes. */
export function escapeDoubleQuoted(text: string): string {
	return text.replace(
		new RegExp(`[\\\\"$]|${INVISIBLE.source}`, 'gu'),
		(character) => ESCAPES[character] ?? `\\u{${character.codePointAt(0)?.toString(16)}}`,
	);
}

export function phpString(text: string): string {
	if (INVISIBLE.test(text)) {
		return `"${escapeDoubleQuoted(text)}"`;
	}
	return `'${text.replace(/\\(?=['\\]|$)|'/g, '\\$&')}'`;
}

export function phpNumber(value: number): string {
	const text = String(value);
	return Number.isSafeInteger(value) || /[.e]/.test(text) ? text : `${text}.0`;
}

/** JSON as a PHP literal. Objects become arrays, so `{}` prints as `emptyObject`. */
export function phpLiteral(value: unknown, emptyObject = '[]'): string {
	if (typeof value === 'string') {
		return phpString(value);
	}
	if (typeof value === 'number') {
		return phpNumber(value);
	}
	if (typeof value !== 'object' || value === null) {
		return String(value ?? null);
	}
	if (Array.isArray(value)) {
		return `[${value.map((item) => phpLiteral(item, emptyObject)).join(', ')}]`;
	}
	const items = Object.entries(value)
		.filter(([, item]) => item !== undefined)
		.map(([key, item]) => `${phpString(key)} => ${phpLiteral(item, emptyObject)}`);
	return items.length === 0 ? emptyObject : `[${items.join(', ')}]`;
}
