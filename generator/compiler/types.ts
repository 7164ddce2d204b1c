import { ts } from 'ts-morph';
import type { Context } from './context';

/** How PHP holds a value. `opaque` is anything but null: a part of `unknown`, or a brand such as `Slashed<T>`. */
export type Shape =
	'string' | 'number' | 'boolean' | 'null' | 'undefined' | 'list' | 'record' | 'function' | 'host' | 'opaque';

const PRIMITIVES: readonly (readonly [ts.TypeFlags, Shape])[] = [
	[ts.TypeFlags.StringLike, 'string'],
	[ts.TypeFlags.NumberLike, 'number'],
	[ts.TypeFlags.BooleanLike, 'boolean'],
	[ts.TypeFlags.Null, 'null'],
	[ts.TypeFlags.VoidLike, 'undefined'],
];
const UNKNOWN: readonly Shape[] = ['opaque', 'null', 'undefined'];
const known = new WeakMap<ts.Type, readonly Shape[]>();

/** Every shape that a value of the type can have. A type in error has none, so it is not reported again. */
export function shapesOfType(checker: ts.TypeChecker, type: ts.Type): readonly Shape[] {
	let shapes = known.get(type);
	if (!shapes) {
		shapes = [...new Set(classify(checker, type))];
		known.set(type, shapes);
	}
	return shapes;
}

function classify(checker: ts.TypeChecker, type: ts.Type): readonly Shape[] {
	if (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Never)) {
		return [];
	}
	if (type.isUnion()) {
		return type.types.flatMap((part) => shapesOfType(checker, part));
	}
	if (type.isIntersection()) {
		return intersect(type.types.map((part) => shapesOfType(checker, part)));
	}
	const primitive = PRIMITIVES.find(([flags]) => type.flags & flags);
	if (primitive) {
		return [primitive[1]];
	}
	if (type.flags & (ts.TypeFlags.Unknown | ts.TypeFlags.Instantiable)) {
		const constraint = checker.getBaseConstraintOfType(type);
		return constraint && constraint !== type ? shapesOfType(checker, constraint) : UNKNOWN;
	}
	return [classifyObject(checker, type)];
}

function intersect(parts: readonly (readonly Shape[])[]): readonly Shape[] {
	const definite = parts.filter((shapes) => !shapes.includes('opaque'));
	const narrowest = definite.find((shapes) => !shapes.includes('record')) ?? definite[0] ?? parts[0];
	return narrowest.filter((shape) => !isNullish(shape) || parts.every((shapes) => shapes.includes(shape)));
}

function classifyObject(checker: ts.TypeChecker, type: ts.Type): Shape {
	const flags = type.getSymbol()?.flags ?? 0;
	if (flags & ts.SymbolFlags.Class) {
		return 'host';
	}
	if (checker.isArrayLikeType(type)) {
		return 'list';
	}
	if (type.getCallSignatures().length > 0 || type.getSymbol()?.name === 'Function') {
		return 'function';
	}
	const isData =
		flags & ts.SymbolFlags.ObjectLiteral ||
		checker.getIndexInfosOfType(type).length > 0 ||
		type.getProperties().some((property) => !property.name.startsWith('__'));
	return isData ? 'record' : 'opaque';
}

export function isNullish(shape: Shape): boolean {
	return shape === 'null' || shape === 'undefined';
}

export function shapesOf(context: Context, node: ts.Node): readonly Shape[] {
	return shapesOfType(context.checker, context.typeOf(node));
}

export function only(shapes: readonly Shape[], ...allowed: Shape[]): boolean {
	return shapes.every((shape) => allowed.includes(shape));
}

export function typeName(context: Context, node: ts.Node): string {
	return `\`${context.checker.typeToString(context.typeOf(node))}\``;
}

export function partsOf(type: ts.Type): readonly ts.Type[] {
	return type.isUnion() ? type.types : [type];
}

/** The shapes of a list's items. */
export function itemShapes(context: Context, list: ts.Node): readonly Shape[] {
	const { checker } = context;
	return partsOf(checker.getApparentType(checker.getNonNullableType(context.typeOf(list)))).flatMap((part) => {
		const item = part.getNumberIndexType();
		return item ? shapesOfType(checker, item) : [];
	});
}

/** Prints an expression that must have one of these shapes. */
export function expect(
	context: Context,
	node: ts.Expression,
	allowed: Shape[],
	message: (type: string) => string,
): string {
	if (!only(shapesOf(context, node), ...allowed)) {
		context.refuse(node, message(typeName(context, node)));
	}
	return context.expression(node);
}
