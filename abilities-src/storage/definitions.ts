/** Keyed JSON definitions: the content model, queries, facets, forms and named CSS. Reads here bypass every cache. */

import type { Site, State } from '../engine/operation';
import { forgetAutoloaded, optionOf } from './autoloaded';
import { execute, intOf, placeholders, selectRow, selectRows, table, textOf, type Row } from './sql';

/** Where the definitions of one kind are kept. */
export interface Shelf {
	readonly kind: string;
	/** In an autoloaded option, for what every request needs, rather than in the table. */
	readonly autoload: boolean;
}

/** A definition in the table, with who created it and under what creation mark. */
export interface DefinitionRow<T> {
	readonly id: int;
	readonly key: string;
	readonly state: T;
	readonly userId: int;
	readonly mark: string;
}

/** A state that the engine hands back, with the type that it was saved from. */
export function typed<T>(state: State): T {
	return JsonText.restore<T>(JsonText.encode(state));
}

export function readDefinition<T>(shelf: Shelf, key: string): T | null {
	return shelf.autoload
		? (readDefinitions<T>(shelf)[key] ?? null)
		: (definitionRows<T>(shelf.kind, [key])[0]?.state ?? null);
}

/** All of a kind, by key, in the order of their keys. */
export function readDefinitions<T>(shelf: Shelf): Record<string, T> {
	if (!shelf.autoload) {
		return Object.fromEntries(
			definitionRows<T>(shelf.kind, null).map((row): readonly [string, T] => [row.key, row.state]),
		);
	}
	const row = selectRow(`SELECT option_value FROM ${$wpdb.options} WHERE option_name = %s`, [optionOf(shelf.kind)]);
	return row === null ? {} : JsonText.restore<Record<string, T>>(textOf(row, 'option_value'));
}

/** The table's rows with these keys, or with null all of the kind, in one query. */
export function definitionRows<T>(kind: string, keys: readonly string[] | null): readonly DefinitionRow<T>[] {
	if (keys !== null && keys.length === 0) {
		return [];
	}
	const named = keys === null ? '' : ` AND name IN (${placeholders(keys.length, '%s')})`;
	const rows = selectRows(`SELECT * FROM ${table('definitions')} WHERE kind = %s${named} ORDER BY name`, [
		kind,
		...(keys ?? []),
	]);
	// The column's collation ignores case.
	return rows.map((row) => fromRow<T>(row)).filter((row) => keys === null || keys.includes(row.key));
}

/** One definition as a step will find it. */
export function plannedDefinition<T>(shelf: Shelf, key: string, site: Site): T | null {
	const state = site.read(shelf.kind, key);
	return state === null ? null : typed<T>(state);
}

/** All of a kind as a step will find them. */
export function plannedDefinitions<T>(shelf: Shelf, site: Site): Record<string, T> {
	let all = readDefinitions<T>(shelf);
	for (const { key, state } of site.planned(shelf.kind)) {
		all = state === null ? omit(all, [key]) : { ...all, [key]: typed<T>(state) };
	}
	return all;
}

/** Stores a definition, or with null removes it, in one SQL write. The caller holds the site's lock. */
export function writeDefinition(shelf: Shelf, key: string, state: State | null, mark: string): void {
	if (shelf.autoload) {
		writeOption(shelf, key, state);
	} else {
		writeRow(shelf, key, state, mark);
	}
}

function writeRow(shelf: Shelf, key: string, state: State | null, mark: string): void {
	const name = table('definitions');
	if (state === null) {
		execute(`DELETE FROM ${name} WHERE kind = %s AND name = %s`, [shelf.kind, key]);
	} else if (readDefinition<State>(shelf, key) === null) {
		execute(`INSERT INTO ${name} (kind, name, state, user_id, mark) VALUES (%s, %s, %s, %d, %s)`, [
			shelf.kind,
			key,
			JsonText.encode(state),
			get_current_user_id(),
			mark,
		]);
	} else {
		execute(`UPDATE ${name} SET state = %s WHERE kind = %s AND name = %s`, [JsonText.encode(state), shelf.kind, key]);
	}
}

function writeOption(shelf: Shelf, key: string, state: State | null): void {
	const stored = readDefinitions<State>(shelf);
	const entries = Object.entries(state === null ? omit(stored, [key]) : { ...stored, [key]: state });
	// WordPress skips a write that equals its cached copy, which may be stale.
	forgetAutoloaded(shelf.kind);
	if (entries.length === 0) {
		delete_option(optionOf(shelf.kind));
	} else {
		update_option(
			optionOf(shelf.kind),
			JsonText.encode(Object.fromEntries(entries.toSorted((a, b) => strcmp(a[0], b[0])))),
			true,
		);
	}
}

function fromRow<T>(row: Row): DefinitionRow<T> {
	return {
		id: intOf(row, 'id'),
		key: textOf(row, 'name'),
		state: JsonText.restore<T>(textOf(row, 'state')),
		userId: intOf(row, 'user_id'),
		mark: textOf(row, 'mark'),
	};
}
