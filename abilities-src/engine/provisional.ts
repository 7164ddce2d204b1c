/**
 * Stand-ins for what only exists after apply. A provisional ID is an ordinary number, far above any
 * real one, so it passes through references, `$concat`, schemas and block markup as the real one will.
 */

const FIRST_ID = 7340598000000000;
const IDS_PER_STEP = 1000;
const PREFIX = '7340598';
const PATTERN = '/7340598\\d{9}/';

/** In a desired state: a value that WordPress picks at the write, such as the date of a new post. */
export const LATER = '(known after apply)';

export function provisionalId(position: int, serial: int): int {
	return FIRST_ID + position * IDS_PER_STEP + serial;
}

/** Judged as text, since PHP reads a key such as `3e45ab` as a very large number. */
export function isProvisional(id: int | string): boolean {
	const text = `${id}`;
	return text.startsWith(PREFIX) && Regex.match(PATTERN, text)?.[0] === text;
}

/** The index of the step that creates this object. */
export function creatorOf(key: string): int {
	return intdiv(intval(key) - FIRST_ID, IDS_PER_STEP);
}

/** Text for people, with words in place of each provisional ID. */
export function hideProvisional(text: string): string {
	return text.includes(PREFIX) ? Regex.replace(PATTERN, text, () => LATER) : text;
}

/** The value with real IDs in place of the provisional ones that are the keys of `ids`. */
export function fillIds<T>(value: T, ids: Record<string, string>): T {
	if (Object.keys(ids).length === 0) {
		return value;
	}
	const text = JsonText.encode(value);
	return text.includes(PREFIX) ? JsonText.restore<T>(strtr(text, ids)) : value;
}
