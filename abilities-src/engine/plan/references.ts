/** `$ref` and `$concat`: putting earlier steps' results into a step's arguments. */
import { settings } from '../../access/settings';
import type { Problem } from '../../schema/decode';
import { nearest } from '../../schema/nearest';
import { unescapeKey } from '../../schema/reserved-keys';
import { valueAt } from '../fields';

/** What a step can refer to. */
export interface Earlier {
	/** The index of every step of the plan, by ID. */
	readonly positions: Record<string, int>;
	/** Null while it is not known. */
	readonly resultAt: (position: int) => Json;
	/** The names of the fields that a step's result can have; null if they are not known. */
	readonly fieldsAt: (position: int) => readonly string[] | null;
}

export interface Resolved {
	readonly value: JsonRecord;
	readonly problems: readonly Problem[];
	/** The paths that have no value yet, faulty references included. */
	readonly open: readonly string[];
}

interface Walk {
	readonly position: int;
	readonly earlier: Earlier;
	readonly problems: Store<Problem>;
	readonly open: Store<string>;
	/** Bytes that references have added so far. */
	readonly grown: Cell<int>;
}

export function resolveReferences(args: JsonRecord, position: int, earlier: Earlier): Resolved {
	const walk = { position, earlier, problems: new Store<Problem>(), open: new Store<string>(), grown: new Cell(0) };
	return { value: resolveRecord(args, 'arguments', walk), problems: walk.problems.values(), open: walk.open.values() };
}

/** The IDs of the steps that a value refers to. */
export function referencedSteps(value: Json | undefined): readonly string[] {
	if (isList(value)) {
		return value.flatMap((item) => referencedSteps(item));
	}
	if (!isRecord(value)) {
		return [];
	}
	const reference = isOnly(value, '$ref') ? value['$ref'] : null;
	if (typeof reference === 'string') {
		return partsOf(reference).slice(0, 1);
	}
	return Object.values(value).flatMap((item) => referencedSteps(item));
}

function partsOf(reference: string): readonly string[] {
	return explode('.', str_replace(['[', ']'], ['.', ''], reference));
}

function isOnly(record: JsonRecord, key: string): boolean {
	return has(record, key) && Object.keys(record).length === 1;
}

function resolve(value: Json, path: string, walk: Walk): Json {
	if (isList(value)) {
		return value.map((item, index) => resolve(item, `${path}[${index}]`, walk));
	}
	if (!isRecord(value)) {
		return value;
	}
	if (isOnly(value, '$ref')) {
		return follow(value['$ref'] ?? null, path, walk);
	}
	return isOnly(value, '$concat') ? join(value['$concat'] ?? null, path, walk) : resolveRecord(value, path, walk);
}

function resolveRecord(record: JsonRecord, path: string, walk: Walk): JsonRecord {
	let resolved: JsonRecord = {};
	for (const [key, value] of Object.entries(record)) {
		const inner = isRecord(value) || isList(value) ? resolve(value, `${path}.${key}`, walk) : value;
		resolved = { ...resolved, [unescapeKey(key)]: inner };
	}
	return resolved;
}

function follow(reference: Json, path: string, walk: Walk): Json {
	const parts = typeof reference === 'string' ? partsOf(reference) : [];
	const id = parts[0];
	const field = parts[1];
	if (id === undefined || field === undefined) {
		return refuse(path, walk, 'A reference names a step and a field of its result, such as {"$ref": "about.id"}.');
	}
	const source = walk.earlier.positions[id];
	if (source === undefined) {
		const close = nearest(id, Object.keys(walk.earlier.positions));
		return refuse(
			path,
			walk,
			`No step has the ID "${id}". ${close === null ? 'Name an earlier step.' : `Did you mean "${close}"?`}`,
		);
	}
	if (source >= walk.position) {
		return refuse(path, walk, `Step "${id}" does not come before this one. Refer only to earlier steps.`);
	}
	const fields = walk.earlier.fieldsAt(source);
	if (fields !== null && !fields.includes(field)) {
		return refuse(path, walk, `The result of step "${id}" has no "${field}". It has: ${fields.join(', ')}.`);
	}
	const result = walk.earlier.resultAt(source);
	if (result === null) {
		return leaveOpen(path, walk);
	}
	const value = valueAt(result, parts.slice(1));
	if (value === null) {
		return refuse(path, walk, `The result of step "${id}" holds nothing at "${parts.slice(1).join('.')}".`);
	}
	walk.grown.set(walk.grown.get() + strlen(JsonText.encode(value)));
	const allowed = settings().limits.document_bytes;
	if (walk.grown.get() > allowed) {
		fail('limit_exceeded', `References add more than ${allowed} bytes to this step. Refer to shorter values.`);
	}
	return value;
}

function join(parts: Json, path: string, walk: Walk): Json {
	if (!isList(parts)) {
		return refuse(path, walk, '$concat takes a list of strings and references.');
	}
	let text = '';
	let isKnown = true;
	for (const [index, part] of parts.entries()) {
		const partPath = `${path}.$concat[${index}]`;
		const value = resolve(part, partPath, walk);
		if (typeof value === 'string' || typeof value === 'number') {
			text = `${text}${value}`;
			continue;
		}
		isKnown = false;
		if (!walk.open.has(partPath)) {
			refuse(partPath, walk, '$concat joins only text and numbers, and references to them.');
		}
	}
	return isKnown ? text : leaveOpen(path, walk);
}

function refuse(path: string, walk: Walk, message: string): null {
	walk.problems.set(path, { path, code: 'invalid_reference', message });
	return leaveOpen(path, walk);
}

function leaveOpen(path: string, walk: Walk): null {
	walk.open.set(path, path);
	return null;
}
