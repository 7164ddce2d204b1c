import { ts } from 'ts-morph';
import { followsBlankLine, withComments } from '../comments';
import type { Context } from '../context';
import * as diagnostics from '../diagnostics';
import { isAssignment } from '../locals';
import { unwrap } from '../names';
import { partsOf } from '../types';
import { transformAssignment } from './assignment';
import { transformVariables } from './binding';
import { refuseSyntax } from './expression';
import { transformClosure } from './function';
import { transformBody, transformFor, transformForOf, transformJump, transformWhile } from './loops';
import { transformCondition } from './operators';
import { guardChain } from './optional-chain';
import { transformSwitch } from './switch';

export function isTypeOnly(node: ts.Statement): boolean {
	return (
		ts.isInterfaceDeclaration(node) ||
		ts.isTypeAliasDeclaration(node) ||
		ts.isEmptyStatement(node) ||
		(ts.isFunctionDeclaration(node) && !node.body)
	);
}

export function transformStatements(context: Context, nodes: readonly ts.Statement[]): string {
	return nodes
		.filter((node) => !isTypeOnly(node))
		.map((node) => (followsBlankLine(node) ? '\n' : '') + withComments(node, transformStatement(context, node)))
		.join('\n');
}

function terminate(expressions: readonly string[]): string {
	return expressions.map((expression) => `${expression};`).join('\n');
}

function transformStatement(context: Context, node: ts.Statement): string {
	if (ts.isVariableStatement(node)) {
		return terminate(transformVariables(context, node.declarationList));
	}
	if (ts.isExpressionStatement(node)) {
		return transformEffect(context, unwrap(node.expression));
	}
	if (ts.isReturnStatement(node)) {
		return transformReturn(context, node);
	}
	if (ts.isIfStatement(node)) {
		return transformIf(context, node);
	}
	if (ts.isForOfStatement(node)) {
		return transformForOf(context, node);
	}
	if (ts.isForStatement(node)) {
		return transformFor(context, node);
	}
	if (ts.isWhileStatement(node) || ts.isDoStatement(node)) {
		return transformWhile(context, node);
	}
	if (ts.isBreakOrContinueStatement(node)) {
		return transformJump(context, node);
	}
	if (ts.isSwitchStatement(node)) {
		return transformSwitch(context, node);
	}
	if (ts.isBlock(node)) {
		return context.statements(node.statements);
	}
	if (ts.isFunctionDeclaration(node)) {
		return `${context.locals.get(node)?.name} = ${transformClosure(context, node)};`;
	}
	return refuseSyntax(context, node);
}

/** An expression whose value is dropped. */
function transformEffect(context: Context, node: ts.Expression): string {
	if (isAssignment(node)) {
		return terminate(transformAssignment(context, node));
	}
	if (
		ts.isCallExpression(node) &&
		partsOf(context.typeOf(node)).some((part) => part.getSymbol()?.name === 'WP_Error')
	) {
		context.refuse(node, diagnostics.discardedError);
	}
	const guard = guardChain(context, node);
	return guard ? `if (${guard.test}) {\n${guard.rest};\n}` : `${context.expression(node)};`;
}

function transformReturn(context: Context, { expression }: ts.ReturnStatement): string {
	if (!context.frames.at(-1)?.isVoid) {
		return `return ${expression ? context.expression(expression) : 'null'};`;
	}
	if (!expression) {
		return 'return;';
	}
	const isNever = context.typeOf(expression).flags & ts.TypeFlags.Never;
	return `${transformEffect(context, unwrap(expression))}${isNever ? '' : '\nreturn;'}`;
}

function transformIf(context: Context, node: ts.IfStatement): string {
	const head = `if (${transformCondition(context, node.expression)}) ${transformBody(context, node.thenStatement)}`;
	const otherwise = node.elseStatement;
	if (!otherwise) {
		return head;
	}
	return `${head} else${ts.isIfStatement(otherwise) ? transformIf(context, otherwise) : transformBody(context, otherwise)}`;
}
