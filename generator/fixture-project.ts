/** For tests: a small source tree in memory, beside the real library and the real interfaces. */

import fs from 'node:fs';
import path from 'node:path';
import { Project } from 'ts-morph';

export const SOURCE = path.join(__dirname, '..', 'abilities-src');
export const FIXTURE_ROOT = '/source';

const SHARED = [
	'host/lib.d.ts',
	'host/schema.d.ts',
	'host/failures.d.ts',
	'engine/ability.ts',
	'engine/operation.ts',
	'access/caller.ts',
	'storage/reading.ts',
];

export function fixtureProject(files: Record<string, string>): Project {
	const { compilerOptions } = new Project({
		tsConfigFilePath: path.join(SOURCE, 'tsconfig.json'),
		skipAddingFilesFromTsConfig: true,
	});
	const project = new Project({
		useInMemoryFileSystem: true,
		compilerOptions: { ...compilerOptions.get(), noUnusedLocals: false },
	});
	const shared = SHARED.map((name) => [name, fs.readFileSync(path.join(SOURCE, name), 'utf8')]);
	for (const [name, text] of [...shared, ...Object.entries(files)]) {
		project.createSourceFile(path.join(FIXTURE_ROOT, name), text);
	}
	return project;
}
