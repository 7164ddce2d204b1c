import { type Node, type Project, type SourceFile, type Type, ts } from 'ts-morph';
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

export function compile(_project: Project, _options: CompileOptions): Compilation {
	return { files: [], diagnostics: [] };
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
