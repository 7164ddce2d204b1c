/**
 * The one reader of input: makes a value match its JSON Schema, or says all that is wrong with it.
 * It fills in no defaults, so a handler can tell what was named.
 */

import { coerce } from './coerce';
import { DEEPEST } from './json-text';
import { bearsTag, hasType, isChoice, isWhole, otherProperties } from './types';
import { missing, outOfBounds, shortened, unknownName, wrongValue } from './wording';

export interface Problem {
	/** Such as `items[0].title`. Empty for the whole value. */
	readonly path: string;
	readonly code: FailureCode;
	readonly message: string;
}

export type Decoded<T> =
	{ readonly ok: true; readonly value: T } | { readonly ok: false; readonly problems: readonly Problem[] };

interface Reading {
	/** The first problem at each path. */
	readonly problems: Store<Problem>;
	/** How many more are worth finding. */
	readonly room: Cell<int>;
	/** False while looking for a branch of `anyOf` that takes the value as it stands. */
	readonly lenient: boolean;
}

interface Trial {
	readonly value: unknown;
	readonly problems: readonly Problem[];
}

const NOT_UTF8 = 'Holds text that is not valid UTF-8. Send it as UTF-8.';
const MOST_PROBLEMS = 500;
const PROBLEMS_IN_A_MESSAGE = 20;

/** `path` is put before each problem's own path, and may be empty. */
export function decode<T>(schema: Schema<T>, value: unknown, path: string): Decoded<T> {
	const { value: decoded, problems } = readAfresh(schema, value, path, true);
	return conforms<T>(decoded, problems) ? { ok: true, value: decoded } : { ok: false, problems };
}

/** The decoded value, or a failure whose message holds its problems. */
export function decodeOrFail<T>(schema: Schema<T>, value: unknown, path: string): T {
	const decoded = decode(schema, value, path);
	if (!decoded.ok) {
		fail(decoded.problems[0]?.code ?? 'invalid_input', describeProblems(decoded.problems));
	}
	return decoded.value;
}

/** Problems as one message, each after its path. */
export function describeProblems(problems: readonly Problem[]): string {
	const shown = problems
		.slice(0, PROBLEMS_IN_A_MESSAGE)
		.map((problem) => (problem.path === '' ? problem.message : `${problem.path}: ${problem.message}`));
	const hidden = problems.length - shown.length;
	return hidden === 0 ? shown.join(' ') : `${shown.join(' ')} And ${hidden} more.`;
}

function conforms<T>(_value: unknown, problems: readonly Problem[]): _value is T {
	return problems.length === 0;
}

function report(reading: Reading, path: string, message: string | null, code: FailureCode = 'invalid_input'): void {
	if (message !== null && reading.room.get() > 0 && !reading.problems.has(path)) {
		reading.room.set(reading.room.get() - 1);
		reading.problems.set(path, { path, code, message });
	}
}

function read(schema: JsonSchema, value: unknown, path: string, reading: Reading): unknown {
	if (schema.unchecked === true) {
		return value;
	}
	if (schema.anyOf !== undefined) {
		return readAnyOf(schema, schema.anyOf, value, path, reading);
	}
	const typed = hasType(schema, value) || !reading.lenient ? value : coerced(schema, value, path, reading);
	if (!isChoice(schema, typed)) {
		report(reading, path, wrongValue(schema, value));
		return null;
	}
	if (schema.type === undefined) {
		return readFreeForm(typed, path, reading, 0);
	}
	if (typeof typed === 'string') {
		report(reading, path, textFault(schema, typed));
		return typed;
	}
	if (typeof typed === 'number') {
		report(reading, path, outOfBounds(typed, schema.minimum, schema.maximum, ''));
		return isWhole(typed) ? intval(typed) : typed;
	}
	if (schema.type === 'array' && isList(typed)) {
		return readList(schema, typed, path, reading);
	}
	const record = typed instanceof stdClass ? get_object_vars(typed) : typed;
	return isRecord(record) ? readRecord(schema, record, path, reading) : typed;
}

function coerced(schema: JsonSchema, value: unknown, path: string, reading: Reading): unknown {
	const result = attempt(() => coerce(schema, value));
	if (result.ok) {
		return result.value;
	}
	report(reading, path, result.message, result.code);
	return value;
}

function textFault(schema: JsonSchema, text: string): string | null {
	if (!wp_is_valid_utf8(text)) {
		return NOT_UTF8;
	}
	if (schema.minLength !== undefined || schema.maxLength !== undefined) {
		const fault = outOfBounds(mb_strlen(text, 'UTF-8'), schema.minLength, schema.maxLength, ' characters');
		if (fault !== null) {
			return fault;
		}
	}
	// The `u` flag would also widen \d and \w to every script, which JSON Schema does not.
	if (schema.pattern !== undefined && !Regex.test(`~(*UTF)${str_replace('~', '\\~', schema.pattern)}~D`, text)) {
		return `"${shortened(text)}" must match the pattern ${schema.pattern}.`;
	}
	return null;
}

