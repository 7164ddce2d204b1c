import { describe, expect, test } from '@jest/globals';
import { fixtureProject } from '../fixture-project';
import { checkerWithIntegers } from './checker';
import { deriveSchema } from './derive';
import { FREE_FORM } from './json-schema';
import { forDecoder, publishedInput, publishedOutput } from './views';

/** The schema of `T`, which the source declares. */
function schemaOf(source: string) {
	const project = fixtureProject({ 'subject.ts': `${source}\nexport type Subject = T;` });
	const node = project.getSourceFileOrThrow('subject.ts').getTypeAliasOrThrow('Subject').getTypeNodeOrThrow();
	return deriveSchema(checkerWithIntegers(project), node.compilerNode);
}

const property = (declaration: string, before = '') =>
	schemaOf(`${before}\ninterface T {\n${declaration}\n}`).properties?.a;

describe('A type', () => {
	test('gives a closed object, with descriptions, limits and defaults from its JSDoc', () => {
		expect(
			schemaOf(`interface T {
				/**
				 * The page's
				 * slug.
				 * @minLength 1
				 * @pattern ^[a-z]+$
				 */
				slug: string;
				/** @default 10
				 * @maximum 50 */
				size?: int;
			}`),
		).toEqual({
			type: 'object',
			properties: {
				slug: { type: 'string', minLength: 1, pattern: '^[a-z]+$', description: "The page's slug." },
				size: { type: 'integer', default: 10, maximum: 50 },
			},
			required: ['slug'],
			additionalProperties: false,
		});
	});

	test('keeps int apart from number through generics, mapped types and unions', () => {
		const { properties } = schemaOf(`
			interface Box<V> { a: readonly V[]; b: number; c: V | null; d: string }
			type T = Partial<Omit<Box<int>, 'd'>>;`);
		expect(properties).toEqual({
			a: { type: 'array', items: { type: 'integer' } },
			b: { type: 'number' },
			c: { anyOf: [{ type: 'integer' }, { type: 'null' }] },
		});
	});

	test('lists choices in the order in which they are written', () => {
		expect(
			property('a: Status | boolean', `type Early = 'draft'; type Status = 'publish' | 'draft' | 'future';`),
		).toEqual({
			anyOf: [{ type: 'boolean' }, { type: 'string', enum: ['publish', 'draft', 'future'] }],
		});
	});

	test('is free-form where it is Json or unknown, optional or not', () => {
		expect(schemaOf('interface T { a?: Json; b: unknown; c: JsonRecord; d: Record<string, int> }').properties).toEqual({
			a: FREE_FORM,
			b: FREE_FORM,
			c: { type: 'object' },
			d: { type: 'object', additionalProperties: { type: 'integer' } },
		});
	});

	test('puts a limit on the branch or the items that it suits, from an alias too', () => {
		expect(
			property('/** @minimum 1 */ a: readonly (int | Slug)[]', '/** @maxLength 20 */ type Slug = string;'),
		).toEqual({
			type: 'array',
			items: {
				anyOf: [
					{ type: 'integer', minimum: 1 },
					{ type: 'string', maxLength: 20 },
				],
			},
		});
	});

	test('that nests itself is unrolled to its @depth', () => {
		const first = schemaOf('interface T {\n/** @depth 2 */\nchildren?: readonly T[] }');
		expect(first.properties?.children.items?.properties?.children).toMatchObject({ type: 'array', maxItems: 0 });
	});

	test('with no properties has no empty list of them', () => {
		expect(schemaOf('type T = {};')).toEqual({ type: 'object', additionalProperties: false });
	});

	test.each([
		['interface T { next?: T }', 'T holds itself. Put "@depth N"'],
		['interface T { a: () => void }', 'has no JSON Schema'],
		['interface T { a: [int, string] }', 'has no JSON Schema'],
		['interface T {\n/** @maximun 3 */\na: int }', '@maximun means nothing in a schema'],
		['interface T {\n/** @maximum three */\na: int }', '@maximum cannot be "three"'],
		['interface T {\n/** @maxItems 3 */\na: string }', '@maxItems applies to array'],
	])('such as %s is refused', (source, message) => {
		expect(() => schemaOf(source)).toThrow(message);
	});
});

describe('A schema', () => {
	const source = `interface Step {\n/** @enumOf operations\n@maxLength 9 */\ntool: string }\ninterface T { step: Step; plan: Unchecked<Step> }`;

	test('hides an Unchecked value and the list of operations from the decoder', () => {
		expect(forDecoder(schemaOf(source)).properties).toEqual({
			step: expect.objectContaining({ properties: { tool: { type: 'string', maxLength: 9 } } }),
			plan: { unchecked: true },
		});
	});

	test('shows both to a client', () => {
		expect(publishedInput(schemaOf(source), ['save_content']).properties?.plan).toEqual({
			type: 'object',
			properties: { tool: { type: 'string', maxLength: 9, enum: ['save_content'] } },
			required: ['tool'],
			additionalProperties: false,
		});
	});

	test('of an output has no limits and leaves room for later fields', () => {
		expect(publishedOutput(schemaOf(source)).properties?.step).toEqual({
			type: 'object',
			properties: { tool: { type: 'string' } },
			required: ['tool'],
		});
	});
});
