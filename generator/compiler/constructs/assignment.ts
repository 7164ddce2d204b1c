import { ts } from 'ts-morph';
import { type Context, quiet } from '../context';
import * as diagnostics from '../diagnostics';
import { declarationOf, isHost } from '../host';
import { type Assignment, targetOf } from '../locals';
import { unwrap } from '../names';
import { hostMember, isAccess, isHostAccess } from './access';
import { transformItem, transformKey, transformPropertyValue } from './collections';
import { transformArithmetic, transformCondition } from './operators';

/** One or more PHP expressions, to be run in order. */
export function transformAssignment(context: Context, node: Assignment): string[] {
	const target = transformTarget(context, targetOf(node));
	if (!ts.isBinaryExpression(node)) {
		return [`${target}${ts.tokenToString(node.operator)}`];
	}
	const operator = node.operatorToken.getText().slice(0, -1);
	if (operator === '') {
		return growInPlace(context, node, target) ?? [`${target} = ${context.expression(node.right)}`];
	}
	if (operator === '??') {
		return [`${target} ??= ${context.expression(node.right)}`];
	}
	if (target.includes('(')) {
		return [context.refuse(node, diagnostics.unsupported(`\`${operator}=\` on the result of a call`))];
	}
	if (operator === '&&' || operator === '||') {
		return [
			`${target} = ${transformCondition(context, node.left)} ${operator} ${transformCondition(context, node.right)}`,
		];
	}
	const value = transformArithmetic(context, node, operator);
	const rest = value.startsWith(`(${target} `) ? value.slice(target.length + 2, -1) : undefined;
	return [rest ? `${target} ${rest[0]}=${rest.slice(1)}` : `${target} = ${value}`];
}

function transformTarget(context: Context, node: ts.Expression): string {
	if (isAccess(node)) {
		return isHostAccess(context, node) ? hostMember(context, node) : context.refuse(node, diagnostics.mutation);
	}
	if (!ts.isIdentifier(node)) {
		return context.refuse(node, diagnostics.unsupported('Assignment to a pattern'));
	}
	const declaration = declarationOf(context, node);
	const local = context.locals.get(declaration);
	if (!local) {
		return declaration && isHost(declaration)
			? quiet(context.expression(node))
			: context.refuse(node, diagnostics.moduleState);
	}
	return local.owner === context.frames.at(-1)?.node
		? local.name
		: context.refuse(node, diagnostics.capturedAssignment(node.text));
}

/** `xs = [...xs, x]` and `r = { ...r, [k]: v }` as writes, which PHP does without a copy. */
function growInPlace(context: Context, node: ts.BinaryExpression, target: string): string[] | undefined {
	const value = unwrap(node.right);
	const parts = ts.isArrayLiteralExpression(value)
		? value.elements
		: ts.isObjectLiteralExpression(value)
			? value.properties
			: [];
	const [first, ...added] = parts;
	const isTarget = (other: ts.Node) => ts.isIdentifier(other) && other.text === node.left.getText();
	const mentions = (other: ts.Node): boolean => isTarget(other) || !!ts.forEachChild(other, mentions);
	const grows =
		added.length > 0 && (ts.isSpreadElement(first) || ts.isSpreadAssignment(first)) && isTarget(first.expression);
	if (!grows || added.slice(1).some(mentions) || added.some(ts.isSpreadAssignment)) {
		return undefined;
	}
	return added.map((part) => {
		if (ts.isSpreadElement(part)) {
			return mentions(part)
				? `${target} = [...${target}, ${transformItem(context, part)}]`
				: `array_push(${target}, ${transformItem(context, part)})`;
		}
		return ts.isObjectLiteralElementLike(part) && part.name
			? `${target}[${transformKey(context, part.name)}] = ${transformPropertyValue(context, part)}`
			: `${target}[] = ${transformItem(context, part as ts.Expression)}`;
	});
}
