/** The part of JSON Schema that the generator derives and the decoder interprets. */
interface JsonSchema {
	readonly type?: 'string' | 'integer' | 'number' | 'boolean' | 'array' | 'object' | 'null';
	readonly description?: string;
	readonly enum?: readonly Json[];
	readonly default?: Json;
	readonly anyOf?: readonly JsonSchema[];
	readonly properties?: Record<string, JsonSchema>;
	readonly required?: readonly string[];
	readonly additionalProperties?: boolean | JsonSchema;
	readonly items?: JsonSchema;
	readonly minItems?: number;
	readonly maxItems?: number;
	readonly minLength?: number;
	readonly maxLength?: number;
	readonly pattern?: string;
	readonly minimum?: number;
	readonly maximum?: number;
	/** Marks an `Unchecked` value. Never published. */
	readonly unchecked?: boolean;
}

/** A schema that remembers, for the type checker alone, which type it describes. */
interface Schema<T> extends JsonSchema {
	readonly __describes?: T;
}

/** The schema of `T`, derived at build time from the type and its JSDoc. */
declare function schemaOf<T>(): Schema<T>;

/**
 * An input that is published with the schema of `T`, but reaches its handler as it was sent,
 * because the handler reports on its faults rather than refusing it.
 */
interface Unchecked<T> {
	readonly __published?: T;
}
