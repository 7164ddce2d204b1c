import type { JsonSchema } from '../../generator/schema/json-schema';

const NAMES = ['a', 'title', 'Crème', '7', 'id'];
const TEXTS = ['', 'a', 'abc', '4', '007', 'true', '𠮷𠮷', '٣', 'a\n', '[1]', '{"a":1}', 'a~b'];
const NUMBERS = [0, 1, -1, 2, 4, 7, 1.5, -0.25, 1e9];
const PATTERNS = ['^[a-z]+$', '^\\d+$', '~', '^.{2}$', '^\\w*$'];

/** Schemas and values from a seed, so that a failure can be run again. */
export class Random {
	constructor(private state: number) {}

	schema(depth: number, unions = true): JsonSchema {
		const inner = () => this.schema(depth - 1, unions);
		const scalars: (() => JsonSchema)[] = [
			() => ({ type: 'string', ...this.some({ minLength: 1, maxLength: 2, pattern: this.pick(PATTERNS) }) }),
			() => ({ type: 'string', enum: [...new Set(this.list(() => this.pick(TEXTS), 1))] }),
			() => ({ type: this.pick(['integer', 'number'] as const), ...this.some({ minimum: 0, maximum: 4 }) }),
			() => ({ type: 'integer', enum: [1, 4] }),
			() => ({ type: 'boolean' }),
		];
		const containers: (() => JsonSchema)[] = [
			() => ({ type: 'array', items: inner(), ...this.some({ minItems: 1, maxItems: 2 }) }),
			() => ({ type: 'object', additionalProperties: inner() }),
			() => {
				const names = NAMES.filter(() => this.below(2) === 0);
				const properties = Object.fromEntries(names.map((name) => [name, inner()]));
				return {
					type: 'object',
					properties,
					required: names.filter(() => this.below(2) === 0),
					additionalProperties: false,
				};
			},
		];
		const open: (() => JsonSchema)[] = [
			() => ({ anyOf: [inner(), inner()] }),
			() => ({ anyOf: [inner(), { type: 'null' }] }),
			() => ({}),
		];
		return this.pick(
			depth === 0 ? scalars : [...scalars.slice(0, 1), ...containers, ...containers, ...(unions ? open : [])],
		)();
	}

	/** A value of roughly the schema's shape. One part in `odds` is anything at all. */
	value(schema: JsonSchema, odds: number): unknown {
		if (this.below(odds) === 0) {
			return this.pick([null, true, this.pick(TEXTS), this.pick(NUMBERS), [this.pick(NUMBERS)], { stray: null }]);
		}
		const inner = (part: JsonSchema) => this.value(part, odds);
		if (schema.anyOf) {
			return inner(this.pick(schema.anyOf));
		}
		switch (schema.type) {
			case 'string':
				return this.pick(schema.enum ?? TEXTS);
			case 'integer':
			case 'number':
				return this.pick(schema.enum ?? NUMBERS);
			case 'boolean':
				return this.below(2) === 0;
			case 'array':
				return this.list(() => inner(schema.items ?? {}), 0);
			case 'object': {
				const parts = schema.properties ?? { a: schema.additionalProperties as JsonSchema };
				const named = Object.entries(parts).filter(
					([name]) => this.below(schema.required?.includes(name) ? odds : 2) > 0,
				);
				return Object.fromEntries(named.map(([name, part]) => [name, inner(part)]));
			}
			default:
				return schema.type === 'null' ? null : this.pick([1, 'a', [null], { a: [1] }]);
		}
	}

	below(limit: number): number {
		this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
		return Math.floor((this.state / 2 ** 32) * limit);
	}

	private pick<T>(items: readonly T[]): T {
		return items[this.below(items.length)];
	}

	private list<T>(item: () => T, least: number): T[] {
		return Array.from({ length: least + this.below(4) }, item);
	}

	private some<T extends object>(keywords: T): Partial<T> {
		return Object.fromEntries(Object.entries(keywords).filter(() => this.below(4) === 0)) as Partial<T>;
	}
}
