/**
 * Shapes a result by its schema, ready for `json_encode`: PHP has one value for `{}` and `[]`, and one
 * for null and "left out".
 */

import { escapeKey } from './reserved-keys';
import { bearsTag, isChoice, otherProperties } from './types';

export function encode(schema: JsonSchema, value: unknown): unknown {
	if (typeof value === 'string') {
		// One broken byte in the site's data must not cost the whole reply.
		return wp_is_valid_utf8(value) ? value : wp_scrub_utf8(value);
	}
	if (!isList(value) && !isRecord(value)) {
		return value;
	}
	if (schema.anyOf !== undefined) {
		return encode(branchFor(schema.anyOf, value), value);
	}
	if (schema.type === 'object') {
		return encodeRecord(schema, value);
	}
	if (isList(value)) {
		const itemSchema = schema.items ?? {};
		return value.map((item) => encode(itemSchema, item));
	}
	return encodeRecord({}, value);
}

function encodeRecord(schema: JsonSchema, value: readonly unknown[] | Record<string, unknown>): unknown {
	const properties = schema.properties ?? {};
	const others = otherProperties(schema);
	const record = isRecord(value) ? value : Object.fromEntries(value.map((item, index) => [`${index}`, item]));
	let result: Record<string, unknown> = {};
	for (const [name, item] of Object.entries(record)) {
		const listed = properties[name];
		const property = listed ?? others;
		if (property !== null && (item != null || isChoice(property, null))) {
			result = { ...result, [listed === undefined ? escapeKey(name) : name]: encode(property, item) };
		}
	}
	for (const name of schema.required ?? []) {
		if (!has(result, name)) {
			result = { ...result, [name]: null };
		}
	}
	return isList(result) ? new ArrayObject(result) : result;
}

/** The branch that has all its required properties in the value, and lists most of the value's. */
function branchFor(branches: readonly JsonSchema[], value: unknown): JsonSchema {
	const fitting = branches.filter((branch) => isChoice(branch, value) && bearsTag(branch, value));
	if (fitting.length < 2 || !isRecord(value)) {
		return fitting[0] ?? {};
	}
	const misfit = (branch: JsonSchema): int =>
		(branch.required ?? []).filter((name) => !has(value, name)).length +
		Object.keys(omit(value, Object.keys(branch.properties ?? {}))).length;
	return fitting.toSorted((a, b) => misfit(a) - misfit(b))[0] ?? {};
}
