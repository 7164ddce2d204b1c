import fs from 'node:fs';
import path from 'node:path';
import { Project } from 'ts-morph';
import { build } from './build';
import { metadataFile } from './emit/metadata';
import { planSchema } from './emit/plan-schema';
import { referencePage } from './emit/reference';
import { layOut } from './layout';
import { removeOthers, writeChanged } from './output';

export interface Wishes {
	readonly format: boolean;
	readonly docs: boolean;
}

/** Builds the project in the current folder. Returns false, with nothing written, if the source has errors. */
export async function writePlugin({ format, docs }: Wishes): Promise<boolean> {
	const { version } = JSON.parse(fs.readFileSync('package.json', 'utf8')) as { version: string };
	const project = new Project({ tsConfigFilePath: 'abilities-src/tsconfig.json' });
	const { files, definitions, errors } = build(project, path.resolve('abilities-src'), version);
	if (errors.length > 0) {
		const lines = errors.map(({ file, line, message }) => `${path.relative('.', file)}:${line}: ${message}`);
		console.error([...new Set(lines)].join('\n'));
		return false;
	}

	const laidOut = format ? await Promise.all(files.map((file) => layOut(file, '.cache/layout'))) : files;
	const changed = writeChanged('plugin/generated', laidOut);
	removeOthers('plugin/generated', laidOut);
	writeChanged('.cache', [metadataFile(definitions)]);
	if (docs) {
		writeChanged('docs', [referencePage(definitions), planSchema(definitions)]);
	}
	const { abilities, operationNames } = definitions;
	console.log(
		`Generated ${abilities.length} abilities and ${operationNames.length} operations: ${changed} of ${files.length} files changed.`,
	);
	return true;
}
