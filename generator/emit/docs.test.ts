import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import Ajv from 'ajv/dist/2020';
import { Project } from 'ts-morph';
import { discover } from '../definitions/discover';
import { SOURCE } from '../fixture-project';
import { checkerWithIntegers } from '../schema/checker';
import { planSchema } from './plan-schema';
import { referencePage } from './reference';

const project = new Project({ tsConfigFilePath: path.join(SOURCE, 'tsconfig.json') });
const definitions = discover(project, checkerWithIntegers(project), SOURCE, []);
const read = (...parts: string[]) => fs.readFileSync(path.join(SOURCE, '..', ...parts), 'utf8');

test.each([referencePage(definitions), planSchema(definitions)])(
	'docs/$path is as `npm run docs` writes it',
	(file) => {
		expect(read('docs', file.path)).toBe(file.code);
	},
);

test("The plugin's header has the package's version", () => {
	expect(/Version: +(\S+)/.exec(read('plugin', 'site-plans.php'))?.[1]).toBe(JSON.parse(read('package.json')).version);
});

describe("The plan's schema for editors", () => {
	const validate = new Ajv({ strictTypes: false }).compile(JSON.parse(planSchema(definitions).code));
	const accepts = (tool: string, args: unknown) =>
		validate({ version: 1, title: 'Plan', steps: [{ id: 'a', tool, arguments: args }] });

	test('accepts the example of every operation', () => {
		const refused = definitions.operations.filter(
			({ name, example, internal }) => !internal && !accepts(name, example),
		);
		expect(refused.map(({ name }) => name)).toEqual([]);
	});

	test('accepts references at any depth, $concat for text, and if_version', () => {
		const id = { $ref: 'about.id' };
		expect(
			accepts('save_content', { id, content: { $concat: ['#', id] }, terms: { category: [id] }, if_version: 'x' }),
		).toBe(true);
	});

	test.each([
		['a misspelt argument', 'save_content', { id: 1, titel: 'About' }],
		['$concat for a number', 'save_content', { id: { $concat: ['1'] } }],
		["the journal's own argument", 'save_content', { id: 1, dry_run: true }],
		['an unknown tool', 'run_php', {}],
	])('refuses %s', (_, tool, args) => {
		expect(accepts(tool, args)).toBe(false);
	});
});
