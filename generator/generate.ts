/**
 * `npm run generate`. With `--no-format` the PHP is the same but is not laid out, which is quicker.
 * With `--docs`, the generated pages in docs/ are written too.
 */

import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { Project } from 'ts-morph';
import { build } from './build';
import { metadataFile } from './emit/metadata';
import { planSchema } from './emit/plan-schema';
import { referencePage } from './emit/reference';
import { layOut } from './layout';
import { removeOthers, writeChanged } from './output';

const at = (...parts: string[]) => path.join(__dirname, '..', ...parts);

async function generate(): Promise<void> {
	const { values } = parseArgs({ options: { 'no-format': { type: 'boolean' }, docs: { type: 'boolean' } } });
	const { version } = JSON.parse(fs.readFileSync(at('package.json'), 'utf8')) as { version: string };
	const project = new Project({ tsConfigFilePath: at('abilities-src', 'tsconfig.json') });
	const { files, definitions, errors } = build(project, at('abilities-src'), version);
	if (errors.length > 0) {
		const lines = errors.map(({ file, line, message }) => `${path.relative('.', file)}:${line}: ${message}`);
		console.error([...new Set(lines)].join('\n'));
		process.exitCode = 1;
		return;
	}

	const laidOut = values['no-format']
		? files
		: await Promise.all(files.map((file) => layOut(file, at('.cache', 'layout'))));
	const changed = writeChanged(at('plugin', 'generated'), laidOut);
	removeOthers(at('plugin', 'generated'), laidOut);
	writeChanged(at('.cache'), [metadataFile(definitions)]);
	if (values.docs) {
		writeChanged(at('docs'), [referencePage(definitions), planSchema(definitions)]);
	}
	const { abilities, operationNames } = definitions;
	console.log(
		`Generated ${abilities.length} abilities and ${operationNames.length} operations: ${changed} of ${files.length} files changed.`,
	);
}

void generate();
