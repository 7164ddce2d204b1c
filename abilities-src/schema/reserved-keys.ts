/**
 * In a plan `$ref` and `$concat` are instructions, and some model APIs refuse a result with a `$ref` key.
 * So as keys of the site's own data they travel with one more backslash before them, in both directions.
 */

export function escapeKey(key: string): string {
	return isReserved(key) ? `\\${key}` : key;
}

export function unescapeKey(key: string): string {
	return key.startsWith('\\') && isReserved(key) ? substr(key, 1) : key;
}

function isReserved(key: string): boolean {
	return key.includes('$') && Regex.test('/^\\\\*\\$(ref|concat)$/D', key);
}
