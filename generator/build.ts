import type { Project, ts } from 'ts-morph';
import { compile, type Diagnostic } from './compiler';
import { checkDefinitions } from './definitions/check';
import { type Definitions, discover } from './definitions/discover';
import { adminClient } from './emit/admin-client';
import { adminEntry } from './emit/admin-entry';
import { catalogClass } from './emit/catalog';
import type { OutputFile } from './emit/php-file';
import { bootClass, registrationClass } from './emit/registration';
import { checkerWithIntegers } from './schema/checker';
import { deriveSchema } from './schema/derive';
import { forDecoder } from './schema/views';

export interface Build {
	/** All of `plugin/generated/`, not laid out yet. Not to be used if there is any error. */
	readonly files: readonly OutputFile[];
	readonly definitions: Definitions;
	readonly errors: readonly Diagnostic[];
}

/** Turns the source below `root` into the plugin's files, in memory. */
export function build(project: Project, root: string, version: string): Build {
	const checker = checkerWithIntegers(project);
	const compiled = compile(project, {
		root,
		schemaOf: (_type, node) => forDecoder(deriveSchema(checker, node.compilerNode as ts.TypeNode)),
	});
	const errors = [...compiled.diagnostics];
	const definitions = discover(project, checker, root, errors);
	checkDefinitions(definitions, errors);
	const files = [
		...compiled.files,
		bootClass(definitions),
		catalogClass(definitions, version),
		registrationClass(definitions),
		adminClient(definitions),
		adminEntry(definitions),
	];
	return { files, definitions, errors };
}
