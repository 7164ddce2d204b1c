/** Operations and kinds that other plugins add, as PHP arrays of the same shapes as ours. */

import { AREAS } from '../access/scopes';
import { schemaFaults } from '../schema/faults';
import type { Kind, Operation } from './operation';

const NAME = '/^[a-z][a-z0-9_]{0,39}$/D';
const OPERATION_CALLBACKS = ['plan', 'report'];
const OPTIONAL_OPERATION_CALLBACKS = ['areas', 'unavailable', 'perform'];
const KIND_CALLBACKS = ['read', 'write', 'authorize', 'hazards', 'label', 'locate', 'find', 'identify'];
const OPTIONAL_KIND_CALLBACKS = [
	'markOf',
	'findMarked',
	'handle',
	'assume',
	'isMidway',
	'settle',
	'isDiscarded',
	'irreversible',
	'review',
	'removal',
];

const REFUSALS: readonly FailureCode[] = [
	'invalid_input',
	'not_found',
	'ambiguous',
	'forbidden',
	'conflict',
	'unavailable',
	'limit_exceeded',
	'write_failed',
];

type Entry = Record<string, unknown>;

const operations = new Cell<Record<string, Operation> | null>(null);
const kinds = new Cell<Record<string, Kind> | null>(null);

export function addedOperations(): Record<string, Operation> {
	const added =
		operations.get() ?? collect<Operation>('site_plans_operations', (entry, name) => operationFaults(entry, name));
	operations.set(added);
	return added;
}

export function addedKinds(): Record<string, Kind> {
	const added = kinds.get() ?? collect<Kind>('site_plans_kinds', (entry, name) => kindFaults(entry, name));
	kinds.set(added);
	return added;
}

/** The sound entries by name. Each other one is left out and reported to its author. */
function collect<T>(filter: string, faultsOf: (entry: Entry, name: string) => readonly string[]): Record<string, T> {
	const filtered = apply_filters(filter, []);
	const entries = isRecord(filtered) ? Object.values(filtered) : filtered;
	if (!isList(entries)) {
		wp_trigger_error(filter, 'The filter must return an array.');
		return {};
	}
	let added: Record<string, T> = {};
	for (const item of entries) {
		const entry = isRecord(item) ? item : {};
		const given = entry['name'];
		const name = typeof given === 'string' ? given : '';
		const faults = [
			...(Regex.test(NAME, name) ? [] : ['name must be up to 40 lowercase letters, digits and underscores']),
			...(has(added, name) ? ['name is added twice'] : []),
			...faultsOf(entry, name),
		];
		const guarded: unknown = withFailures(entry);
		if (isSound<T>(guarded, faults)) {
			added = { ...added, [name]: guarded };
		} else {
			wp_trigger_error(filter, `"${name}" was left out: ${faults.join('; ')}.`);
		}
	}
	return added;
}

function isSound<T>(_entry: unknown, faults: readonly string[]): _entry is T {
	return faults.length === 0;
}

function operationFaults(entry: Entry, name: string): readonly string[] {
	return [
		...(Catalog.operation(name) === null ? [] : ['name belongs to a built-in operation']),
		...(typeof entry['description'] === 'string' ? [] : ['description must be text']),
		...(has(entry, 'area') && entry['area'] == null ? [] : areaFaults(entry)),
		...schemaFaults(entry['arguments'], 'arguments'),
		...schemaFaults(entry['result'], 'result'),
		...(isRecord(entry['example']) ? [] : ['example must be an array of arguments']),
		...(has(entry, 'internal') ? ['internal is for built-in operations'] : []),
		...callbackFaults(entry, OPERATION_CALLBACKS, OPTIONAL_OPERATION_CALLBACKS),
	];
}

function kindFaults(entry: Entry, name: string): readonly string[] {
	return [
		...(Catalog.kindNames().includes(name) ? ['name belongs to a built-in kind'] : []),
		...areaFaults(entry),
		...callbackFaults(entry, KIND_CALLBACKS, OPTIONAL_KIND_CALLBACKS),
	];
}

function areaFaults(entry: Entry): readonly string[] {
	return in_array(entry['area'], AREAS, true) ? [] : [`area must be one of ${AREAS.join(', ')}`];
}

function callbackFaults(entry: Entry, required: readonly string[], optional: readonly string[]): readonly string[] {
	return [...required, ...optional.filter((name) => entry[name] != null)]
		.filter((name) => !is_callable(entry[name]))
		.map((name) => `${name} must be callable`);
}

/** The entry with callbacks that may refuse in WordPress's way, by returning a `WP_Error`. */
function withFailures(entry: Entry): Entry {
	let guarded = entry;
	for (const name of [
		...OPERATION_CALLBACKS,
		...OPTIONAL_OPERATION_CALLBACKS,
		...KIND_CALLBACKS,
		...OPTIONAL_KIND_CALLBACKS,
	]) {
		const callback = entry[name];
		if (is_callable(callback)) {
			guarded = {
				...guarded,
				[name]: (...values: readonly unknown[]) => unlessRefused(name, call_user_func_array(callback, values)),
			};
		}
	}
	return guarded;
}

function unlessRefused(callback: string, result: unknown): unknown {
	// A permission callback that answers false must not pass for consent.
	if (callback === 'authorize' && result === false) {
		fail('forbidden', 'This user may not make this change. Connect as one who may.');
	}
	if (result instanceof WP_Error) {
		const code = `${result.get_error_code()}`;
		fail(REFUSALS.find((known) => known === code) ?? 'invalid_input', result.get_error_message());
	}
	return result;
}
