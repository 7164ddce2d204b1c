/** Values as clients really send them: `"4"` for 4, `"true"` for true, an object as JSON text. */

const NUMBER = '/^-?(0|[1-9][0-9]*)(\\.[0-9]+)?([eE][+-]?[0-9]+)?$/D';
const BYTE_ORDER_MARK = '\uFEFF';

/** Levels of nesting past which no value is read. */
export const DEEPEST = 128;

/** The value in the schema's type where there is one way to read it so, and otherwise as it came. Fails on broken JSON text. */
export function coerce(schema: JsonSchema, value: unknown): unknown {
	switch (schema.type ?? 'any') {
		case 'string':
			return typeof value === 'number' && is_finite(value) ? `${value}` : value;
		case 'integer':
		case 'number':
			return typeof value === 'string' && Regex.test(NUMBER, value) ? floatval(value) : value;
		case 'boolean':
			return toBoolean(value);
		case 'array':
			return typeof value === 'string' ? fromJsonText(value, '[') : value;
		case 'object':
			return typeof value === 'string' ? fromJsonText(value, '{') : value;
		default:
			return value;
	}
}

/** Text from a file may start with a byte order mark, which JSON does not allow. */
export function withoutByteOrderMark(text: string): string {
	return text.startsWith(BYTE_ORDER_MARK) ? substr(text, strlen(BYTE_ORDER_MARK)) : text;
}

function toBoolean(value: unknown): unknown {
	if (typeof value !== 'string' && typeof value !== 'number') {
		return value;
	}
	const word = strtolower(`${value}`);
	if (word === 'true' || word === '1') {
		return true;
	}
	return word === 'false' || word === '0' ? false : value;
}

function fromJsonText(text: string, opening: string): unknown {
	const json = ltrim(withoutByteOrderMark(text));
	return json.startsWith(opening) ? JsonText.parse(json, DEEPEST) : text;
}
