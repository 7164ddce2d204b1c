/** JSON text from outside, read within limits that keep it inside a 128 MB memory limit. */

/** Levels of nesting past which no value is read. */
export const DEEPEST = 256;
/** PHP needs up to 376 bytes for a value that takes 5 to write. */
const MOST_VALUES = 150000;
const BYTE_ORDER_MARK = '\uFEFF';

/** Fails with `invalid_input` or `limit_exceeded`. */
export function parseJson(text: string, depth = DEEPEST): Json {
	if (valuesAtMost(text) > MOST_VALUES && valuesAtMost(withoutStrings(text)) > MOST_VALUES) {
		fail('limit_exceeded', `The JSON holds more than ${MOST_VALUES} values. Split the work into smaller calls.`);
	}
	return JsonText.parse(jsonIn(text), depth);
}

/** Without what may stand around the JSON in a file or a chat: a byte order mark, blank lines, a Markdown fence. */
export function jsonIn(text: string): string {
	const bare = ltrim(text.startsWith(BYTE_ORDER_MARK) ? substr(text, strlen(BYTE_ORDER_MARK)) : text);
	const opening = Regex.match('/^`{3,}[a-zA-Z]*/', bare)?.[0];
	return opening === undefined ? bare : ltrim(rtrim(rtrim(substr(bare, strlen(opening))), '`'));
}

function valuesAtMost(text: string): int {
	return substr_count(text, ',') + substr_count(text, '[') + substr_count(text, '{');
}

function withoutStrings(text: string): string {
	return Regex.replace('/"[^"]*+"/', str_replace(['\\\\', '\\"'], '', text), () => '');
}
