/** Checks a schema that another plugin wrote: a keyword that the decoder does not know would let bad input through. */

const TYPES = ['string', 'integer', 'number', 'boolean', 'array', 'object', 'null'];
const NOTES = ['description', 'title', 'default', 'examples'];
const BOUNDS = ['minItems', 'maxItems', 'minLength', 'maxLength', 'minimum', 'maximum'];

/** A phrase for each thing that the decoder could not interpret. */
export function schemaFaults(schema: unknown, path: string): readonly string[] {
	if (!isRecord(schema)) {
		return [`${path} must be a JSON Schema, as an array`];
	}
	const faults = Object.entries(omit(schema, NOTES)).flatMap(([keyword, value]) =>
		keywordFaults(keyword, value, `${path}.${keyword}`),
	);
	const typed = Object.keys(omit(schema, [...NOTES, has(schema, 'anyOf') ? 'anyOf' : 'enum']));
	if (has(schema, 'anyOf') && typed.length > 0) {
		return [...faults, `${path} must hold ${typed.join(', ')} inside the branches of its anyOf`];
	}
	return typed.length > 0 && !has(schema, 'type') ? [...faults, `${path} needs a type`] : faults;
}

function keywordFaults(keyword: string, value: unknown, path: string): readonly string[] {
	const unless = (holds: boolean, wanted: string): readonly string[] => (holds ? [] : [`${path} must be ${wanted}`]);
	switch (keyword) {
		case 'type':
			return unless(
				typeof value === 'string' && TYPES.includes(value),
				`one of ${TYPES.join(', ')} (use anyOf for several)`,
			);
		case 'pattern':
			return unless(typeof value === 'string', 'text');
		case 'enum':
			return unless(isList(value), 'a list');
		case 'required':
			return unless(isList(value) && value.every((name) => typeof name === 'string'), 'a list of names');
		case 'items':
			return schemaFaults(value, path);
		case 'additionalProperties':
			return typeof value === 'boolean' ? [] : schemaFaults(value, path);
		case 'anyOf':
			return isList(value)
				? value.flatMap((branch, index) => schemaFaults(branch, `${path}[${index}]`))
				: unless(false, 'a list');
		case 'properties':
			return isRecord(value)
				? Object.entries(value).flatMap(([name, property]) => schemaFaults(property, `${path}.${name}`))
				: unless(false, 'an array of schemas by name');
		default:
			return BOUNDS.includes(keyword)
				? unless(typeof value === 'number', 'a number')
				: [`${path} is not a supported keyword`];
	}
}
