/** A type as a JSON Schema, all inline: some clients cannot follow a `$ref`. */

import { ts } from 'ts-morph';
import { BuildError } from '../build-error';
import { annotate, tagText } from './annotate';
import { INT_BRAND } from './checker';
import { FREE_FORM, type JsonSchema } from './json-schema';

interface Walk {
	readonly checker: ts.TypeChecker;
	/** Where a fault is reported: the nearest property, or the type argument itself. */
	readonly node: ts.Node;
	/** The object types that this one is inside of. */
	readonly within: readonly ts.Type[];
}

const TYPE_ORDER = ['boolean', 'integer', 'number', 'string', 'array', 'object', 'null'];
const MOST_LEVELS = 10;

/** `checker` comes from `checkerWithIntegers`. */
export function deriveSchema(checker: ts.TypeChecker, node: ts.TypeNode): JsonSchema {
	return derive(checker.getTypeFromTypeNode(node), { checker, node, within: [] });
}

function derive(type: ts.Type, walk: Walk): JsonSchema {
	const { checker } = walk;
	if (type.flags & ts.TypeFlags.Unknown) {
		return FREE_FORM;
	}
	if (type.isUnion()) {
		return deriveUnion(type.types, walk);
	}
	const primitive = derivePrimitive(type, checker);
	if (primitive) {
		return primitive;
	}
	if (checker.isArrayType(type)) {
		return { type: 'array', items: derive(checker.getTypeArguments(type as ts.TypeReference)[0], walk) };
	}
	if (type.symbol?.name === 'Unchecked') {
		return { ...derive(checker.getTypeArguments(type as ts.TypeReference)[0], walk), unchecked: true };
	}
	const isData =
		type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) &&
		!checker.isTupleType(type) &&
		!type.isClass() &&
		type.getCallSignatures().length === 0;
	if (!isData) {
		throw new BuildError(
			walk.node,
			`The type ${checker.typeToString(type)} has no JSON Schema. Use text, numbers, booleans, null, lists, objects or Json.`,
		);
	}
	return deriveObject(type, walk);
}

function derivePrimitive(type: ts.Type, checker: ts.TypeChecker): JsonSchema | undefined {
	if (type.isStringLiteral()) {
		return { type: 'string', enum: [type.value] };
	}
	if (type.isNumberLiteral()) {
		return { type: Number.isInteger(type.value) ? 'integer' : 'number', enum: [type.value] };
	}
	if (type.flags & ts.TypeFlags.BooleanLiteral) {
		return { type: 'boolean', enum: [checker.typeToString(type) === 'true'] };
	}
	if (type.isIntersection() && type.getProperty(INT_BRAND)) {
		return { type: 'integer' };
	}
	if (type.flags & ts.TypeFlags.StringLike) {
		return { type: 'string' };
	}
	if (type.flags & ts.TypeFlags.Number) {
		return { type: 'number' };
	}
	return type.flags & ts.TypeFlags.Null ? { type: 'null' } : undefined;
}

function deriveUnion(types: readonly ts.Type[], walk: Walk): JsonSchema {
	const members = types.filter((type) => !(type.flags & ts.TypeFlags.Undefined));
	if (members.some((type) => type.symbol?.name === 'JsonRecord') && members.some((type) => isJsonList(type, walk))) {
		return FREE_FORM;
	}
	const branches: JsonSchema[] = [];
	for (const branch of members.map((type) => derive(type, walk))) {
		const sibling = branches.find((other) => other.enum && branch.enum && other.type === branch.type);
		if (sibling) {
			sibling.enum = [...(sibling.enum ?? []), ...(branch.enum ?? [])].sort();
		} else {
			branches.push(branch);
		}
	}
	const rank = (branch: JsonSchema) => TYPE_ORDER.indexOf(branch.type ?? 'object');
	const anyOf = branches
		.map((branch): JsonSchema =>
			branch.type === 'boolean' && branch.enum?.length === 2 ? { type: 'boolean' } : branch,
		)
		.sort((a, b) => rank(a) - rank(b) || JSON.stringify(a).localeCompare(JSON.stringify(b), 'en'));
	return anyOf.length === 1 ? anyOf[0] : { anyOf };
}

function isJsonList(type: ts.Type, { checker }: Walk): boolean {
	return (
		checker.isArrayType(type) && checker.getTypeArguments(type as ts.TypeReference)[0].aliasSymbol?.name === 'Json'
	);
}

function deriveObject(type: ts.Type, walk: Walk): JsonSchema {
	const { checker } = walk;
	const level = walk.within.filter((outer) => outer === type).length + 1;
	if (level > MOST_LEVELS) {
		throw new BuildError(
			walk.node,
			`${checker.typeToString(type)} holds itself. Put "@depth N", up to ${MOST_LEVELS}, on the list that nests it, or use Json.`,
		);
	}
	const within = [...walk.within, type];
	const members = type.getProperties().filter((member) => !isAbsent(checker.getTypeOfSymbol(member)));
	const properties = members.map((member): [string, JsonSchema] => {
		const memberType = checker.getTypeOfSymbol(member);
		const schema: JsonSchema =
			level === depthOf(member)
				? { type: 'array', items: { type: 'object' }, maxItems: 0 }
				: annotate(
						checker,
						derive(memberType, { checker, node: member.declarations?.[0] ?? walk.node, within }),
						member,
					);
		return [member.name, schema];
	});
	const required = members.filter((member) => !isOptional(member, checker)).map((member) => member.name);
	const indexType = type.getStringIndexType();
	const others = indexType ? derive(indexType, { ...walk, within }) : false;
	return {
		type: 'object',
		...(properties.length > 0 && { properties: Object.fromEntries(properties) }),
		...(required.length > 0 && { required }),
		...(others !== FREE_FORM && { additionalProperties: others }),
	};
}

/** True for `name?: never`, which keeps the branches of a union apart. */
function isAbsent(type: ts.Type): boolean {
	return (type.flags & (ts.TypeFlags.Never | ts.TypeFlags.Undefined)) !== 0;
}

function isOptional(member: ts.Symbol, checker: ts.TypeChecker): boolean {
	const type = checker.getTypeOfSymbol(member);
	return (member.flags & ts.SymbolFlags.Optional) !== 0 || (type.isUnion() && type.types.some(isAbsent));
}

/** How many levels of the type that holds this list there may be, itself included. */
function depthOf(member: ts.Symbol): number | undefined {
	const tags = (member.declarations ?? []).flatMap((declaration) => ts.getJSDocTags(declaration));
	const tag = tags.find((candidate) => candidate.tagName.text === 'depth');
	return tag && Number(tagText(tag));
}
