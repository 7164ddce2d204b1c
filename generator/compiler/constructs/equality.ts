import { ts } from 'ts-morph';
import { type Context, helper, isPath, quiet } from '../context';
import * as diagnostics from '../diagnostics';
import { isInt } from '../integers';
import { unwrap } from '../names';
import { isNullish, only, type Shape, shapesOf, typeName } from '../types';

const { SyntaxKind } = ts;

/** Refuses a comparison of such values if no operator of PHP's gives JavaScript's answer. */
export function checkComparable(
	context: Context,
	node: ts.Node,
	left: readonly Shape[],
	right: readonly Shape[],
	type: () => string,
): void {
	const byValue: Shape[] = ['string', 'number', 'boolean', 'null', 'undefined', 'host'];
	if (!only(left, ...byValue) && !only(right, ...byValue)) {
		context.refuse(node, diagnostics.identity);
	} else if (
		(left.includes('null') && right.includes('undefined')) ||
		(left.includes('undefined') && right.includes('null'))
	) {
		context.refuse(node, diagnostics.nullOrUndefined(type()));
	}
}

/** Whether an int may meet a float of the same value, which `===` tells apart. */
export function mayCompareNumbers(...sides: (readonly Shape[])[]): boolean {
	return sides.every((shapes) => shapes.includes('number') || shapes.includes('opaque'));
}

export function transformEquality(context: Context, node: ts.BinaryExpression): string {
	const { kind } = node.operatorToken;
	const isNegated = kind === SyntaxKind.ExclamationEqualsEqualsToken || kind === SyntaxKind.ExclamationEqualsToken;
	const negate = (test: string) => (isNegated ? `(!${test})` : test);
	const subject = unwrap(node.left);
	if (ts.isTypeOfExpression(subject)) {
		return negate(transformTypeof(context, subject, node.right));
	}
	const [leftShapes, rightShapes] = [shapesOf(context, node.left), shapesOf(context, node.right)];
	if (kind === SyntaxKind.EqualsEqualsEqualsToken || kind === SyntaxKind.ExclamationEqualsEqualsToken) {
		checkComparable(context, node, leftShapes, rightShapes, () => typeName(context, node.left));
	} else if (!leftShapes.every(isNullish) && !rightShapes.every(isNullish)) {
		context.refuse(node, diagnostics.looseEquality);
	}
	const [left, right] = [context.expression(node.left), context.expression(node.right)];
	if (right === 'null' && quiet(left) !== left && isPath(quiet(left))) {
		return isNegated ? `isset(${quiet(left)})` : `(!isset(${quiet(left)}))`;
	}
	const [strict, loose] = isNegated ? ['!==', '!='] : ['===', '=='];
	if (!mayCompareNumbers(leftShapes, rightShapes) || (isInt(context, node.left) && isInt(context, node.right))) {
		return `(${left} ${strict} ${right})`;
	}
	return only([...leftShapes, ...rightShapes], 'number')
		? `(${left} ${loose} ${right})`
		: negate(helper(context, 'equals', left, right));
}

function transformTypeof(context: Context, node: ts.TypeOfExpression, name: ts.Expression): string {
	const value = context.expression(node.expression);
	switch (ts.isStringLiteralLike(name) ? name.text : '') {
		case 'string':
			return `is_string(${value})`;
		case 'boolean':
			return `is_bool(${value})`;
		case 'number':
			return isPath(value) ? `(is_int(${value}) || is_float(${value}))` : helper(context, 'isNumber', value);
		case 'function':
			return `(${value} instanceof ${context.use('Closure')})`;
		default:
			return context.refuse(node, diagnostics.typeofUse);
	}
}
