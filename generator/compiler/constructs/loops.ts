import { ts } from 'ts-morph';
import { closingComments } from '../comments';
import type { Context } from '../context';
import * as diagnostics from '../diagnostics';
import { libraryName } from '../host';
import { isAssignment } from '../locals';
import { isAccess } from './access';
import { transformAssignment } from './assignment';
import { destructure, transformVariables, variableFor } from './binding';
import { transformList } from './collections';
import { transformRecord } from './library';
import { transformCondition } from './operators';

/** A statement in braces, after any assignments in `prologue`. */
export function transformBody(context: Context, node: ts.Statement, prologue: readonly string[] = []): string {
	const lines = ts.isBlock(node)
		? [context.statements(node.statements), ...closingComments(node)]
		: [context.statements([node])];
	return `{\n${[...prologue.map((line) => `${line};`), ...lines].join('\n')}\n}`;
}

export function transformWhile(context: Context, node: ts.WhileStatement | ts.DoStatement): string {
	const test = `while (${transformCondition(context, node.expression)})`;
	const body = transformBody(context, node.statement);
	return ts.isDoStatement(node) ? `do ${body} ${test};` : `${test} ${body}`;
}

export function transformFor(context: Context, node: ts.ForStatement): string {
	const clause = (part: ts.ForInitializer | undefined) => {
		if (part && ts.isVariableDeclarationList(part)) {
			return transformVariables(context, part).join(', ');
		}
		return part ? (isAssignment(part) ? transformAssignment(context, part).join(', ') : context.expression(part)) : '';
	};
	const test = node.condition ? transformCondition(context, node.condition) : '';
	return `for (${clause(node.initializer)}; ${test}; ${clause(node.incrementor)}) ${transformBody(context, node.statement)}`;
}

export function transformForOf(context: Context, node: ts.ForOfStatement): string {
	const { initializer, expression } = node;
	if (
		!ts.isVariableDeclarationList(initializer) ||
		!(initializer.flags & ts.NodeFlags.BlockScoped) ||
		node.awaitModifier
	) {
		return context.refuse(node, diagnostics.unsupported('A loop without `const` or `let`'));
	}
	const [declaration] = initializer.declarations;
	const pair = pairOf(declaration.name);
	const source = ts.isCallExpression(expression) && !ts.isOptionalChain(expression) ? expression : undefined;
	const library = source && libraryName(context, source);
	if (source && pair && (library === 'Object.entries' || library === 'ReadonlyArray.entries')) {
		const isRecord = library === 'Object.entries';
		const items =
			!isRecord && isAccess(source.expression)
				? context.expression(source.expression.expression)
				: transformRecord(context, source.arguments[0]);
		const [key, value] = pair.map((element) => variableFor(context, element));
		const prologue = [...(isRecord ? [`${key} = (string) ${key}`] : []), ...destructure(context, pair[1], value)];
		return `foreach (${items} as ${key} => ${value}) ${transformBody(context, node.statement, prologue)}`;
	}
	const items =
		source && library === 'Object.values'
			? transformRecord(context, source.arguments[0])
			: transformList(context, expression);
	const item = variableFor(context, declaration);
	return `foreach (${items} as ${item}) ${transformBody(context, node.statement, destructure(context, declaration, item))}`;
}

/** The two parts of a plain `[key, value]`. */
function pairOf(name: ts.BindingName): ts.BindingElement[] | undefined {
	const elements: readonly ts.Node[] = ts.isArrayBindingPattern(name) ? name.elements : [];
	const plain = elements
		.filter(ts.isBindingElement)
		.filter((element) => !element.initializer && !element.dotDotDotToken);
	return elements.length === 2 && plain.length === 2 ? plain : undefined;
}

export function transformJump(context: Context, node: ts.BreakOrContinueStatement): string {
	if (node.label) {
		return context.refuse(node, diagnostics.label);
	}
	if (ts.isBreakStatement(node)) {
		return 'break;';
	}
	// To `continue`, PHP counts each switch as a loop.
	let levels = 1;
	for (let outer = node.parent; outer && !ts.isIterationStatement(outer, false); outer = outer.parent) {
		levels += Number(ts.isSwitchStatement(outer));
	}
	return levels === 1 ? 'continue;' : `continue ${levels};`;
}
