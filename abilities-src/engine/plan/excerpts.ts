/** Short forms of long values, for replies that must stay small. Every cut is valid UTF-8. */
import { hideProvisional } from '../provisional';

/** Only this many lines of a changed region are compared: no excerpt has room for more. */
const COMPARED_LINES = 200;
const LINE_BYTES = 240;
const LEAD_BYTES = 40;

export function cut(text: string, bytes: int): string {
	return strlen(text) <= bytes ? text : `${mb_strcut(text, 0, bytes, 'UTF-8')}…`;
}

/** The value itself if it is short and known, and otherwise text that stands for it. */
export function excerpt(value: Json, bytes: int): Json {
	if (value === null || typeof value === 'boolean') {
		return value;
	}
	const text = typeof value === 'string' ? value : JsonText.encode(value);
	const shown = cut(hideProvisional(text), bytes);
	return shown === text ? value : shown;
}

/** The lines that go (`-`) and come (`+`), under the number of the line where they are (`@@`). */
export function lineDiff(before: string, after: string, bytes: int): string {
	const old = explode('\n', hideProvisional(before));
	const next = explode('\n', hideProvisional(after));
	const shortest = Math.min(old.length, next.length);
	let head = 0;
	while (head < shortest && old[head] === next[head]) {
		head += 1;
	}
	let tail = 0;
	while (tail < shortest - head && old[old.length - 1 - tail] === next[next.length - 1 - tail]) {
		tail += 1;
	}
	const oldEnd = Math.min(old.length - tail, head + COMPARED_LINES);
	const nextEnd = Math.min(next.length - tail, head + COMPARED_LINES);

	requireCore('wp-includes/wp-diff.php');
	let lines: readonly string[] = [];
	let number = head + 1;
	for (const edit of new Text_Diff('native', [old.slice(head, oldEnd), next.slice(head, nextEnd)]).getDiff()) {
		const gone = edit.orig === false ? [] : edit.orig;
		const come = edit.final === false ? [] : edit.final;
		if (!(edit instanceof Text_Diff_Op_copy)) {
			lines = [...lines, `@@ ${number}`, ...hunk(gone, come)];
		}
		number += gone.length;
	}
	const isWhole = oldEnd === old.length - tail && nextEnd === next.length - tail;
	const unread = isWhole ? '' : `\n… (compared up to line ${oldEnd} of ${old.length})`;
	return cut(lines.join('\n'), bytes) + unread;
}

/** Pairs each line with the one that replaces it, so that a cut keeps some of both. */
function hunk(gone: readonly string[], come: readonly string[]): readonly string[] {
	let lines: readonly string[] = [];
	for (let index = 0; index < Math.max(gone.length, come.length); index += 1) {
		const old = gone[index];
		const next = come[index];
		const start = old === undefined || next === undefined ? 0 : Math.max(0, sharedBytes(old, next) - LEAD_BYTES);
		lines = [
			...lines,
			...(old === undefined ? [] : [`- ${from(old, start)}`]),
			...(next === undefined ? [] : [`+ ${from(next, start)}`]),
		];
	}
	return lines;
}

/** A long line is shown from just before its first difference. */
function from(line: string, start: int): string {
	if (strlen(line) <= LINE_BYTES) {
		return line;
	}
	return (start > 0 ? '…' : '') + cut(mb_strcut(line, start, LINE_BYTES * 2, 'UTF-8'), LINE_BYTES);
}

function sharedBytes(a: string, b: string): int {
	let low = 0;
	let high = Math.min(strlen(a), strlen(b));
	while (low < high) {
		const middle = intdiv(low + high + 1, 2);
		if (strncmp(a, b, middle) === 0) {
			low = middle;
		} else {
			high = middle - 1;
		}
	}
	return low;
}
