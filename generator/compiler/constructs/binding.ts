import { ts } from 'ts-morph';
import { type Context, isPath, orNull, quiet } from '../context';
import * as diagnostics from '../diagnostics';
import { phpString } from '../literal';
import { isNullish, only, shapesOf, shapesOfType, typeName } from '../types';

type Binding = ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement;

/** The variable that takes a value: the declared one, or a spare one to take a pattern apart from. */
export function variableFor(context: Context, node: Binding): string {
	return (
		context.locals.get(node)?.name ??
		context.locals.fresh(node, ts.isArrayBindingPattern(node.name) ? 'items' : 'record')
	);
}

export function transformVariables(context: Context, node: ts.VariableDeclarationList): string[] {
	if (!(node.flags & (ts.NodeFlags.Let | ts.NodeFlags.Const))) {
		return [context.refuse(node, diagnostics.varKeyword)];
	}
	return node.declarations.flatMap((declaration) =>
		bind(context, declaration, declaration.initializer ? context.expression(declaration.initializer) : 'null'),
	);
}

function bind(context: Context, node: Binding, value: string): string[] {
	if (!ts.isIdentifier(node.name) && isPath(value)) {
		return destructure(context, node, value);
	}
	const list = plainList(context, node);
	if (list) {
		return [`${list} = ${value}`];
	}
	const variable = variableFor(context, node);
	return [`${variable} = ${value}`, ...destructure(context, node, variable)];
}

/** PHP's own `[$a, $b]`, for a pattern of names whose items are sure to be there. */
function plainList(context: Context, { name }: Binding): string | undefined {
	if (!ts.isArrayBindingPattern(name) || name.elements.length === 0 || !only(shapesOf(context, name), 'list')) {
		return undefined;
	}
	const names = name.elements.map((element) =>
		ts.isBindingElement(element) &&
		!element.initializer &&
		!element.dotDotDotToken &&
		!shapesOf(context, element.name).some(isNullish)
			? context.locals.get(element)?.name
			: undefined,
	);
	return names.includes(undefined) ? undefined : `[${names.join(', ')}]`;
}

/** The assignments that take `source` apart, if the node's name is a pattern. */
export function destructure(context: Context, { name: pattern }: Binding, source: string): string[] {
	if (ts.isIdentifier(pattern)) {
		return [];
	}
	const shapes = shapesOf(context, pattern).filter((shape) => !isNullish(shape));
	const isList = ts.isArrayBindingPattern(pattern);
	const isHost = !isList && shapes.includes('host');
	if (!only(shapes, isList ? 'list' : isHost ? 'host' : 'record')) {
		return [context.refuse(pattern, diagnostics.mixedReceiver(typeName(context, pattern)))];
	}
	const keys: string[] = [];
	return [...pattern.elements].flatMap((element, index) => {
		if (!ts.isBindingElement(element)) {
			return [];
		}
		if (element.dotDotDotToken) {
			const rest = isList
				? `array_slice(${source}, ${index})`
				: `array_diff_key(${source}, array_flip([${keys.join(', ')}]))`;
			return bind(context, element, isHost ? context.refuse(element, diagnostics.hostAsData) : rest);
		}
		const name = element.propertyName ?? element.name;
		const key = isList ? String(index) : ts.isIdentifier(name) || ts.isStringLiteral(name) ? name.text : undefined;
		if (key === undefined) {
			return [context.refuse(name, diagnostics.unsupported('A computed key in a pattern'))];
		}
		keys.push(phpString(key));
		const read = isHost ? `${source}->${key}` : `${source}[${isList ? key : phpString(key)}]`;
		if (element.initializer) {
			return bind(
				context,
				element,
				`(${read} ?? ${transformDefault(context, element.initializer, typeAt(context, pattern, key))})`,
			);
		}
		return bind(context, element, shapesOf(context, element.name).some(isNullish) ? orNull(read) : read);
	});
}

function typeAt(context: Context, pattern: ts.BindingPattern, key: string): ts.Type | undefined {
	const type = context.checker.getNonNullableType(context.typeOf(pattern));
	const property = type.getProperty(key);
	return property
		? context.checker.getTypeOfSymbol(property)
		: (type.getNumberIndexType() ?? type.getStringIndexType());
}

/** The default for a missing value of this type. */
export function transformDefault(context: Context, node: ts.Expression, type: ts.Type | undefined): string {
	const code = context.expression(node);
	if (quiet(code) !== 'null' && type && shapesOfType(context.checker, type).includes('null')) {
		context.refuse(node, diagnostics.nullableDefault);
	}
	return code;
}
