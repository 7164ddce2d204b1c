/** Which values a schema's `type` admits. */

export const LARGEST_EXACT_INTEGER = 9007199254740991;

export function isWhole(value: number): boolean {
	return Number.isInteger(value) && Math.abs(value) <= LARGEST_EXACT_INTEGER;
}

/** Whether the value is of the schema's type as it stands. Nothing inside it is looked at. */
export function hasType(schema: JsonSchema, value: unknown): boolean {
	if (schema.anyOf !== undefined && !schema.anyOf.some((branch) => hasType(branch, value))) {
		return false;
	}
	switch (schema.type ?? 'any') {
		case 'string':
			return typeof value === 'string';
		case 'integer':
			return typeof value === 'number' && isWhole(value);
		case 'number':
			return typeof value === 'number' && is_finite(value);
		case 'boolean':
			return typeof value === 'boolean';
		case 'array':
			return isList(value);
		case 'object':
			return isRecord(value) || value instanceof stdClass;
		case 'null':
			return value == null;
		default:
			return true;
	}
}

/** Whether the value is of the schema's type, and one of its choices if it has any. */
export function isChoice(schema: JsonSchema, value: unknown): boolean {
	if (!hasType(schema, value)) {
		return false;
	}
	const comparable = typeof value === 'number' && isWhole(value) ? intval(value) : value;
	return schema.enum === undefined || in_array(comparable, schema.enum, true);
}

/** The schema of the properties that an object's schema does not list, or null when it takes none. */
export function otherProperties(schema: JsonSchema): JsonSchema | null {
	const others = schema.additionalProperties ?? true;
	if (typeof others === 'boolean') {
		return others ? {} : null;
	}
	return others;
}

/** False when a property that tells the branches of a union apart, such as `type`, names another branch. */
export function bearsTag(branch: JsonSchema, value: unknown): boolean {
	return (
		!isRecord(value) ||
		Object.entries(branch.properties ?? {}).every(
			([name, property]) =>
				property.enum === undefined ||
				typeof value[name] !== 'string' ||
				property.type !== 'string' ||
				isChoice(property, value[name]),
		)
	);
}
