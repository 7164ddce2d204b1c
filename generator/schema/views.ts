/** One derived schema serves three readers: the decoder, a client that sends input, and one that reads output. */

import { type JsonSchema, mapSchema, without } from './json-schema';

export function forDecoder(schema: JsonSchema): JsonSchema {
	return mapSchema(schema, (part) => (part.unchecked ? { unchecked: true } : without(part, 'enumOf')));
}

/** `operations` becomes, as the same array, the `enum` of each `@enumOf operations`. */
export function publishedInput(schema: JsonSchema, operations: readonly string[]): JsonSchema {
	return mapSchema(schema, (part) => ({
		...without(part, 'unchecked', 'enumOf'),
		...(part.enumOf && operations.length > 0 && { enum: operations }),
	}));
}

/**
 * Clients refuse a result that fails its schema, when the write is already done. So an output's schema
 * promises shapes only: no limits, which stored data may predate, and room for later fields.
 */
export function publishedOutput(schema: JsonSchema): JsonSchema {
	return mapSchema(schema, (part) => {
		const shape = without(part, 'unchecked', 'enumOf', 'default', 'pattern', 'minimum', 'maximum');
		const unlimited = without(shape, 'minLength', 'maxLength', 'minItems', 'maxItems');
		return part.additionalProperties === false ? without(unlimited, 'additionalProperties') : unlimited;
	});
}
