/**
 * Metadata as part of a state. A value is what the database holds, whatever is registered: text, or
 * the lists and records of a serialized array. A key with several rows is `{ "__rows": [...] }`, and
 * a value that JSON cannot carry unharmed is `{ "__opaque": hash }` and is never written.
 */
import { same } from '../engine/fields';
import type { Change } from '../engine/operation';
import { withLastWord } from './filters';

export const ROWS = '__rows';
const OPAQUE = '__opaque';
const SERIALIZED_OBJECT = '/(?:^|[;{])[OCE]:\\d+:/';

/** The keys that content tools may see: the public ones, and the protected ones that were registered for editing. */
export function metaState(object: MetaObject, subtype: string, stored: Record<string, readonly string[]>): JsonRecord {
	let state: JsonRecord = {};
	for (const [key, rows] of Object.entries(stored)) {
		if (isOpenMeta(object, subtype, key)) {
			state = { ...state, [key]: rowsValue(rows.map((row) => storedValue(row))) };
		}
	}
	return state;
}

export function isOpenMeta(object: MetaObject, subtype: string, key: string): boolean {
	if (!is_protected_meta(key, object)) {
		return true;
	}
	const registered = registeredMeta(object, subtype, key);
	return registered !== null && registered.auth_callback !== '__return_false';
}

export function registeredMeta(object: MetaObject, subtype: string, key: string): RegisteredMeta | null {
	return get_registered_meta_keys(object, subtype)[key] ?? get_registered_meta_keys(object, '')[key] ?? null;
}

export function storedValue(raw: string): Json {
	if (!is_serialized(raw)) {
		return mb_check_encoding(raw, 'UTF-8') ? raw : opaque(raw);
	}
	if (Regex.test(SERIALIZED_OBJECT, raw)) {
		return opaque(raw);
	}
	const value = attempt(() => JsonText.parse(JsonText.encode(maybe_unserialize(raw))));
	return value.ok && maybe_serialize(value.value) === raw ? value.value : opaque(raw);
}

export function rowsValue(rows: readonly Json[]): Json {
	return rows.length > 1 ? { [ROWS]: rows } : (rows[0] ?? null);
}

export function rowsOf(value: Json | undefined): readonly Json[] {
	if (value == null) {
		return [];
	}
	const rows = isRecord(value) ? value[ROWS] : null;
	return isList(rows) ? rows : [value];
}

export function isOpaque(value: Json | undefined): boolean {
	return rowsOf(value).some((row) => isRecord(row) && has(row, OPAQUE));
}

export function changedKeys(before: JsonRecord, after: JsonRecord): readonly string[] {
	return Object.keys({ ...before, ...after }).filter((key) => !same(before[key], after[key]));
}

/** Writes the keys that differ. The values were sanitized when they were planned, or were stored before. */
export function writeMeta(object: MetaObject, id: int, before: JsonRecord, after: JsonRecord): void {
	for (const key of changedKeys(before, after)) {
		if (isOpaque(after[key])) {
			continue;
		}
		const rows = rowsOf(after[key]);
		if (rows.length === 1 && rowsOf(before[key]).length <= 1) {
			asGiven(object, id, key, rows[0] ?? null, false);
			continue;
		}
		delete_metadata(object, id, wp_slash(key));
		for (const row of rows) {
			asGiven(object, id, key, row, true);
		}
	}
}

/** A key with several rows is written one row at a time, and a deletion takes all meta before the object. */
export function isMetaMidway(field: string, change: Change): boolean {
	if (field === 'meta') {
		return change.after === null;
	}
	return [change.before?.['meta'], change.after?.['meta']].some(
		(meta) =>
			isRecord(meta) &&
			Object.entries(meta).some(([key, value]) => `${field}.`.startsWith(`meta.${key}.`) && rowsOf(value).length > 1),
	);
}

/** Has the last word in `sanitize_meta`, which would otherwise run a second time, or alter what undo puts back. */
function asGiven(object: MetaObject, id: int, key: string, value: Json, add: boolean): void {
	const typed = `sanitize_${object}_meta_${key}_for_${get_object_subtype(object, id)}`;
	const hook = has_filter(typed) === false ? `sanitize_${object}_meta_${key}` : typed;
	withLastWord({ [hook]: value }, () =>
		add
			? add_metadata(object, id, wp_slash(key), wp_slash<unknown>(value))
			: update_metadata(object, id, wp_slash(key), wp_slash<unknown>(value)),
	);
}

function opaque(raw: string): Json {
	return { [OPAQUE]: hash('xxh128', raw) };
}
