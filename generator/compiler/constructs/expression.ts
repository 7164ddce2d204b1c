import { ts } from 'ts-morph';
import type { Context } from '../context';
import * as diagnostics from '../diagnostics';
import { phpNumber, phpString } from '../literal';
import { isAssignment } from '../locals';
import { unwrap } from '../names';
import { shapesOf, shapesOfType } from '../types';
import { isAccess, transformAccess } from './access';
import { transformCall, transformNew } from './call';
import { transformArray, transformObject } from './collections';
import { transformClosure } from './function';
import { transformIdentifier } from './identifier';
import { transformBinary, transformPrefix, transformTernary } from './operators';
import { guardChain } from './optional-chain';
import { transformTemplate } from './text';

const { SyntaxKind } = ts;
const KEYWORDS = [SyntaxKind.TrueKeyword, SyntaxKind.FalseKeyword, SyntaxKind.NullKeyword];
const REFUSALS: Partial<Record<ts.SyntaxKind, string>> = {
	[SyntaxKind.AsExpression]: diagnostics.cast,
	[SyntaxKind.TypeAssertionExpression]: diagnostics.cast,
	[SyntaxKind.NonNullExpression]: diagnostics.nonNullAssertion,
	[SyntaxKind.ClassDeclaration]: diagnostics.classDeclaration,
	[SyntaxKind.ClassExpression]: diagnostics.classDeclaration,
	[SyntaxKind.TryStatement]: diagnostics.exceptions,
	[SyntaxKind.ThrowStatement]: diagnostics.exceptions,
	[SyntaxKind.AwaitExpression]: diagnostics.asynchronous,
	[SyntaxKind.ThisKeyword]: diagnostics.thisKeyword,
	[SyntaxKind.RegularExpressionLiteral]: diagnostics.regexLiteral,
	[SyntaxKind.ForInStatement]: diagnostics.forIn,
	[SyntaxKind.LabeledStatement]: diagnostics.label,
	[SyntaxKind.TypeOfExpression]: diagnostics.typeofUse,
	[SyntaxKind.DeleteExpression]: diagnostics.mutation,
};

export function refuseSyntax(context: Context, node: ts.Node): string {
	return context.refuse(node, REFUSALS[node.kind] ?? diagnostics.unsupported(`This syntax (${SyntaxKind[node.kind]})`));
}

export function transformExpression(context: Context, expression: ts.Expression): string {
	const node = unwrap(expression);
	const tested = context.tested.get(expression);
	if (tested) {
		return tested;
	}
	if (ts.isStringLiteralLike(node)) {
		return phpString(node.text);
	}
	if (ts.isNumericLiteral(node)) {
		return phpNumber(Number(node.text));
	}
	if (KEYWORDS.includes(node.kind)) {
		return node.getText();
	}
	checkRepresentation(context, node);
	const guard = guardChain(context, node);
	return guard ? `(${guard.test} ? ${guard.rest} : null)` : transformCompound(context, node);
}

function transformCompound(context: Context, node: ts.Expression): string {
	if (ts.isIdentifier(node)) {
		return transformIdentifier(context, node);
	}
	if (isAccess(node)) {
		return transformAccess(context, node);
	}
	if (ts.isCallExpression(node)) {
		return transformCall(context, node);
	}
	if (isAssignment(node)) {
		return context.refuse(node, diagnostics.assignmentAsValue);
	}
	if (ts.isBinaryExpression(node)) {
		return transformBinary(context, node);
	}
	if (ts.isPrefixUnaryExpression(node)) {
		return transformPrefix(context, node);
	}
	if (ts.isConditionalExpression(node)) {
		return transformTernary(context, node);
	}
	if (ts.isTemplateExpression(node)) {
		return transformTemplate(context, node);
	}
	if (ts.isObjectLiteralExpression(node)) {
		return transformObject(context, node);
	}
	if (ts.isArrayLiteralExpression(node)) {
		return transformArray(context, node);
	}
	if (ts.isArrowFunction(node) || ts.isFunctionExpression(node)) {
		return transformClosure(context, node);
	}
	return ts.isNewExpression(node) ? transformNew(context, node) : refuseSyntax(context, node);
}

/** The type checker lets an object pass for an interface of the same form, but PHP reads the two differently. */
function checkRepresentation(context: Context, node: ts.Expression): void {
	const isLiteral = ts.isObjectLiteralExpression(node);
	if (!isLiteral && !shapesOf(context, node).includes('host')) {
		return;
	}
	const type = context.checker.getContextualType(node);
	const wanted = type ? shapesOfType(context.checker, type) : [];
	const [own, other] = isLiteral ? (['record', 'host'] as const) : (['host', 'record'] as const);
	const isTakenApart = ts.isVariableDeclaration(node.parent) && !ts.isIdentifier(node.parent.name);
	// The operands of `??` take each other's type as a mere suggestion.
	if (
		wanted.includes(other) &&
		!wanted.includes(own) &&
		!wanted.includes('opaque') &&
		!isTakenApart &&
		!ts.isBinaryExpression(node.parent)
	) {
		context.refuse(node, diagnostics.hostAsData);
	}
}
