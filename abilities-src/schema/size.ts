import { DEEPEST } from './json-text';

/** Room for the largest plan that an administrator can allow, with its non-ASCII text escaped. */
const MOST_MEBIBYTES = 16;
export const MOST_BYTES = MOST_MEBIBYTES * 1024 * 1024;
export const TOO_LARGE = `The request is larger than ${MOST_MEBIBYTES} MiB. Split the plan, and send files through create-upload.`;

/** For input that another transport has parsed: measures it without making a copy, for which there may be no memory. */
export function requireReadableSize(input: unknown): void {
	if (textBytes(input, 0) > MOST_BYTES) {
		fail('limit_exceeded', TOO_LARGE);
	}
}

function textBytes(value: unknown, depth: int): int {
	if (typeof value === 'string') {
		return strlen(value);
	}
	if (depth > DEEPEST) {
		fail('limit_exceeded', `The input is nested deeper than ${DEEPEST} levels. Flatten it.`);
	}
	let bytes = 0;
	for (const item of isList(value) ? value : isRecord(value) ? Object.values(value) : []) {
		bytes += textBytes(item, depth + 1);
	}
	return bytes;
}
