import Ajv from 'ajv/dist/2020';
import { type JsonSchema, mapSchema } from '../../generator/schema/json-schema';
import { expect, type Reply, type Site, test } from '../support';
import { Random } from './random';

interface Case {
	schema: JsonSchema;
	value: unknown;
}

const ajv = new Ajv({ strict: false, code: { optimize: false } });
const TEXT: JsonSchema = { type: 'string' };
const INTEGER: JsonSchema = { type: 'integer' };
const BOOLEAN: JsonSchema = { type: 'boolean' };
const object = (properties: Record<string, JsonSchema>, ...required: string[]): JsonSchema => ({
	type: 'object',
	properties,
	required,
	additionalProperties: false,
});

/** What the compiled decoder makes of each case, and `encoded`: what the encoder makes of that. */
function decodeAll(site: Site, cases: readonly Case[]): Promise<Reply[]> {
	return site.php(
		`return array_map(function ($case) {
			$decoded = SitePlans\\Schema\\Decode::decode($case['schema'], $case['value'], '');
			return $decoded + ['encoded' => SitePlans\\Schema\\Encode::encode($case['schema'], $decoded['value'] ?? null)];
		}, json_decode($args, true));`,
		JSON.stringify(cases),
	);
}

/** The value as PHP holds it, where `{}` is `[]`. */
const inPhp = (value: unknown) => JSON.parse(JSON.stringify(value).replaceAll('{}', '[]'));

const admittingEmptyLists = (schema: JsonSchema) =>
	mapSchema(schema, (part) =>
		part.type === 'object' && !part.required?.length ? { anyOf: [part, { enum: [[]] }] } : part,
	);

/** Every number and boolean as text, as clients that know only strings send them. */
const stringified = (value: unknown) =>
	JSON.parse(JSON.stringify(value, (_, part) => (['number', 'boolean'].includes(typeof part) ? String(part) : part)));

test('The decoder takes unchanged what Ajv takes, and returns nothing that Ajv refuses', async ({ site }) => {
	const random = new Random(1);
	const schemas = Array.from({ length: 250 }, () => random.schema(3));
	const checks = new Map(
		schemas.map((schema) => [schema, [ajv.compile(schema), ajv.compile(admittingEmptyLists(schema))]]),
	);
	const cases = schemas.flatMap((schema) =>
		Array.from({ length: 20 }, () => ({ schema, value: random.value(schema, 12) })),
	);
	const counts = { valid: 0, coerced: 0, refused: 0 };
	const disagreements = (await decodeAll(site, cases)).flatMap((result, i) => {
		const { schema, value } = cases[i];
		const [isValid, isValidInPhp] = checks.get(schema) ?? [];
		const outcome = isValid(value) ? 'valid' : result.ok ? 'coerced' : 'refused';
		counts[outcome]++;
		const agrees = {
			valid: () => result.ok && JSON.stringify(result.value) === JSON.stringify(inPhp(value)),
			coerced: () => isValidInPhp(result.value),
			refused: () => result.problems.length > 0,
		}[outcome]();
		return agrees ? [] : [JSON.stringify({ schema, value, result })];
	});
	expect(disagreements.slice(0, 3)).toEqual([]);
	expect(Math.min(...Object.values(counts)), JSON.stringify(counts)).toBeGreaterThan(40);
});

test('A value sent as text decodes, and encodes again, to the value itself', async ({ site }) => {
	const random = new Random(2);
	const clean = Array.from({ length: 400 }, () => random.schema(2, false))
		.map((schema) => ({ schema, value: random.value(schema, Infinity) }))
		.filter(({ schema, value }) => schema.type !== 'string' && ajv.validate(schema, value));
	const results = await decodeAll(
		site,
		clean.map(({ schema, value }) => ({ schema, value: JSON.stringify(stringified(value)) })),
	);
	expect(clean.length).toBeGreaterThan(100);
	expect(results.map(({ encoded }) => encoded)).toEqual(clean.map(({ value }) => value));
});

