/** What all kinds that are stored as definitions have in common. */

import type { Change, Intent, Kind, Search, Selector, Site, State } from '../engine/operation';
import { forgetAutoloaded } from './autoloaded';
import { plannedDefinitions, readDefinition, readDefinitions, writeDefinition, type Shelf } from './definitions';

export interface Definitions {
	readonly shelf: Shelf;
	/** For people, such as `post type`. */
	readonly noun: string;
	/** What a user needs to read or change one. */
	readonly capability: string;
	/** The fields that `find` shows and that `search` looks in. One named like a selector, such as `status`, is a filter too. */
	readonly summary: readonly string[];
	/** For a kind whose keys clients may shorten: whether `given` names this key. */
	readonly answersTo?: (key: string, given: string) => boolean;
}

/** Spread it into a kind, beside `name`, `area` and whatever the kind does in its own way. */
export function definitionKind(definitions: Definitions): Omit<Kind, 'name' | 'area'> {
	const { shelf, noun } = definitions;
	return {
		read: (key) => readDefinition<State>(shelf, key),
		write: (change, mark) => {
			writeDefinition(shelf, change.key, change.after, mark);
			return change.key;
		},
		settle: () => {
			if (shelf.autoload) {
				forgetAutoloaded(shelf.kind);
			}
		},
		authorize: () => requireCapability(definitions),
		hazards: (change) =>
			change.before !== null && change.after === null
				? [{ risk: 'destructive', reason: `Removes the ${noun} "${change.key}".` }]
				: [],
		label: (key) => `${noun} "${key}"`,
		locate: (selector, site) =>
			chosenKey(definitions, selector, site) ??
			fail(
				'not_found',
				`There is no ${noun} "${selector.key ?? ''}". List them with find, kind "${shelf.kind}".`,
				'key',
			),
		find: (search) => findDefinitions(definitions, search),
		identify: (key) => ({ key }),
		removal: (selector, site) => definitionRemoval(definitions, selector, site),
	};
}

export function definitionRemoval(definitions: Definitions, selector: Selector, site: Site): Intent {
	const key = chosenKey(definitions, selector, site) ?? selector.key ?? '';
	return { changes: [definitionChange(definitions.shelf, key, null, site)] };
}

/** The change that gives a definition this state, or with null removes it. */
export function definitionChange(shelf: Shelf, key: string, after: State | null, site: Site): Change {
	return { kind: shelf.kind, key, before: site.read(shelf.kind, key), after };
}

export interface KeyResult {
	readonly key: string;
}

/** The result of a step that saves one definition. */
export function reportKey(changes: readonly Change[]): KeyResult {
	return { key: changes[0]?.key ?? '' };
}

function requireCapability({ capability, noun }: Definitions): void {
	if (!current_user_can(capability)) {
		fail('forbidden', `A ${noun} needs the ${capability} capability. Connect as a user who has it.`);
	}
}

function chosenKey(definitions: Definitions, selector: Selector, site: Site): string | null {
	const { shelf, noun } = definitions;
	if (selector.key === undefined) {
		fail('invalid_input', `A ${noun} is chosen by its key. Give "key".`, 'key');
	}
	const keys = choose(definitions, plannedDefinitions<State>(shelf, site), selector).map((entry) => entry[0]);
	if (keys.length > 1) {
		fail(
			'ambiguous',
			`"${selector.key}" fits more than one ${noun}: ${keys.join(', ')}. Give one of these as the key.`,
			'key',
		);
	}
	return keys[0] ?? null;
}

function findDefinitions(definitions: Definitions, search: Search): readonly JsonRecord[] {
	const words = Regex.split('/\\s+/u', search.search ?? '').filter((word) => word !== '');
	return choose(definitions, readDefinitions<State>(definitions.shelf), search)
		.filter(
			(entry) =>
				search.contains === undefined || textsOf(entry[1]).some((text) => text.includes(search.contains ?? '')),
		)
		.map((entry): JsonRecord => ({
			key: entry[0],
			...Object.fromEntries(Object.entries(entry[1]).filter((field) => definitions.summary.includes(field[0]))),
		}))
		.filter((row) => words.every((word) => Regex.test(`/${preg_quote(word, '/')}/iu`, textsOf(row).join(' '))))
		.slice(search.offset, search.offset + search.limit);
}

function choose(
	definitions: Definitions,
	all: Record<string, State>,
	selector: Selector,
): readonly (readonly [string, State])[] {
	requireCapability(definitions);
	const { id, key, slug, post_type, taxonomy, parent, type, status } = selector;
	const selected: JsonRecord = { id, slug, post_type, taxonomy, parent, type, status };
	const filters = Object.entries(selected).filter((filter) => filter[1] != null);
	for (const [name] of filters) {
		if (!definitions.summary.includes(name)) {
			fail('invalid_input', `A ${definitions.noun} is not chosen by "${name}". Give "key".`, name);
		}
	}
	const answersTo = definitions.answersTo ?? ((): boolean => false);
	return Object.entries(all).filter(
		(entry) =>
			(key === undefined || entry[0] === key || answersTo(entry[0], key)) &&
			filters.every((filter) => JsonText.encode(entry[1][filter[0]]) === JsonText.encode(filter[1])),
	);
}

export function textsOf(value: Json | undefined): readonly string[] {
	if (typeof value === 'string') {
		return [value];
	}
	if (isList(value)) {
		return value.flatMap((item) => textsOf(item));
	}
	return isRecord(value) ? Object.values(value).flatMap((item) => textsOf(item)) : [];
}
