/** Values as clients really send them: `"4"` for 4, `"true"` for true, an object as JSON text. */

import { jsonIn, parseJson } from './json-text';
import { LARGEST_EXACT_INTEGER } from './types';

const NUMBER = '/^-?(0|[1-9][0-9]*)(\\.[0-9]+)?([eE][+-]?[0-9]+)?$/D';

/** The value in the schema's type where there is one way to read it so, and otherwise as it came. Fails on broken JSON text. */
export function coerce(schema: JsonSchema, value: unknown): unknown {
	switch (schema.type ?? 'any') {
		case 'string':
			// A longer number has already lost digits.
			return typeof value === 'number' && Math.abs(value) <= LARGEST_EXACT_INTEGER ? `${value}` : value;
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
	return jsonIn(text).startsWith(opening) ? parseJson(text) : text;
}
