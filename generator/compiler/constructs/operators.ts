import { ts } from 'ts-morph';
import { type Context, helper, quiet } from '../context';
import * as diagnostics from '../diagnostics';
import { hostClass } from '../host';
import { isInt, isNonZeroLiteral } from '../integers';
import { expect, shapesOf } from '../types';
import { transformEquality } from './equality';
import { transformAsText } from './text';

export function transformCondition(context: Context, node: ts.Expression): string {
	return expect(context, node, ['boolean'], diagnostics.condition);
}

function transformNumber(context: Context, node: ts.Expression, operator: string): string {
	return expect(context, node, ['number'], (type) => diagnostics.numbersOnly(operator, type));
}

export function transformBinary(context: Context, node: ts.BinaryExpression): string {
	const operator = node.operatorToken.getText();
	switch (operator) {
		case '===':
		case '!==':
		case '==':
		case '!=':
			return transformEquality(context, node);
		case '&&':
		case '||':
			return `(${transformCondition(context, node.left)} ${operator} ${transformCondition(context, node.right)})`;
		case '??':
			return `(${quiet(context.expression(node.left))} ?? ${context.expression(node.right)})`;
		case 'instanceof': {
			const name = hostClass(context, node.right) ?? context.refuse(node.right, diagnostics.hostClassOnly);
			return `(${context.expression(node.left)} instanceof ${name})`;
		}
		case 'in':
			return context.refuse(node, diagnostics.inOperator);
		default:
			return transformArithmetic(context, node, operator);
	}
}

/** Arithmetic, order and concatenation. `operator` is the node's own, without the `=` of an assignment. */
export function transformArithmetic(context: Context, node: ts.BinaryExpression, operator: string): string {
	if (operator === '+' && shapesOf(context, node).includes('string')) {
		return `(${transformAsText(context, node.left)} . ${transformAsText(context, node.right)})`;
	}
	if (!['+', '-', '*', '/', '%', '<', '<=', '>', '>='].includes(operator)) {
		return context.refuse(node, diagnostics.unsupported(`The operator \`${operator}\``));
	}
	const [left, right] = [transformNumber(context, node.left, operator), transformNumber(context, node.right, operator)];
	if (operator === '/' && !isNonZeroLiteral(context, node.right)) {
		return helper(context, 'divide', left, right);
	}
	if (operator === '%' && !isInt(context, node)) {
		return helper(context, 'remainder', left, right);
	}
	return `(${left} ${operator} ${right})`;
}

export function transformPrefix(context: Context, node: ts.PrefixUnaryExpression): string {
	switch (node.operator) {
		case ts.SyntaxKind.ExclamationToken:
			return `(!${transformCondition(context, node.operand)})`;
		case ts.SyntaxKind.MinusToken:
			return `(-${transformNumber(context, node.operand, '-')})`;
		default:
			return context.refuse(node, diagnostics.unsupported(`The prefix \`${ts.tokenToString(node.operator)}\``));
	}
}

export function transformTernary(context: Context, node: ts.ConditionalExpression): string {
	const test = transformCondition(context, node.condition);
	return `(${test} ? ${context.expression(node.whenTrue)} : ${context.expression(node.whenFalse)})`;
}
