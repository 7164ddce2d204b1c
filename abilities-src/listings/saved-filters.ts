/** Checks a query's filters against the site, and gives each value the type of its field. A term becomes its ID, which outlasts its slug. */

import { resolveTerm } from '../content/term-lookup';
import type { Site } from '../engine/operation';
import type { Field } from '../model/definitions';
import { publicFields } from '../model/fields';
import { isDay } from '../model/meta';
import { refuseUnknown, requireOneOf } from '../model/names';
import type { Compare, Filter } from './definitions';
import { publicTaxonomies } from './facets';

export function normalFilter(filter: Filter, postType: string, site: Site, path: string): Filter {
	const { field, compare, value, taxonomy, terms } = filter;
	if (field !== undefined && value !== undefined && taxonomy === undefined && terms === undefined) {
		const fields = publicFields(postType);
		const found =
			fields[field] ??
			refuseUnknown(field, Object.keys(fields), `field of "${postType}" called`, 'save_field', `${path}.field`);
		return { field, compare: compare ?? '=', value: normalValue(found, compare ?? '=', value, path) };
	}
	if (
		taxonomy !== undefined &&
		terms !== undefined &&
		field === undefined &&
		value === undefined &&
		compare === undefined
	) {
		requireOneOf(
			taxonomy,
			publicTaxonomies(postType),
			`taxonomy of "${postType}" called`,
			'save_taxonomy',
			`${path}.taxonomy`,
		);
		return {
			taxonomy,
			terms: terms.map((term, index) => resolveTerm(taxonomy, term, `${path}.terms[${index}]`, site)),
		};
	}
	fail(
		'invalid_input',
		'A filter has "field", "compare" and "value", or else "taxonomy" and "terms". Give one of the two shapes.',
		path,
	);
}

function normalValue(
	field: Field,
	compare: Compare,
	value: string | number | boolean,
	path: string,
): string | number | boolean {
	const isEquality = compare === '=' || compare === '!=';
	if (!isEquality && field.type !== 'number' && field.type !== 'date') {
		fail('invalid_input', `A ${field.type} field has no order to compare by. Use "=" or "!=".`, `${path}.compare`);
	}
	const text = typeof value === 'string' ? value : JsonText.encode(value);
	const refuse = (expected: string): never =>
		fail('invalid_input', `"${text}" is no value of this field. Give ${expected}.`, `${path}.value`);
	if (text === '' && isEquality && field.type !== 'boolean') {
		return text;
	}
	switch (field.type) {
		case 'number':
			return is_numeric(text) && is_finite(floatval(text)) ? floatval(text) : refuse('a number');
		case 'boolean':
			return ['true', '1', 'false', '0'].includes(text) ? ['true', '1'].includes(text) : refuse('true or false');
		case 'date':
			return isDay(text) ? text : refuse('a real date, as YYYY-MM-DD');
		case 'choice': {
			const values = field.choices.map((choice) => choice.value);
			return values.includes(text) ? text : refuse(`one of ${values.join(', ')}`);
		}
		default:
			return text;
	}
}
