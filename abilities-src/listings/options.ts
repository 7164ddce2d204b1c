/** What a visitor can choose in a facet, each with its items. */

import type { Field } from '../model/definitions';
import { displayValue } from '../model/fields';
import { fits } from '../model/meta';

import { idsOf, type Items } from './items';
import { naturally } from './order';

export interface Option {
	/** As the URL has it. */
	readonly value: string;
	readonly label: string;
	/** How many ancestors a term has. */
	readonly depth: int;
	readonly ids: IdSet;
}

export interface TermOption extends Option {
	readonly termId: int;
}

/** Each term before its children, and with their items as well as its own. */
export function termOptions(items: Items, taxonomy: string): readonly TermOption[] {
	const own = Object.fromEntries(items.groups('taxonomy', taxonomy));
	const terms = naturally(items.terms(taxonomy), (term) => term.name);
	const known = array_flip(terms.map((term) => term.term_id));
	const children = new Store<Store<WP_Term>>();
	for (const term of terms) {
		const parent = has(known, `${term.parent}`) ? `${term.parent}` : '0';
		const siblings = children.get(parent) ?? new Store<WP_Term>();
		siblings.set(`${term.term_id}`, term);
		children.set(parent, siblings);
	}
	return branch(0, 0, children, own);
}

export function fieldOptions(items: Items, key: string, field: Field): readonly Option[] {
	const groups = items.groups('field', key);
	const option = (value: string, ids: IdSet): Option => ({ value, label: displayValue(field, value), depth: 0, ids });
	switch (field.type) {
		case 'boolean': {
			const ticked = idsOf(groups.filter((group) => group[0] === '1'));
			return [option('1', ticked), option('0', array_diff_key(items.all, ticked))];
		}
		case 'choice': {
			const byValue = Object.fromEntries(groups);
			return field.choices.map((choice) => option(choice.value, array_flip(byValue[choice.value] ?? [])));
		}
		default:
			// A value that only hidden items have must not be told from one that nothing has.
			return groups
				.filter((group) => fits(field, group[0]))
				.map((group) => option(group[0], array_intersect_key(array_flip(group[1]), items.all)))
				.filter((found) => count(found.ids) > 0);
	}
}

function branch(
	parent: int,
	depth: int,
	children: Store<Store<WP_Term>>,
	own: Record<string, readonly int[]>,
): readonly TermOption[] {
	return (children.get(`${parent}`)?.values() ?? []).flatMap((term) => {
		const descendants = branch(term.term_id, depth + 1, children, own);
		const ids = [term.term_id, ...descendants.map((descendant) => descendant.termId)].flatMap(
			(id) => own[`${id}`] ?? [],
		);
		return [
			{ termId: term.term_id, value: rawurldecode(term.slug), label: term.name, depth, ids: array_flip(ids) },
			...descendants,
		];
	});
}