function readList(schema: JsonSchema, items: readonly unknown[], path: string, reading: Reading): unknown {
	report(reading, path, outOfBounds(items.length, schema.minItems, schema.maxItems, ' items'));
	if (items.length > (schema.maxItems ?? items.length)) {
		return null;
	}
	const itemSchema = schema.items ?? {};
	return items.map((item, index) => read(itemSchema, item, `${path}[${index}]`, reading));
}

function readRecord(schema: JsonSchema, record: Record<string, unknown>, path: string, reading: Reading): unknown {
	const properties = schema.properties ?? {};
	const required = schema.required ?? [];
	const prefix = path === '' ? '' : `${path}.`;
	let result: Record<string, unknown> = {};
	for (const [name, value] of Object.entries(record)) {
		if (reading.room.get() === 0) {
			break;
		}
		const listed = properties[name];
		const property = listed ?? otherProperties(schema);
		if (listed === undefined && !wp_is_valid_utf8(name)) {
			report(reading, path, NOT_UTF8);
		} else if (property === null) {
			report(reading, `${prefix}${shortened(name)}`, unknownName(name, Object.keys(properties)));
		} else if (
			value != null ||
			!reading.lenient ||
			listed === undefined ||
			required.includes(name) ||
			isChoice(listed, null)
		) {
			// Otherwise it is a null for an optional that takes none, which is how some clients leave one out.
			result = { ...result, [name]: read(property, value, `${prefix}${name}`, reading) };
		}
	}
	for (const name of required) {
		if (!has(record, name)) {
			report(reading, `${prefix}${name}`, missing(name, properties[name] ?? {}));
		}
	}
	return result;
}

function readFreeForm(value: unknown, path: string, reading: Reading, depth: int): unknown {
	if (typeof value === 'string') {
		report(reading, path, wp_is_valid_utf8(value) ? null : NOT_UTF8);
		return value;
	}
	if (typeof value === 'boolean' || value == null || (typeof value === 'number' && is_finite(value))) {
		return value;
	}
	if (depth >= DEEPEST) {
		report(reading, path, `Is nested more than ${DEEPEST} levels deep. Flatten it.`, 'limit_exceeded');
		return null;
	}
	const data = value instanceof stdClass ? get_object_vars(value) : value;
	if (isList(data)) {
		return data.map((item) => readFreeForm(item, path, reading, depth + 1));
	}
	if (!isRecord(data)) {
		report(reading, path, wrongValue({}, data));
		return null;
	}
	let result: Record<string, unknown> = {};
	for (const [name, item] of Object.entries(data)) {
		report(reading, path, wp_is_valid_utf8(name) ? null : NOT_UTF8);
		result = { ...result, [name]: readFreeForm(item, path, reading, depth + 1) };
	}
	return result;
}

/** A branch that takes the value as it stands wins. Failing all, the closest one gives the problems. */
function readAnyOf(
	schema: JsonSchema,
	branches: readonly JsonSchema[],
	value: unknown,
	path: string,
	reading: Reading,
): unknown {
	const exact = branches.filter((branch) => isChoice(branch, value));
	for (const branch of exact) {
		const strict = readAfresh(branch, value, path, false);
		if (strict.problems.length === 0) {
			return strict.value;
		}
	}
	let closest: readonly Problem[] = [];
	for (const branch of reading.lenient ? candidates(branches, exact, value) : []) {
		const tried = readAfresh(branch, value, path, true);
		if (tried.problems.length === 0) {
			return tried.value;
		}
		if (closest.length === 0 || tried.problems.length < closest.length) {
			closest = tried.problems;
		}
	}
	for (const problem of closest) {
		report(reading, problem.path, problem.message, problem.code);
	}
	report(reading, path, closest.length === 0 ? wrongValue(schema, value) : null);
	return null;
}

/** The branches worth a lenient reading: those of the value's own type, or else those that it can be coerced to. */
function candidates(
	branches: readonly JsonSchema[],
	exact: readonly JsonSchema[],
	value: unknown,
): readonly JsonSchema[] {
	if (exact.length > 0) {
		const tagged = exact.filter((branch) => bearsTag(branch, value));
		return tagged.length > 0 ? tagged : exact;
	}
	return branches.filter((branch) => {
		const result = attempt(() => coerce(branch, value));
		return branch.anyOf !== undefined || !result.ok || isChoice(branch, result.value);
	});
}

function readAfresh(schema: JsonSchema, value: unknown, path: string, lenient: boolean): Trial {
	const problems = new Store<Problem>();
	const decoded = read(schema, value, path, { problems, room: new Cell<int>(MOST_PROBLEMS), lenient });
	return { value: decoded, problems: problems.values() };
}
