import { ts } from 'ts-morph';
import { withComments } from '../comments';
import { type Context, quiet } from '../context';
import * as diagnostics from '../diagnostics';
import { phpString } from '../literal';
import { expect, isNullish, shapesOf } from '../types';
import { transformClosure } from './function';
import { transformAsText } from './text';

export function transformList(context: Context, node: ts.Expression): string {
	return expect(context, node, ['list'], diagnostics.listOnly);
}

/** An item of a list, or an argument. */
export function transformItem(context: Context, node: ts.Expression): string {
	return ts.isSpreadElement(node) ? `...${transformList(context, node.expression)}` : context.expression(node);
}

export function transformArray(context: Context, node: ts.ArrayLiteralExpression): string {
	return `[\n${node.elements.map((item) => withComments(item, `${transformItem(context, item)},`)).join('\n')}]`;
}

export function transformKey(context: Context, name: ts.PropertyName): string {
	return ts.isComputedPropertyName(name) ? transformAsText(context, name.expression) : phpString(name.text);
}

export function transformPropertyValue(context: Context, node: ts.ObjectLiteralElementLike): string {
	if (ts.isPropertyAssignment(node)) {
		return context.expression(node.initializer);
	}
	if (ts.isShorthandPropertyAssignment(node)) {
		return context.expression(node.name);
	}
	return ts.isMethodDeclaration(node)
		? transformClosure(context, node)
		: context.refuse(node, diagnostics.unsupported('An accessor'));
}

/** PHP's own spread renumbers keys such as "12", so records are joined with `array_replace`. */
export function transformObject(context: Context, node: ts.ObjectLiteralExpression): string {
	const parts: (string | string[])[] = [];
	for (const property of node.properties) {
		if (ts.isSpreadAssignment(property)) {
			parts.push(transformSpread(context, property.expression));
			continue;
		}
		const item = withComments(
			property,
			`${transformKey(context, property.name)} => ${transformPropertyValue(context, property)},`,
		);
		const last = parts.at(-1);
		if (Array.isArray(last)) {
			last.push(item);
		} else {
			parts.push([item]);
		}
	}
	const gap = node.getText().includes('\n') ? '\n' : '';
	const arrays = parts.map((part) => (Array.isArray(part) ? `[${gap}${part.join('\n')}]` : part));
	return arrays.length > 1 ? `array_replace(${arrays.join(', ')})` : (arrays[0] ?? '[]');
}

function transformSpread(context: Context, node: ts.Expression): string {
	const code = expect(context, node, ['record', 'list', 'null', 'undefined'], diagnostics.recordOnly);
	return shapesOf(context, node).some(isNullish) ? `(${quiet(code)} ?? [])` : code;
}
