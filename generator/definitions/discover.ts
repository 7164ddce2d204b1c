/** Finds the default exports of the source folders, and reads what the build needs of each. */

import { createHash } from 'node:crypto';
import path from 'node:path';
import { type Project, type SourceFile, ts } from 'ts-morph';
import { BuildError, collect } from '../build-error';
import { type Diagnostic, exportExpression } from '../compiler';
import type { JsonSchema } from '../schema/json-schema';
import { publishedInput, publishedOutput } from '../schema/views';
import { Constant } from './constant';

export interface Definition {
	readonly name: string;
	/** The PHP expression that gives it. */
	readonly php: string;
	readonly source: Constant;
}

/** Schemas are as clients see them. */
export interface AbilityDefinition extends Definition {
	readonly label: string;
	readonly description: string;
	readonly annotations: { readonly readonly: boolean; readonly destructive: boolean; readonly idempotent: boolean };
	readonly scope: string | null;
	readonly capability: string;
	readonly input: JsonSchema;
	readonly output: JsonSchema;
	readonly example: unknown;
}

export interface OperationDefinition extends Definition {
	readonly description: string;
	readonly area: string | null;
	readonly internal: boolean;
	readonly arguments: JsonSchema;
	readonly result: JsonSchema;
	readonly example: unknown;
	readonly exampleSetup: readonly { readonly tool: string; readonly arguments: unknown }[];
}

export interface Definitions {
	readonly abilities: readonly AbilityDefinition[];
	readonly adminActions: readonly AbilityDefinition[];
	readonly operations: readonly OperationDefinition[];
	/** The operations that a plan can name. */
	readonly operationNames: readonly string[];
	readonly kinds: readonly Definition[];
	readonly tables: readonly Definition[];
	readonly tablesVersion: string;
	/** A PHP call for each file of `hooks/`. */
	readonly hooks: readonly string[];
}

export function discover(project: Project, checker: ts.TypeChecker, root: string, errors: Diagnostic[]): Definitions {
	const filesIn = (folder: string) =>
		project
			.getSourceFiles()
			.filter((file) => file.getDirectoryPath() === path.join(root, folder))
			.sort((a, b) => a.getFilePath().localeCompare(b.getFilePath(), 'en'));
	const definitionsIn = (folder: string) =>
		collect(filesIn(folder), errors, (file) => definitionsOf(file, checker, root));

	const operations = collect(definitionsIn('operations'), errors, (found) => [readOperation(found)]);
	const operationNames = operations.filter((operation) => !operation.internal).map((operation) => operation.name);
	const abilitiesIn = (folder: string) =>
		collect(definitionsIn(folder), errors, (found) => [readAbility(found, operationNames)]);
	const tables = definitionsIn('storage/tables');
	const columns = collect(tables, errors, (table) => [table.source.value()]);
	return {
		abilities: abilitiesIn('abilities'),
		adminActions: abilitiesIn('admin'),
		operations,
		operationNames,
		kinds: definitionsIn('kinds'),
		tables,
		tablesVersion: createHash('sha256').update(JSON.stringify(columns)).digest('hex').slice(0, 12),
		hooks: collect(filesIn('hooks'), errors, (file) => [hookCall(file, root)]),
	};
}

function hookCall(file: SourceFile, root: string): string {
	const expression = file.getDefaultExportSymbol() ? exportExpression(file, root) : '';
	if (!expression.endsWith('(...)')) {
		throw new BuildError(
			file.compilerNode,
			'A file in hooks/ needs a function as its default export. Add one, or move the file.',
		);
	}
	return expression.replace('(...)', '()');
}

/** One definition, or the two of a propose and confirm pair. */
function definitionsOf(file: SourceFile, checker: ts.TypeChecker, root: string): Definition[] {
	const exported = file.compilerNode.statements.find(ts.isExportAssignment);
	if (!exported) {
		throw new BuildError(
			file.compilerNode,
			'A file in this folder needs a definition as its default export. Add one, or move the file.',
		);
	}
	const whole = { php: exportExpression(file, root), source: new Constant(checker, exported.expression) };
	const parts = checker.getTypeAtLocation(exported.expression).getProperty('propose')
		? ['propose', 'confirm'].map((half) => ({ php: `${whole.php}['${half}']`, source: whole.source.get(half) }))
		: [whole];
	return parts.map((part) => ({ ...part, name: part.source.get('name').value<string>() }));
}

function readAbility(found: Definition, operationNames: readonly string[]): AbilityDefinition {
	const field = <T>(name: string) => found.source.get(name).value<T>();
	const input = publishedInput(field('input'), operationNames);
	return {
		...found,
		label: field('label'),
		description: field('description'),
		annotations: field('annotations'),
		scope: field('scope'),
		capability: field('capability'),
		input: { ...input, properties: { ...input.properties, site_id: { type: 'integer' } } },
		output: publishedOutput(field('output')),
		example: field('example'),
	};
}

function readOperation(found: Definition): OperationDefinition {
	const field = <T>(name: string) => found.source.get(name).value<T>();
	return {
		...found,
		description: field('description'),
		area: field('area'),
		internal: found.source.find('internal')?.value() ?? false,
		arguments: publishedInput(field('arguments'), []),
		result: publishedOutput(field('result')),
		example: field('example'),
		exampleSetup: found.source.find('exampleSetup')?.value() ?? [],
	};
}
