import { ts } from 'ts-morph';
import { closingComments } from '../comments';
import type { Context, Frame } from '../context';
import * as diagnostics from '../diagnostics';
import { documentedType, nativeType } from '../hints';
import { shapesOf, shapesOfType } from '../types';
import { destructure, transformDefault, variableFor } from './binding';

export type FunctionNode = ts.FunctionDeclaration | ts.FunctionExpression | ts.ArrowFunction | ts.MethodDeclaration;

interface Parameter {
	readonly code: string;
	readonly tag: string | undefined;
	/** Statements that fill in its default and take its pattern apart. */
	readonly prologue: readonly string[];
}

export interface PhpFunction {
	/** With their parentheses. */
	readonly parameters: string;
	/** With its colon, or empty. */
	readonly returns: string;
	/** With its braces. */
	readonly body: string;
	/** The body as one expression, where it can be. */
	readonly expression: string | undefined;
	readonly tags: readonly string[];
	readonly captures: Frame['captures'];
}

/** A method has a native type wherever one is known; a closure, where its source names one. */
export function transformFunction(context: Context, node: FunctionNode, isMethod: boolean): PhpFunction {
	if (node.asteriskToken || ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Async) {
		context.refuse(node, diagnostics.asynchronous);
	}
	const type = context.checker.getSignatureFromDeclaration(node)?.getReturnType() ?? context.checker.getUnknownType();
	const isVoid = !!(type.flags & ts.TypeFlags.Void);
	const isNever = !!(type.flags & ts.TypeFlags.Never);
	const frame: Frame = { node, captures: new Map(), isVoid: isVoid || isNever };

	context.frames.push(frame);
	const parameters = node.parameters.map((parameter) => transformParameter(context, parameter, isMethod));
	const lines = parameters.flatMap(({ prologue }) => prologue).map((line) => `${line};`);
	let expression: string | undefined;
	if (node.body && ts.isBlock(node.body)) {
		const last = node.body.statements.at(-1);
		const mayRunOut = !frame.isVoid && !!(node.flags & ts.NodeFlags.HasImplicitReturn);
		lines.push(context.statements(node.body.statements), ...closingComments(node.body));
		if (mayRunOut && shapesOfType(context.checker, type).includes('undefined')) {
			lines.push('return null;');
		} else if (mayRunOut && last && ts.isSwitchStatement(last) && last.caseBlock.clauses.every(ts.isCaseClause)) {
			lines.push(`throw new ${context.use('UnhandledMatchError')}();`);
		}
	} else if (node.body) {
		const code = context.expression(node.body);
		expression = lines.length === 0 ? code : undefined;
		lines.push(frame.isVoid ? `${code};` : `return ${code};`);
	}
	context.frames.pop();

	const documented = isMethod ? documentedType(context, type) : undefined;
	const hint = () => (isVoid ? 'void' : isNever ? 'never' : nativeType(context, type));
	return {
		parameters: `(${parameters.map(({ code }) => code).join(', ')})`,
		returns: isMethod || node.type ? `: ${hint()}` : '',
		body: `{\n${lines.filter((line) => line !== '').join('\n')}\n}`,
		expression,
		tags: [...parameters.flatMap(({ tag }) => tag ?? []), ...(documented ? [`@return ${documented}`] : [])],
		captures: frame.captures,
	};
}

function transformParameter(context: Context, node: ts.ParameterDeclaration, isMethod: boolean): Parameter {
	const variable = variableFor(context, node);
	const type = context.typeOf(node);
	if (node.dotDotDotToken) {
		return { code: `mixed ...${variable}`, tag: undefined, prologue: destructure(context, node, variable) };
	}
	const later = node.parent.parameters.slice(node.parent.parameters.indexOf(node));
	const isOptional = later.every((parameter) => mayBeLeftOut(context, parameter, isMethod));
	const isNullable = isOptional || !!node.initializer;
	// A default is filled in by the body, since `undefined` arrives as null and must get it too.
	const fallback = node.initializer && transformDefault(context, node.initializer, type);
	const documented = isMethod ? documentedType(context, type, isNullable) : undefined;
	const hint = isMethod || node.type ? nativeType(context, type, isNullable) : '';
	return {
		code: `${hint} ${variable}${isOptional ? ' = null' : ''}`,
		tag: documented && `@param ${documented} ${variable}`,
		prologue: [
			...(fallback && fallback !== 'null' ? [`${variable} ??= ${fallback}`] : []),
			...destructure(context, node, variable),
		],
	};
}

/** A function may be called through a type whose last parameters are optional, and a hook with fewer arguments. */
function mayBeLeftOut(context: Context, node: ts.ParameterDeclaration, isMethod: boolean): boolean {
	const shapes = shapesOf(context, node);
	const takesUndefined = shapes.includes('undefined') && !(shapes.includes('opaque') && (isMethod || !node.type));
	return !!(node.questionToken ?? node.initializer ?? node.dotDotDotToken) || takesUndefined;
}

export function transformClosure(context: Context, node: FunctionNode): string {
	const { parameters, returns, body, expression, captures } = transformFunction(context, node, false);
	if (expression !== undefined && ![...captures.values()].includes(true)) {
		return enclose(node, `fn${parameters}${/^: (void|never)$/.test(returns) ? '' : returns} => ${expression}`);
	}
	const used = [...captures].map(([name, byReference]) => (byReference ? `&${name}` : name));
	return enclose(node, `function ${parameters}${used.length > 0 ? ` use (${used.join(', ')})` : ''}${returns} ${body}`);
}

/** The layout step keeps parentheses around a closure, so they are printed only where it may be an operand. */
function enclose(node: FunctionNode, code: string): string {
	return ts.isParenthesizedExpression(node.parent) || ts.isConditionalExpression(node.parent) ? `(${code})` : code;
}