test('Each value is read in the one way that its schema allows', async ({ site }) => {
	const cases: [JsonSchema, unknown, unknown][] = [
		[BOOLEAN, 'false', false],
		[BOOLEAN, 'True', true],
		[INTEGER, '4', 4],
		[INTEGER, '4.0', 4],
		[TEXT, '00501', '00501'],
		[TEXT, 2027, '2027'],
		[TEXT, '{"a":1}', '{"a":1}'],
		[{ anyOf: [INTEGER, TEXT] }, '4', '4'],
		[{ anyOf: [INTEGER, { type: 'string', enum: ['auto'] }] }, '4', 4],
		[
			{
				anyOf: [
					{ type: 'array', items: INTEGER },
					{ type: 'array', items: TEXT },
				],
			},
			['4'],
			['4'],
		],
		[object({ title: TEXT }), '\uFEFF{\r\n"title": "{\\"a\\":1}"\r\n}\r\n', { title: '{"a":1}' }],
		[object({ id: INTEGER, title: TEXT }), { id: 1, title: null }, { id: 1 }],
		[object({ parent: { anyOf: [INTEGER, { type: 'null' }] } }), { parent: null }, { parent: null }],
		[object({ id: INTEGER, size: { type: 'integer', default: 10 } }), { id: 1 }, { id: 1 }],
		[object({ plan: { unchecked: true } }), { plan: '{broken' }, { plan: '{broken' }],
	];
	const results = await decodeAll(
		site,
		cases.map(([schema, value]) => ({ schema, value })),
	);
	expect(results.map((result) => result.value ?? result.problems)).toEqual(cases.map(([, , decoded]) => decoded));
});

test('Each problem has its path, its cause and its cure', async ({ site }) => {
	const link = object({ type: { type: 'string', enum: ['link'] }, url: TEXT, label: TEXT }, 'type', 'url', 'label');
	const page = object({ type: { type: 'string', enum: ['page'] } }, 'type');
	const menu = object({ items: { type: 'array', items: object({ title: TEXT }, 'title') } }, 'items');
	const cases: [JsonSchema, unknown, string[]][] = [
		[INTEGER, '4x', [': Must be a whole number, not "4x".']],
		[INTEGER, 1e30, [': Must be a whole number, not 1e+30.']],
		[TEXT, 1e30, [': Must be text, not 1e+30.']],
		[
			{ type: 'string', enum: ['draft', 'publish'] },
			'published',
			[': Must be one of "draft", "publish", not "published". Did you mean "publish"?'],
		],
		[{ anyOf: [{ type: 'integer', minimum: 1 }, TEXT] }, 0, [': Must be at least 1, not 0.']],
		[{ anyOf: [INTEGER, { type: 'null' }] }, [1], [': Must be a whole number or null, not a list.']],
		[
			{ anyOf: [page, link] },
			{ type: 'link' },
			['url: "url" is required. Give text.', 'label: "label" is required. Give text.'],
		],
		[menu, {}, ['items: "items" is required. Give a list.']],
		[menu, { items: null }, ['items: Must be a list, not null.']],
		[menu, JSON.stringify('{"items":[]}'), [': Must be an object, not ""{\\"items\\":[]}"".']],
		[
			menu,
			{ items: [{ title: 'Home' }, { titel: 'About' }] },
			[
				'items[1].titel: "titel" is not a known name. Did you mean "title"?',
				'items[1].title: "title" is required. Give text.',
			],
		],
	];
	const results = await decodeAll(
		site,
		cases.map(([schema, value]) => ({ schema, value })),
	);
	expect(results.map(({ problems }) => problems?.map(({ path, message }: Reply) => `${path}: ${message}`))).toEqual(
		cases.map(([, , problems]) => problems),
	);

	const flood = Object.fromEntries(Array.from({ length: 20_000 }, (_, i) => [`name${i}`, 1]));
	const [broken, flooded] = await decodeAll(site, [
		{ schema: menu, value: '{\n"items": [1,]}' },
		{ schema: menu, value: flood },
	]);
	expect(broken.problems[0].message).toContain('not valid JSON: line 2');
	expect(flooded.problems).toHaveLength(500);
});

test('Output takes the shape of its schema', async ({ site }) => {
	const schema = object(
		{
			meta: { type: 'object' },
			keyed: { type: 'object' },
			note: TEXT,
			next: { anyOf: [INTEGER, { type: 'null' }] },
			data: {},
		},
		'next',
	);
	const value = { meta: {}, keyed: { 0: 'a' }, note: null, secret: 'x', data: [{ parent: { $ref: 'about.id' } }] };
	const encoded = await site.php(
		`[$schema, $value] = json_decode($args, true); return SitePlans\\Schema\\Encode::encode($schema, $value);`,
		JSON.stringify([schema, value]),
	);
	expect(encoded).toStrictEqual({
		meta: {},
		keyed: { 0: 'a' },
		next: null,
		data: [{ parent: { '\\$ref': 'about.id' } }],
	});
});
