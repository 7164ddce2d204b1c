import { ts } from 'ts-morph';
import { docblock } from '../comments';
import type { Context } from '../context';
import * as diagnostics from '../diagnostics';
import { documentedType, nativeType } from '../hints';
import { declarationOf } from '../host';
import { type Member, memberOf, unwrap } from '../names';
import { isNullish, shapesOf } from '../types';
import { refuseSyntax } from './expression';
import { type FunctionNode, transformFunction } from './function';
import { isTypeOnly } from './statement';

type Declaration = ts.FunctionDeclaration | ts.VariableDeclaration | ts.ExportAssignment;

interface Printed {
	readonly tags: readonly string[];
	/** What follows its visibility. */
	readonly code: string;
}

/** The members of the module's class. */
export function transformModule(context: Context): string[] {
	refuseAny(context, context.file);
	const methods = new Map<string, string>();
	const members = context.file.statements.flatMap((statement) =>
		declarationsOf(context, statement).flatMap((declaration) => {
			const member = memberOf(declaration);
			if (!member) {
				context.refuse(declaration, diagnostics.moduleState);
				return [];
			}
			if (member.kind !== 'constant') {
				const other = methods.get(member.name.toLowerCase());
				if (other) {
					context.refuse(declaration, diagnostics.nameClash(member.name, other));
				}
				methods.set(member.name.toLowerCase(), member.name);
			}
			return [{ statement, declaration, member, ...transformMember(context, declaration, member) }];
		}),
	);
	const exported = exportedDeclarations(context);
	return members.map(({ statement, declaration, member, tags, code }) => {
		const visibility = exported.includes(declaration) || context.hooked.has(member.name) ? 'public' : 'private';
		return `${docblock(statement, tags)}\n${visibility} ${code}`.trimStart();
	});
}

function refuseAny(context: Context, node: ts.Node): void {
	if (node.kind === ts.SyntaxKind.AnyKeyword) {
		context.refuse(node, diagnostics.anyType);
	}
	ts.forEachChild(node, (child) => refuseAny(context, child));
}

function exportedDeclarations({ checker, file }: Context): (ts.Declaration | undefined)[] {
	const module = checker.getSymbolAtLocation(file);
	return (module ? checker.getExportsOfModule(module) : []).flatMap(
		(symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).declarations ?? [],
	);
}

function declarationsOf(context: Context, node: ts.Statement): readonly Declaration[] {
	if (ts.canHaveModifiers(node) && ts.getModifiers(node)?.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword)) {
		context.refuse(node, diagnostics.ambientInModule);
	} else if (ts.isImportDeclaration(node)) {
		const clause = node.importClause;
		if (!clause || (clause.namedBindings && ts.isNamespaceImport(clause.namedBindings))) {
			context.refuse(node, diagnostics.namespaceImport);
		}
	} else if (isTypeOnly(node) || ts.isExportDeclaration(node)) {
		return [];
	} else if (ts.isFunctionDeclaration(node)) {
		return [node];
	} else if (ts.isExportAssignment(node)) {
		return ts.isIdentifier(node.expression) && declarationOf(context, node.expression) ? [] : [node];
	} else if (ts.isVariableStatement(node) && node.declarationList.flags & ts.NodeFlags.Const) {
		return node.declarationList.declarations;
	} else if (ts.isClassDeclaration(node) || ts.isEnumDeclaration(node)) {
		refuseSyntax(context, node);
	} else {
		context.refuse(node, diagnostics.moduleState);
	}
	return [];
}

function transformMember(context: Context, node: Declaration, { kind, name }: Member): Printed {
	const value = ts.isFunctionDeclaration(node)
		? node
		: unwrap(ts.isExportAssignment(node) ? node.expression : node.initializer!);
	if (kind === 'function') {
		const { parameters, returns, body, tags } = transformFunction(context, value as FunctionNode, true);
		return { tags, code: `static function ${name}${parameters}${returns} ${body}` };
	}
	const code = context.expression(value as ts.Expression);
	if (kind === 'constant') {
		return { tags: [], code: `const ${name} = ${code};` };
	}
	const typed = ts.isVariableDeclaration(node) ? node.name : value;
	const documented = documentedType(context, context.typeOf(typed));
	const memo = context.locals.fresh(node, 'memo');
	const result = shapesOf(context, typed).some(isNullish)
		? `${memo} ??= [${code}];\nreturn ${memo}[0];`
		: `return ${memo} ??= ${code};`;
	return {
		tags: documented ? [`@return ${documented}`] : [],
		code: `static function ${name}(): ${nativeType(context, context.typeOf(typed))} {\nstatic ${memo};\n${result}\n}`,
	};
}
