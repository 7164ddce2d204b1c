/** A facet on one page: what the visitor chose, and which items that leaves. */

import type { Field } from '../model/definitions';
import { isDay } from '../model/meta';
import { given, type Address, type Parameters } from './address';
import type { Facet } from './definitions';
import { comparing } from './filters';
import { common, idsOf, itemsFound, type Items } from './items';
import { fieldOptions, termOptions, type Option } from './options';

/** A box to type in. */
export interface Box {
	readonly name: string;
	readonly type: 'search' | 'number' | 'date';
	readonly value: string;
}

export interface LiveFacet {
	readonly key: string;
	readonly facet: Facet;
	/** What the visitor chose, as a link must repeat it. */
	readonly chosen: Parameters;
	/** Null while nothing is chosen. */
	readonly ids: IdSet | null;
	/** For checkboxes and a select: the control's name, and its options. */
	readonly name: string;
	readonly options: readonly Option[];
	/** One for a search, and two for a range. */
	readonly boxes: readonly Box[];
}

/** Whether the post type has what the facet filters by, of a type that suits it. */
export function suits(facet: Facet, postType: string, fields: Record<string, Field>): boolean {
	if (facet.taxonomy !== null) {
		return publicTaxonomies(postType).includes(facet.taxonomy);
	}
	const field = facet.field === null ? undefined : fields[facet.field];
	return field === undefined ? facet.field === null : suitsField(facet, field);
}

export function suitsField(facet: Facet, field: Field): boolean {
	if (facet.type === 'range') {
		return field.type === 'number' || field.type === 'date';
	}
	return facet.type !== 'search' || field.type === 'text';
}

export function publicTaxonomies(postType: string): readonly string[] {
	return get_object_taxonomies(postType).filter((taxonomy) => is_taxonomy_viewable(taxonomy));
}

export function liveFacet(key: string, facet: Facet, items: Items, address: Address): LiveFacet {
	const idle: LiveFacet = { key, facet, chosen: [], ids: null, name: '', options: [], boxes: [] };
	switch (facet.type) {
		case 'search':
			return search(idle, items, address.parameter(key));
		case 'range':
			return range(idle, items, address.parameter(`${key}_min`), address.parameter(`${key}_max`));
		default:
			return choice(idle, items, address.parameter(key));
	}
}

function search(live: LiveFacet, items: Items, name: string): LiveFacet {
	const words = trim(given(name)[0] ?? '');
	const boxes: readonly Box[] = [{ name, type: 'search', value: words }];
	if (words === '') {
		return { ...live, boxes };
	}
	const field = live.facet.field;
	// Phones type a curly apostrophe, and WordPress shows one where a straight one is stored.
	const spellings = array_values(array_unique([words, str_replace('’', "'", words), str_replace("'", '’', words)]));
	const pattern = `/${spellings.map((spelling) => preg_quote(remove_accents(spelling), '/')).join('|')}/iu`;
	const ids =
		field === null
			? itemsFound(items, spellings)
			: idsOf(items.groups('field', field).filter((group) => Regex.test(pattern, remove_accents(group[0]))));
	return { ...live, boxes, chosen: [[name, words]], ids };
}

function range(live: LiveFacet, items: Items, lowName: string, highName: string): LiveFacet {
	const field = live.facet.field ?? '';
	const type = items.fields[field]?.type === 'date' ? 'date' : 'number';
	const boxes = [lowName, highName].map((name): Box => {
		const text = trim(given(name)[0] ?? '');
		const isValid = type === 'date' ? isDay(text) : is_numeric(text) && is_finite(floatval(text));
		return { name, type, value: isValid ? text : '' };
	});
	const filled = boxes.filter((box) => box.value !== '');
	const sets = filled.map((box) =>
		comparing(items, field, box.name === lowName ? '>=' : '<=', type === 'date' ? box.value : floatval(box.value)),
	);
	const first = sets[0];
	return {
		...live,
		boxes,
		chosen: filled.map((box): readonly [string, string] => [box.name, box.value]),
		ids: first === undefined ? null : common(first, sets.slice(1)),
	};
}

function choice(live: LiveFacet, items: Items, parameter: string): LiveFacet {
	const { taxonomy, type } = live.facet;
	const key = live.facet.field ?? '';
	const field = items.fields[key];
	const options: readonly Option[] =
		field === undefined ? termOptions(items, taxonomy ?? '') : fieldOptions(items, key, field);
	const sent = given(parameter);
	const known = options.filter((option) => sent.includes(option.value));
	const picked = type === 'select' ? known.slice(0, 1) : known;
	const name = type === 'select' ? parameter : `${parameter}[]`;
	return {
		...live,
		name,
		options,
		chosen: picked.map((option): readonly [string, string] => [name, option.value]),
		ids: picked.length === 0 ? null : array_flip(picked.flatMap((option) => array_keys(option.ids))),
	};
}
