/** The part of JSON Schema that types are turned into. */
export interface JsonSchema {
	type?: 'string' | 'integer' | 'number' | 'boolean' | 'array' | 'object' | 'null';
	description?: string;
	enum?: readonly unknown[];
	default?: unknown;
	anyOf?: JsonSchema[];
	properties?: Record<string, JsonSchema>;
	required?: string[];
	additionalProperties?: boolean | JsonSchema;
	items?: JsonSchema;
	minItems?: number;
	maxItems?: number;
	minLength?: number;
	maxLength?: number;
	pattern?: string;
	minimum?: number;
	maximum?: number;
	/** From `Unchecked<T>`: published as it is, and not read by the decoder. */
	unchecked?: boolean;
	/** From `@enumOf operations`: published with the operations' names as its choices. */
	enumOf?: 'operations';
}

/** Never `{}`, which PHP would publish as `[]`. */
export const FREE_FORM: JsonSchema = { description: 'Any JSON.' };

/** A copy with `change` applied to every schema in it, innermost first. */
export function mapSchema(schema: JsonSchema, change: (schema: JsonSchema) => JsonSchema): JsonSchema {
	const inner = (child: JsonSchema) => mapSchema(child, change);
	const { anyOf, items, properties, additionalProperties } = schema;
	return change({
		...schema,
		...(anyOf && { anyOf: anyOf.map(inner) }),
		...(items && { items: inner(items) }),
		...(properties && {
			properties: Object.fromEntries(Object.entries(properties).map(([name, child]) => [name, inner(child)])),
		}),
		...(typeof additionalProperties === 'object' && { additionalProperties: inner(additionalProperties) }),
	});
}

export function without(schema: JsonSchema, ...keywords: (keyof JsonSchema)[]): JsonSchema {
	return Object.fromEntries(Object.entries(schema).filter(([key]) => !keywords.includes(key as keyof JsonSchema)));
}
