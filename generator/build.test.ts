import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { build } from './build';
import { FIXTURE_ROOT, fixtureProject } from './fixture-project';
import { removeOthers, writeChanged } from './output';

const ANNOTATIONS = '{ readonly: true, destructive: false, idempotent: true }';

function ability({ name = 'count', input = '{ size?: int }', example = '{}' } = {}): string {
	return `import type { Ability } from '../engine/ability';
		type Input = ${input};
		const SHARED = { scope: 'read', capability: 'read', annotations: ${ANNOTATIONS} } as const;
		const LIMIT = 2 * 25;
		const ability: Ability<Input, { total: int }> = {
			...SHARED,
			name: '${name}',
			label: 'Count',
			description: \`Counts up to \${LIMIT}.\`,
			input: schemaOf<Input>(),
			output: schemaOf<{ total: int }>(),
			example: ${example},
			handle: () => ({ total: 1 }),
		};
		export default ability;`;
}

const built = (files: Record<string, string>) => build(fixtureProject(files), FIXTURE_ROOT, '1.2.3');
const codeOf = (files: readonly { path: string; code: string }[], name: string) =>
	files.find((file) => file.path === name)?.code;

describe('The build', () => {
	test('finds an ability by its file, and reads it through consts and spreads', () => {
		const { errors, definitions, files } = built({ 'abilities/count.ts': ability() });
		expect(errors).toEqual([]);
		expect(definitions.abilities).toMatchObject([
			{
				name: 'count',
				description: 'Counts up to 50.',
				scope: 'read',
				input: { properties: { size: { type: 'integer' }, site_id: { type: 'integer' } } },
			},
		]);
		expect(codeOf(files, 'Registration.php')).toContain("wp_register_ability('site-plans/count'");
		expect(codeOf(files, 'admin/client.ts')).toMatch(/'count': \{ input: \{\s+"size"\?: number;/);
	});

	test('registers no admin action as an ability', () => {
		const { files } = built({ 'admin/count.ts': ability() });
		expect(codeOf(files, 'Registration.php')).not.toContain('site-plans/count');
		expect(codeOf(files, 'Catalog.php')).toContain("'count' =>");
	});

	test('makes two abilities of one definition with a propose and a confirm half', () => {
		const { errors, definitions } = built({
			'engine/pair.ts': `import type { Ability } from './ability';
				export function pair(spec: { name: string }): { propose: Ability<{}, {}>; confirm: Ability<{}, {}> } {
					const half: Ability<{}, {}> = { name: '', label: 'L', description: 'D', scope: null, capability: 'read',
						annotations: ${ANNOTATIONS}, input: schemaOf<{}>(), output: schemaOf<{}>(), example: {}, handle: () => ({}) };
					return { propose: { ...half, name: \`propose-\${spec.name}\` }, confirm: { ...half, name: \`confirm-\${spec.name}\` } };
				}`,
			'abilities/wipe.ts': `import { pair } from '../engine/pair'; const wipe = pair({ name: 'wipe' }); export default wipe;`,
		});
		expect(errors).toEqual([]);
		expect(definitions.abilities.map(({ name }) => name)).toEqual(['propose-wipe', 'confirm-wipe']);
	});

	test('gives the tables a new version when a column changes, and only then', () => {
		const version = (column: string, comment = '') =>
			built({
				'storage/tables/notes.ts': `${comment}const t = { name: 'notes', columns: ['${column}'] }; export default t;`,
			}).definitions.tablesVersion;
		expect(version('id int')).toBe(version('id int', '// Notes.\n'));
		expect(version('id int')).not.toBe(version('id bigint'));
	});

	test.each([
		[
			'an example past a limit',
			{ input: '{\n/** @maximum 5 */\nsize: int }', example: '{ size: 6 }' },
			'value/size must be <= 5',
		],
		['a fraction for an int', { example: '{ size: 1.5 }' }, 'value/size must be integer'],
		['an example that is no constant', { example: '{ size: Math.abs(-1) }' }, 'needs this value at build time'],
		[
			'a default past a limit',
			{ input: '{\n/** @maximum 5\n@default 9 */\nsize?: int }' },
			'A @default or @pattern is wrong',
		],
		['a broken pattern', { input: '{\n/** @pattern [a- */\nkey?: string }' }, 'A @default or @pattern is wrong'],
		['a union as input', { input: '{ a?: int } | { b: int }' }, 'must be one object type'],
		['an empty choice', { input: `{ order?: '' | 'asc' }` }, 'an empty choice'],
		['a $ref key', { input: '{ $ref?: string }' }, 'a "$ref" key'],
		['a long name', { name: 'count-all-the-things-on-this-site' }, 'over 40 characters'],
		['a name in capitals', { name: 'Count' }, 'is no name for an ability'],
	])('refuses %s, with the file', (_, parts, message) => {
		expect(built({ 'abilities/count.ts': ability(parts) }).errors).toEqual([
			expect.objectContaining({
				file: `${FIXTURE_ROOT}/abilities/count.ts`,
				message: expect.stringContaining(message),
			}),
		]);
	});

	test('reports every fault at once, each at its line', () => {
		const { errors } = built({
			'abilities/count.ts': ability(),
			'admin/again.ts': ability(),
			'abilities/helper.ts': 'export const SIZE = 1;',
			'hooks/none.ts': 'export const SIZE = 1;',
		});
		expect(errors.map(({ file, line }) => `${path.relative(FIXTURE_ROOT, file)}:${line}`).sort()).toEqual([
			'abilities/helper.ts:1',
			'admin/again.ts:7',
			'hooks/none.ts:1',
		]);
	});
});

test('Output is written only where it differs, and stale files go', () => {
	const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'site-plans-output-'));
	const kept = { path: 'Engine/Kept.php', code: 'same' };
	writeChanged(folder, [kept, { path: 'Engine/Edited.php', code: 'old' }, { path: 'Gone/Stale.php', code: '' }]);
	const files = [kept, { path: 'Engine/Edited.php', code: 'new' }];
	expect(writeChanged(folder, files)).toBe(1);
	removeOthers(folder, files);
	expect(fs.readdirSync(folder, { recursive: true }).sort()).toEqual([
		'Engine',
		'Engine/Edited.php',
		'Engine/Kept.php',
	]);
	fs.rmSync(folder, { recursive: true });
});
