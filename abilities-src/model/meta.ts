/** A field as registered meta. The REST API and plans both validate against its schema. */

import type { Field } from './definitions';

const DAY =
	'\\d{4}-((0[1-9]|1[0-2])-(0[1-9]|1\\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|(\\d\\d(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29';
const ADDRESS = '(https?://|mailto:|tel:)[^\\s<>"]+|/[^\\s<>"]*';
/** Unlike `$`, it allows no final newline. */
const END = '(?![\\s\\S])';

export function isDay(text: string): boolean {
	return Regex.test(`#^(${DAY})${END}#`, text);
}

export function metaArguments(field: Field): Record<string, unknown> {
	const schema = valueSchema(field);
	return {
		type: schema.type,
		label: field.label,
		description: schema.description ?? '',
		single: true,
		// WordPress gives an unset number as 0, which the block editor would then save.
		show_in_rest:
			field.type === 'number'
				? { schema: { ...schema, default: '' }, prepare_callback: (value: unknown) => numberOrNull(value) }
				: { schema },
	};
}

/** Whether a value, as the database holds it, is one of this field's. */
export function fits(field: Field, stored: string): boolean {
	switch (field.type) {
		case 'number':
			return stored === '' || is_numeric(stored);
		case 'boolean':
			return ['', '0', '1'].includes(stored);
		default:
			return rest_validate_value_from_schema(stored, valueSchema(field)) === true;
	}
}

function valueSchema(field: Field): JsonSchema {
	switch (field.type) {
		case 'number':
			return { type: 'number' };
		case 'boolean':
			return { type: 'boolean' };
		case 'date':
			return { type: 'string', description: 'A real date, as YYYY-MM-DD.', pattern: `^(${DAY})?${END}` };
		case 'url':
			return {
				type: 'string',
				description: 'An address that starts with https://, http://, mailto:, tel: or /.',
				pattern: `^(${ADDRESS})?${END}`,
			};
		case 'choice':
			return { type: 'string', enum: [...field.choices.map((choice) => choice.value), ''] };
		default:
			return { type: 'string' };
	}
}

function numberOrNull(value: unknown): number | null {
	return (typeof value === 'string' || typeof value === 'number') && is_numeric(value) ? floatval(value) : null;
}
