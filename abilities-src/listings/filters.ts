/** Conditions on items: a saved query's filters, and the bounds of a range. */

import type { Compare, Filter } from './definitions';
import { idsOf, type Items } from './items';
import { termOptions } from './options';

/** A filter whose taxonomy or terms are gone lets nothing through. */
export function passing(items: Items, filter: Filter): IdSet {
	if (filter.taxonomy === undefined) {
		return comparing(items, filter.field ?? '', filter.compare ?? '=', filter.value ?? '');
	}
	const wanted = filter.terms ?? [];
	return array_flip(
		termOptions(items, filter.taxonomy)
			.filter((option) => wanted.includes(option.termId))
			.flatMap((option) => array_keys(option.ids)),
	);
}

/** An item without a value is unequal to any, and neither above nor below it. An unset boolean is false. */
export function comparing(items: Items, key: string, compare: Compare, value: string | number | boolean): IdSet {
	if (compare === '!=') {
		return array_diff_key(items.all, comparing(items, key, '=', value));
	}
	const groups = items.groups('field', key);
	if (typeof value === 'boolean') {
		return comparing(items, key, value ? '=' : '!=', '1');
	}
	if (typeof value === 'number') {
		return idsOf(groups.filter((group) => is_numeric(group[0]) && holds(compare, floatval(group[0]) - value)));
	}
	if (value === '') {
		return array_diff_key(items.all, idsOf(groups));
	}
	return idsOf(groups.filter((group) => holds(compare, strcmp(group[0], value))));
}

function holds(compare: Compare, difference: number): boolean {
	return difference < 0 ? compare.includes('<') : difference > 0 ? compare.includes('>') : compare.includes('=');
}
