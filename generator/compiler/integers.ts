import { ts } from 'ts-morph';
import type { Context } from './context';
import { declarationOf, isHost, libraryName, saysInt } from './host';
import { unwrap } from './names';
import { only, shapesOf } from './types';

const { SyntaxKind } = ts;
const KEEP_INTEGERS = [
	SyntaxKind.PlusToken,
	SyntaxKind.MinusToken,
	SyntaxKind.AsteriskToken,
	SyntaxKind.QuestionQuestionToken,
];
const ASSIGN_INTEGERS = [SyntaxKind.EqualsToken, SyntaxKind.PlusEqualsToken, SyntaxKind.MinusEqualsToken];

export function isNonZeroLiteral(context: Context, node: ts.Expression): boolean {
	const type = context.typeOf(node);
	return type.isNumberLiteral() && type.value !== 0;
}

/**
 * Whether PHP is sure to hold this number as an int, so that its plain operators are exact. Our own `int`
 * proves nothing, since the type checker lets `0.5 * 2` pass for one; the host's `int` is PHP's.
 */
export function isInt(context: Context, expression: ts.Expression, assumed: readonly ts.Node[] = []): boolean {
	const node = unwrap(expression);
	const all = (...parts: ts.Expression[]) => parts.every((part) => isInt(context, part, assumed));
	if (ts.isNumericLiteral(node)) {
		return Number.isSafeInteger(Number(node.text));
	}
	if (ts.isPrefixUnaryExpression(node)) {
		return all(node.operand);
	}
	if (ts.isConditionalExpression(node)) {
		return all(node.whenTrue, node.whenFalse);
	}
	if (ts.isBinaryExpression(node)) {
		const { kind } = node.operatorToken;
		const isRemainder = kind === SyntaxKind.PercentToken && isNonZeroLiteral(context, node.right);
		return (isRemainder || KEEP_INTEGERS.includes(kind)) && all(node.left, node.right);
	}
	if (ts.isCallExpression(node)) {
		const name = libraryName(context, node) ?? '';
		if (/^Math\./.test(name)) {
			return all(...node.arguments);
		}
		const declaration = context.checker.getResolvedSignature(node)?.declaration;
		return /\.(indexOf|findIndex)$/.test(name) || (!!declaration && isHostInt(declaration));
	}
	if (ts.isPropertyAccessExpression(node)) {
		const declaration = declarationOf(context, node.name);
		const receiver = shapesOf(context, node.expression);
		return receiver.includes('list') || (receiver.includes('host') && !!declaration && isHostInt(declaration));
	}
	const declaration = ts.isIdentifier(node) ? declarationOf(context, node) : undefined;
	return !!declaration && (assumed.includes(declaration) || holdsInt(context, declaration, [...assumed, declaration]));
}

function isHostInt(declaration: ts.Declaration): boolean {
	return isHost(declaration) && saysInt((declaration as ts.HasType).type as ts.TypeNode | undefined);
}

function holdsInt(context: Context, declaration: ts.Declaration, assumed: readonly ts.Node[]): boolean {
	const starts =
		ts.isVariableDeclaration(declaration) && declaration.initializer
			? isInt(context, declaration.initializer, assumed)
			: isHostInt(declaration) || isIndex(context, declaration);
	return (
		starts &&
		(context.locals.get(declaration)?.assignments ?? []).every(
			(assignment) =>
				!ts.isBinaryExpression(assignment) ||
				(ASSIGN_INTEGERS.includes(assignment.operatorToken.kind) && isInt(context, assignment.right, assumed)),
		)
	);
}

/** Whether it is the index that a list gives to a callback, or to a loop over its entries. */
function isIndex(context: Context, declaration: ts.Declaration): boolean {
	if (ts.isParameter(declaration)) {
		const method = libraryName(context, declaration.parent.parent) ?? '';
		return declaration.parent.parameters[1] === declaration && /^ReadonlyArray\.(?!reduce|toSorted)/.test(method);
	}
	if (!ts.isBindingElement(declaration) || declaration.parent.elements[0] !== declaration) {
		return false;
	}
	const loop = declaration.parent.parent.parent.parent;
	return (
		ts.isForOfStatement(loop) &&
		libraryName(context, loop.expression) === 'ReadonlyArray.entries' &&
		only(shapesOf(context, declaration.name), 'number')
	);
}
