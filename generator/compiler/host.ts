import path from 'node:path';
import { ts } from 'ts-morph';
import type { Context } from './context';
import * as diagnostics from './diagnostics';

export function isHost(declaration: ts.Node): boolean {
	return declaration.getSourceFile().isDeclarationFile;
}

/** Whether it is declared in lib.d.ts, whose members are lowered rather than called. */
export function isLibrary(declaration: ts.Node): boolean {
	return path.basename(declaration.getSourceFile().fileName) === 'lib.d.ts';
}

/** What PHP calls a host function, constant or class: its `@php` tag, or else its own name. */
export function hostName(declaration: ts.Declaration): string {
	const tag = ts.getJSDocTags(declaration).find(({ tagName }) => tagName.text === 'php');
	const name = ts.getNameOfDeclaration(declaration)?.getText() ?? '';
	const renamed = ts.getTextOfJSDocComment(tag?.comment)?.match(/[\w$][\w\\]*/)?.[0];
	return renamed ?? (isLibrary(declaration) ? `SitePlans\\Runtime\\${name}` : name);
}

/** A host function or constant, as code inside our namespaces names it. */
export function qualifiedHostName(declaration: ts.Declaration): string {
	const name = hostName(declaration);
	return name.includes('\\') ? `\\${name}` : name;
}

/** The declaration that a name refers to, through any imports. */
export function declarationOf({ checker }: Pick<Context, 'checker'>, node: ts.Node): ts.Declaration | undefined {
	const symbol =
		ts.isShorthandPropertyAssignment(node.parent) && node.parent.name === node
			? checker.getShorthandAssignmentValueSymbol(node.parent)
			: checker.getSymbolAtLocation(node);
	return (symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
}

/** The PHP name of the host class that an expression names, if it names one. */
export function hostClass(context: Context, node: ts.Expression): string | undefined {
	const declaration = ts.isIdentifier(node) ? declarationOf(context, node) : undefined;
	return declaration && isHost(declaration) && ts.isClassDeclaration(declaration)
		? context.use(hostName(declaration))
		: undefined;
}

/** The name in lib.d.ts of what a call calls, such as `has`, `Math.floor` or `ReadonlyArray.map`. */
export function libraryName(context: Pick<Context, 'checker'>, node: ts.Node): string | undefined {
	if (!ts.isCallExpression(node)) {
		return undefined;
	}
	const declaration = context.checker.getResolvedSignature(node)?.declaration;
	const callee = node.expression;
	if (ts.isPropertyAccessExpression(callee)) {
		// A call on a union of lists resolves to a signature that may have no declaration of its own.
		const method = context.checker.getSymbolAtLocation(callee.name)?.declarations?.[0] ?? declaration;
		if (!method || !isLibrary(method) || !ts.isMethodSignature(method)) {
			return undefined;
		}
		const owner = ts.isInterfaceDeclaration(method.parent) ? method.parent.name : callee.expression;
		return `${owner.getText()}.${callee.name.text}`;
	}
	return declaration && isLibrary(declaration) && ts.isFunctionDeclaration(declaration)
		? declaration.name?.text
		: undefined;
}

/** Whether a type is written `int`, alone or beside types that are no numbers. */
export function saysInt(type: ts.TypeNode | undefined): boolean {
	const parts = type && ts.isUnionTypeNode(type) ? type.types.map((part) => part.getText()) : [type?.getText()];
	return parts.includes('int') && !parts.includes('number');
}

/** Refuses host declarations that would merge silently, or be taken for arrays. */
export function checkHost(files: readonly ts.SourceFile[], refuse: Context['refuse']): void {
	const declaredIn = new Map<string, ts.SourceFile>();
	for (const statement of files.flatMap((file) => [...file.statements])) {
		if (ts.isFunctionDeclaration(statement) && statement.name) {
			const first = declaredIn.get(statement.name.text) ?? statement.getSourceFile();
			declaredIn.set(statement.name.text, first);
			if (first !== statement.getSourceFile()) {
				refuse(statement, diagnostics.declaredTwice(statement.name.text, path.basename(first.fileName)));
			}
		} else if (ts.isInterfaceDeclaration(statement) && !isLibrary(statement)) {
			const method = statement.members.find(ts.isMethodSignature);
			const extendsClass = files.some((file) =>
				file.statements.some((other) => ts.isClassDeclaration(other) && other.name?.text === statement.name.text),
			);
			if (method && !extendsClass) {
				refuse(method, diagnostics.hostInterfaceMethod);
			}
		}
	}
}
