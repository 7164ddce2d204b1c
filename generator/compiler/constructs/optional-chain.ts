import { ts } from 'ts-morph';
import { type Context, isPath, quiet } from '../context';
import { isAccess, isHostAccess, isListLength } from './access';

/** A test that must pass before the rest of a `?.` chain runs. */
export interface Guard {
	readonly test: string;
	readonly rest: string;
}

/**
 * Splits a chain at its first `?.` that PHP cannot follow by itself. It can where only keys are read
 * after it, which `?? null` covers, and at a host object's last member, which `?->` does.
 */
export function guardChain(context: Context, node: ts.Expression): Guard | undefined {
	let first: ts.Expression | undefined;
	let readsKeys = true;
	for (let link = node; ts.isOptionalChain(link) && !context.tested.has(link); link = link.expression) {
		const isHost = isAccess(link) && isHostAccess(context, link);
		const isLast = link === node || (ts.isCallExpression(node) && link === node.expression);
		readsKeys &&= isAccess(link) && !isHost && !isListLength(context, link) && hasFixedKey(link);
		const isOptional = !ts.isNonNullExpression(link) && link.questionDotToken && !context.tested.has(link.expression);
		if (isOptional && !readsKeys && !(isHost && isLast)) {
			first = link.expression;
		}
	}
	if (!first) {
		return undefined;
	}
	const receiver = context.expression(first);
	const isPlain = isPath(quiet(receiver));
	const name = isPlain
		? quiet(receiver)
		: context.locals.fresh(node, ts.isPropertyAccessExpression(first) ? first.name.text : 'found');
	context.tested.set(first, name);
	const rest = context.expression(node);
	context.tested.delete(first);
	if (!isPlain) {
		return { test: `(${name} = ${receiver}) !== null`, rest };
	}
	return { test: name.includes('[') ? `isset(${name})` : `${name} !== null`, rest };
}

/** PHP works out a key even when the receiver is null, so one that may do something needs the test. */
function hasFixedKey(link: ts.Node): boolean {
	return !ts.isElementAccessExpression(link) || !link.argumentExpression.getText().includes('(');
}
