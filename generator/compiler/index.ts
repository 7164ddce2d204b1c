import path from 'node:path';
import { type Node, type Project, type SourceFile, type Type, ts } from 'ts-morph';
import { fileComments } from './comments';
import { transformExpression } from './constructs/expression';
import { transformModule } from './constructs/module';
import { transformStatements } from './constructs/statement';
import type { Context } from './context';
import { nameClash } from './diagnostics';
import { checkHost } from './host';
import { createImports } from './imports';
import { findLocals } from './locals';
import { classNameOf, memberOf, memberValue } from './names';

export { phpLiteral, phpString } from './literal';
export { classNameOf };

export interface CompileOptions {
	/** The folder whose modules are compiled. Class names follow the paths below it. */
	readonly root: string;
	/** The JSON for `schemaOf<T>()`, given `T` and its type node. What it throws becomes a diagnostic at the call. */
	readonly schemaOf: (type: Type, node: Node) => unknown;
}

export interface CompiledFile {
	/** As an autoloader finds it below the namespace `SitePlans`, such as `Engine/RunPlan.php`. */
	readonly path: string;
	/** In full, without a leading backslash. */
	readonly className: string;
	/** Valid PHP that is not laid out yet. */
	readonly code: string;
}

export interface Diagnostic {
	readonly file: string;
	readonly line: number;
	readonly message: string;
}

export interface Compilation {
	/** One for each module that holds more than types. Not to be used if there is any diagnostic. */
	readonly files: readonly CompiledFile[];
	/** Type errors, and everything that PHP would get wrong. */
	readonly diagnostics: readonly Diagnostic[];
}

export function compile(project: Project, options: CompileOptions): Compilation {
	const root = path.resolve(options.root);
	const program = project.getProgram().compilerObject;
	const sources = project.getSourceFiles().filter((source) => source.getFilePath().startsWith(`${root}/`));
	const diagnostics = new Map<string, Diagnostic>();

	function report(file: ts.SourceFile, position: number, message: string): void {
		const diagnostic = { file: file.fileName, line: file.getLineAndCharacterOfPosition(position).line + 1, message };
		diagnostics.set(JSON.stringify(diagnostic), diagnostic);
	}
	function refuse(node: ts.Node, message: string): string {
		report(node.getSourceFile(), node.getStart(), message);
		return 'null';
	}

	for (const { compilerNode: file } of sources) {
		for (const error of [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]) {
			report(file, error.start ?? 0, ts.flattenDiagnosticMessageText(error.messageText, '\n'));
		}
	}
	checkHost(
		sources.filter((source) => source.isDeclarationFile()).map((source) => source.compilerNode),
		refuse,
	);

	const files = new Map<string, CompiledFile>();
	for (const source of sources.filter((candidate) => !candidate.isDeclarationFile())) {
		const file = compileModule(source, { ...options, root }, refuse);
		if (file) {
			const other = files.get(file.className.toLowerCase());
			if (other) {
				refuse(source.compilerNode, nameClash(file.className, other.className));
			}
			files.set(file.className.toLowerCase(), file);
		}
	}
	return {
		files: [...files.values()],
		diagnostics: [...diagnostics.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line),
	};
}

function compileModule(
	source: SourceFile,
	{ root, schemaOf }: CompileOptions,
	refuse: Context['refuse'],
): CompiledFile | undefined {
	const checker = source.getProject().getTypeChecker().compilerObject;
	const file = source.compilerNode;
	const className = classNameOf(file.fileName, root);
	const imports = createImports(className);
	const types = new Map<ts.Node, ts.Type>();
	const context: Context = {
		checker,
		root,
		file,
		locals: findLocals(checker, file),
		frames: [],
		tested: new Map(),
		hooked: new Set(),
		expression: (node) => transformExpression(context, node),
		statements: (nodes) => transformStatements(context, nodes),
		typeOf: (node) => {
			const type = types.get(node) ?? checker.getTypeAtLocation(node);
			types.set(node, type);
			return type;
		},
		use: imports.use,
		schemaOf: (node) => {
			const wrapped = wrap(source, node);
			return schemaOf(wrapped.getType(), wrapped);
		},
		refuse,
	};
	const members = transformModule(context).join('\n\n');
	if (members === '') {
		return undefined;
	}
	const [, ...parts] = className.split('\\');
	const sections = [
		`<?php\n// Generated from ${path.relative(path.dirname(root), file.fileName)}. Edit that file, not this one.`,
		'declare(strict_types=1);',
		`namespace ${imports.namespace};`,
		imports.lines(members).join('\n'),
		[...fileComments(file), `final class ${parts.at(-1)}\n{\n${members}\n}\n`].join('\n'),
	];
	return { path: `${parts.join('/')}.php`, className, code: sections.filter((section) => section !== '').join('\n\n') };
}

/** ts-morph's wrapper for a node. Wrappers are slow to make, so only those on the way to it are made. */
function wrap(outer: Node, node: ts.Node): Node {
	const inner = outer.forEachChild((child) =>
		child.getPos() <= node.pos && node.end <= child.getEnd() ? child : undefined,
	);
	return outer.compilerNode === node || !inner ? outer : wrap(inner, node);
}

/** The PHP expression for a module's export. A function comes as a closure, so `(expression)()` calls it. */
export function exportExpression(file: SourceFile, root: string, name = 'default'): string {
	const checker = file.getProject().getTypeChecker().compilerObject;
	const exported = checker.getSymbolAtLocation(file.compilerNode)?.exports?.get(ts.escapeLeadingUnderscores(name));
	const symbol = exported && exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
	const declaration = symbol?.valueDeclaration;
	const member = declaration && memberOf(declaration);
	if (!member) {
		throw new Error(`${file.getFilePath()} exports no function or const as "${name}". Export one.`);
	}
	return memberValue(`\\${classNameOf(declaration.getSourceFile().fileName, root)}`, member);
}
