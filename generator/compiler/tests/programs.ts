/** Runs inline programs in Node and as compiled PHP. A test file's programs are compiled and run as one batch. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { Project, ts } from 'ts-morph';
import { type Compilation, compile, exportExpression } from '..';
import { HOST_TYPES, hostForNode } from './host';

const REPOSITORY = path.resolve(__dirname, '../../..');
const ROOT = '/source';

/** Source by path. `main.ts` has the default export that is run. */
type Modules = Record<string, string>;
/** The body of a function, or whole modules. */
type Program = string | Modules;

export function compileModules(modules: Modules): Compilation & { readonly project: Project } {
	const { compilerOptions } = JSON.parse(fs.readFileSync(`${REPOSITORY}/abilities-src/tsconfig.json`, 'utf8'));
	const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, ROOT);
	const project = new Project({
		useInMemoryFileSystem: true,
		compilerOptions: { ...options, noUnusedLocals: false, noUnusedParameters: false },
	});
	for (const name of ['lib', 'failures', 'json', 'regex', 'schema']) {
		const declarations = fs.readFileSync(`${REPOSITORY}/abilities-src/host/${name}.d.ts`, 'utf8');
		project.createSourceFile(`${ROOT}/host/${name}.d.ts`, declarations);
	}
	for (const [name, source] of Object.entries({ 'host/test.d.ts': HOST_TYPES, ...modules })) {
		project.createSourceFile(`${ROOT}/${name}`, source);
	}
	return { project, ...compile(project, { root: ROOT, schemaOf: (type) => ({ description: type.getText() }) }) };
}

function runInNode(modules: Modules, entry: string): unknown {
	const host = hostForNode();
	const loaded = new Map<string, Record<string, () => unknown>>();
	function load(name: string): Record<string, () => unknown> {
		const exports = loaded.get(name) ?? {};
		if (!loaded.has(name)) {
			loaded.set(name, exports);
			const code = ts.transpile(modules[name], { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 });
			const require = (other: string) => load(`${path.join(path.dirname(name), other)}.ts`);
			new Function('exports', 'require', ...Object.keys(host), code)(exports, require, ...Object.values(host));
		}
		return exports;
	}
	return comparable(load(entry).default());
}

/** What PHP cannot tell apart is made one: undefined and null, `{}` and `[]`, 0 and -0. */
function comparable(value: unknown): unknown {
	const text = JSON.stringify([value], (_, item) => {
		const isEmpty = typeof item === 'object' && item !== null && Object.keys(item).length === 0;
		return isEmpty ? [] : (item ?? null);
	});
	return JSON.parse(text)[0];
}

/** Lays the files out as a build does, since that step rewrites parentheses, and calls each entry. */
function runInPhp({ files }: Compilation, entries: readonly string[]): unknown[] {
	const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'site-plans-compiler-'));
	try {
		for (const file of files) {
			fs.mkdirSync(path.dirname(`${folder}/${file.path}`), { recursive: true });
			fs.writeFileSync(`${folder}/${file.path}`, file.code);
		}
		const style = ['--plugin=@prettier/plugin-php', '--php-version=8.1', '--single-quote', '--no-config'];
		execFileSync('node_modules/.bin/prettier', [...style, '--write', `${folder}/**/*.php`], { cwd: REPOSITORY });
		fs.writeFileSync(
			`${folder}/entries.php`,
			`<?php return [${entries.map((entry) => `fn() => (${entry})()`).join(',')}];`,
		);
		const output = execFileSync('php', ['-d', 'serialize_precision=17', `${__dirname}/run.php`, folder], {
			encoding: 'utf8',
		});
		return output
			.trimEnd()
			.split('\n')
			.map((line) => JSON.parse(line));
	} finally {
		fs.rmSync(folder, { recursive: true });
	}
}

/** Call once in a test file. Each function that it returns defines a test. */
export function programs() {
	const modules: Modules = {};
	const runnable: string[] = [];
	let compilation: Compilation;
	let results: unknown[];

	function add(program: Program): string {
		const folder = `case${Object.keys(modules).length}`;
		const own =
			typeof program === 'string' ? { 'main.ts': `export default function (): unknown {\n${program}\n}` } : program;
		for (const [name, source] of Object.entries(own)) {
			modules[`${folder}/${name}`] = source;
		}
		return folder;
	}
	const problemsIn = (folder: string) =>
		compilation.diagnostics.filter(({ file }) => file.startsWith(`${ROOT}/${folder}/`));

	beforeAll(() => {
		const compiled = compileModules(modules);
		compilation = compiled;
		const isSound = (folder: string) => runnable.includes(folder) && problemsIn(folder).length === 0;
		const entries = runnable.map((folder) =>
			isSound(folder)
				? exportExpression(compiled.project.getSourceFileOrThrow(`${ROOT}/${folder}/main.ts`), ROOT)
				: 'fn() => null',
		);
		const files = compiled.files.filter((file) => isSound(file.path.split('/')[0].toLowerCase()));
		results = runInPhp({ ...compiled, files }, entries);
	});

	/** Returns the check that PHP gives this, or else what Node gives. */
	function run(program: Program, expected?: unknown): () => void {
		const folder = add(program);
		const index = runnable.push(folder) - 1;
		return () => {
			expect(problemsIn(folder)).toEqual([]);
			expect(results[index]).toEqual({ value: expected ?? runInNode(modules, `${folder}/main.ts`) });
		};
	}

	return {
		matchesNode: (name: string, program: Program) => test(name, run(program)),
		/** For what only PHP has. */
		gives: (name: string, program: Program, expected: unknown) => test(name, run(program, expected)),
		refuses(name: string, message: string, refused: Program, accepted: Program) {
			const folder = add(refused);
			const checkAccepted = run(accepted);
			test(name, () => {
				expect(problemsIn(folder).map((problem) => problem.message)).toContainEqual(expect.stringContaining(message));
				checkAccepted();
			});
		},
	};
}
