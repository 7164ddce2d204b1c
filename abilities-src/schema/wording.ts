/** The decoder's sentences. None names the path, which a problem carries beside its message. */

import { nearest } from './nearest';

const LONGEST_QUOTE = 40;

export function wrongValue(schema: JsonSchema, value: unknown): string {
	const choices = (schema.enum ?? []).flatMap((choice) => (typeof choice === 'string' ? [choice] : []));
	const meant = typeof value === 'string' ? nearest(value, choices) : null;
	if (schema.type === 'object' && isList(value)) {
		return 'Must be an object with named keys, not a list. An object whose keys are just 0, 1, 2… counts as a list.';
	}
	return `Must be ${wanted(schema)}, not ${given(value)}.${meant === null ? '' : ` Did you mean "${meant}"?`}`;
}

export function unknownName(name: string, names: readonly string[]): string {
	const meant = nearest(name, names);
	if (meant !== null) {
		return `${given(name)} is not a known name. Did you mean "${meant}"?`;
	}
	const known = names.length === 0 ? 'Leave it out.' : `The names are: ${names.join(', ')}.`;
	return `${given(name)} is not a known name. ${known}`;
}

export function missing(name: string, schema: JsonSchema): string {
	return `"${name}" is required. Give ${wanted(schema)}.`;
}

/** Null when the amount is within the bounds. `unit` follows the bound, such as ` items`. */
export function outOfBounds(
	amount: number,
	least: number | undefined,
	most: number | undefined,
	unit: string,
): string | null {
	const verb = unit === '' ? 'be' : 'have';
	if (least !== undefined && amount < least) {
		return least === 1 && unit !== '' ? 'Must not be empty.' : `Must ${verb} at least ${least}${unit}, not ${amount}.`;
	}
	if (most === 0 && unit === ' items' && amount > 0) {
		return 'Must be empty: nothing can be nested this deep.';
	}
	return most !== undefined && amount > most ? `Must ${verb} at most ${most}${unit}, not ${amount}.` : null;
}

/** Valid text, cut short where it would flood a message. */
export function shortened(text: string): string {
	return mb_strlen(text, 'UTF-8') > LONGEST_QUOTE ? `${mb_substr(text, 0, LONGEST_QUOTE, 'UTF-8')}…` : text;
}

function wanted(schema: JsonSchema): string {
	if (schema.enum !== undefined) {
		const choices = schema.enum.map((choice) => JsonText.encode(choice)).join(', ');
		return schema.enum.length === 1 ? choices : `one of ${choices}`;
	}
	if (schema.anyOf !== undefined) {
		return Object.keys(Object.fromEntries(schema.anyOf.map((branch) => [wanted(branch), true]))).join(' or ');
	}
	switch (schema.type ?? 'any') {
		case 'string':
			return 'text';
		case 'integer':
			return 'a whole number';
		case 'number':
			return 'a number';
		case 'boolean':
			return 'true or false';
		case 'array':
			return 'a list';
		case 'object':
			return 'an object';
		case 'null':
			return 'null';
		default:
			return 'a JSON value';
	}
}

function given(value: unknown): string {
	if (typeof value === 'string') {
		return wp_is_valid_utf8(value) ? `"${shortened(value)}"` : 'text that is not UTF-8';
	}
	if (typeof value === 'number') {
		return is_finite(value) ? `${value}` : 'an infinite number';
	}
	if (typeof value === 'boolean' || value == null) {
		return JsonText.encode(value);
	}
	if (isList(value)) {
		return value.length === 0 ? 'an empty list or object' : 'a list';
	}
	return isRecord(value) || value instanceof stdClass ? 'an object' : 'a PHP object';
}
