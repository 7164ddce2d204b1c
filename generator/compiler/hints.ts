import { ts } from 'ts-morph';
import type { Context } from './context';
import { hostName } from './host';
import { isNullish, partsOf, type Shape, shapesOfType } from './types';

const NATIVE: Record<Exclude<Shape, 'host' | 'opaque'>, string> = {
	string: 'string',
	number: 'int|float',
	boolean: 'bool',
	null: 'null',
	undefined: 'null',
	list: 'array',
	record: 'array',
	function: 'callable',
};

/** The type as PHP checks it. */
export function nativeType(context: Context, type: ts.Type, isOptional = false): string {
	const names = namesOf(context, type, (_, shape) => NATIVE[shape]);
	const rest = names.filter((name) => name !== 'null');
	if (rest.length === 0 || rest.includes('mixed')) {
		return 'mixed';
	}
	const union = rest.join('|');
	if (!isOptional && rest.length === names.length) {
		return union;
	}
	return union.includes('|') ? `${union}|null` : `?${union}`;
}

/** The type for PHPDoc, where that says more than the native one. */
export function documentedType(context: Context, type: ts.Type, isOptional = false): string | undefined {
	const names = documentedNames(context, type, 0);
	if (!names.some((name) => name.includes('<')) || names.includes('mixed')) {
		return undefined;
	}
	return [...new Set(isOptional ? [...names, 'null'] : names)].join('|');
}

function documentedNames(context: Context, type: ts.Type, depth: number): string[] {
	return namesOf(context, type, (part, shape) => {
		if (shape !== 'list' && shape !== 'record') {
			return NATIVE[shape];
		}
		const item = shape === 'list' ? part.getNumberIndexType() : part.getStringIndexType();
		const items = item && depth < 2 ? documentedNames(context, item, depth + 1) : [];
		const isVague = items.length === 0 || items.length > 3 || items.includes('mixed');
		return `${shape === 'list' ? 'list' : 'array'}<${isVague ? 'mixed' : items.join('|')}>`;
	});
}

function namesOf(
	context: Context,
	type: ts.Type,
	name: (part: ts.Type, shape: keyof typeof NATIVE) => string,
): string[] {
	const names = partsOf(type).flatMap((part) =>
		shapesOfType(context.checker, part).map((shape) => {
			if (shape === 'host') {
				const declaration = part.getSymbol()?.valueDeclaration;
				return declaration && ts.isClassDeclaration(declaration) ? context.use(hostName(declaration)) : 'mixed';
			}
			return shape === 'opaque' ? 'mixed' : isNullish(shape) ? 'null' : name(part, shape);
		}),
	);
	return [...new Set(names)].sort((a, b) => Number(a === 'null') - Number(b === 'null'));
}
