import { ts } from 'ts-morph';
import { type Context, orNull, quiet } from '../context';
import * as diagnostics from '../diagnostics';
import { hostClass, isLibrary } from '../host';
import { phpString } from '../literal';
import { isNullish, only, type Shape, shapesOf, typeName } from '../types';
import { transformAsText } from './text';

export type Access = ts.PropertyAccessExpression | ts.ElementAccessExpression;

export function isAccess(node: ts.Node): node is Access {
	return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
}

/** The shapes that a member is read from, once `?.` has dealt with null. */
export function receiverShapes(context: Context, node: Access): readonly Shape[] {
	return shapesOf(context, node.expression).filter((shape) => !isNullish(shape));
}

export function isHostAccess(context: Context, node: Access): boolean {
	const shapes = receiverShapes(context, node);
	return shapes.length > 0 && only(shapes, 'host');
}

export function isListLength(context: Context, node: Access): boolean {
	return (
		ts.isPropertyAccessExpression(node) && node.name.text === 'length' && receiverShapes(context, node).includes('list')
	);
}

/** A host object's or class's member, as the target of a read, a write or a call. */
export function hostMember(context: Context, node: Access, isCalled = false): string {
	const name = ts.isPropertyAccessExpression(node)
		? node.name.text
		: `{${transformAsText(context, node.argumentExpression)}}`;
	const owner = hostClass(context, node.expression);
	if (owner) {
		return `${owner}::${isCalled || name === name.toUpperCase() ? '' : '$'}${name}`;
	}
	const arrow = node.questionDotToken && !context.tested.has(node.expression) ? '?->' : '->';
	return `${context.expression(node.expression)}${arrow}${name}`;
}

export function transformAccess(context: Context, node: Access): string {
	const member = context.checker.getSymbolAtLocation(node);
	const declaration = member?.declarations?.[0];
	const isMethod = !!member && !!(member.flags & ts.SymbolFlags.Method);
	const isHost = isHostAccess(context, node);
	if (isMethod && (isHost || (declaration && isLibrary(declaration)))) {
		return context.refuse(node, diagnostics.notAValue(node.getText()));
	}
	if (isHost) {
		const read = hostMember(context, node);
		return !member || member.flags & ts.SymbolFlags.Optional ? orNull(read) : read;
	}
	const shapes = receiverShapes(context, node);
	if (shapes.includes('string')) {
		return context.refuse(node, diagnostics.stringIndex);
	}
	if (isListLength(context, node) && only(shapes, 'list')) {
		return transformLength(context, node.expression);
	}
	if (!only(shapes, 'list', 'record') || isListLength(context, node)) {
		return context.refuse(node, diagnostics.mixedReceiver(typeName(context, node.expression)));
	}
	const receiver = quiet(context.expression(node.expression));
	const key = ts.isPropertyAccessExpression(node)
		? phpString(node.name.text)
		: transformAsText(context, node.argumentExpression);
	const read = `${receiver}[${key}]`;
	return ts.isOptionalChain(node) || shapesOf(context, node).some(isNullish) ? orNull(read) : read;
}

function transformLength(context: Context, list: ts.Expression): string {
	const isKeys = ts.isCallExpression(list) && /^Object\.(keys|values|entries)$/.test(list.expression.getText());
	return `count(${context.expression(isKeys && !shapesOf(context, list.arguments[0]).includes('host') ? list.arguments[0] : list)})`;
}
