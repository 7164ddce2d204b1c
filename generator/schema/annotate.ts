/** What a property's JSDoc adds to the schema of its type. */

import { ts } from 'ts-morph';
import { BuildError } from '../build-error';
import { declarationOf } from './checker';
import type { JsonSchema } from './json-schema';

const NUMBERS = ['integer', 'number'];
const LIMITS: Record<string, readonly string[] | undefined> = {
	minimum: NUMBERS,
	maximum: NUMBERS,
	minLength: ['string'],
	maxLength: ['string'],
	pattern: ['string'],
	enumOf: ['string'],
	minItems: ['array'],
	maxItems: ['array'],
};

export function annotate(checker: ts.TypeChecker, schema: JsonSchema, property: ts.Symbol): JsonSchema {
	const declaration = property.declarations?.[0];
	if (!declaration) {
		return schema;
	}
	const written = writtenType(checker, declaration);
	let result = inWrittenOrder(schema, written);
	// An alias such as `type Slug = string` lends its limits to each property of that type.
	for (const tag of [...written.filter(ts.isTypeAliasDeclaration), declaration].flatMap((node) =>
		ts.getJSDocTags(node),
	)) {
		result = withTag(result, tag);
	}
	const description = ts.displayPartsToString(property.getDocumentationComment(checker)).replace(/\s+/g, ' ').trim();
	return description === '' ? result : { ...result, description };
}

export function tagText(tag: ts.JSDocTag): string {
	return (ts.getTextOfJSDocComment(tag.comment) ?? '').trim();
}

function withTag(schema: JsonSchema, tag: ts.JSDocTag): JsonSchema {
	const name = tag.tagName.text;
	const text = tagText(tag);
	if (name === 'default') {
		return { ...schema, default: parseDefault(text) };
	}
	const types = LIMITS[name];
	if (!types) {
		if (name !== 'depth') {
			throw new BuildError(
				tag,
				`@${name} means nothing in a schema. Use @default, @depth or one of @${Object.keys(LIMITS).join(', @')}.`,
			);
		}
		return schema;
	}
	const value = name === 'pattern' || name === 'enumOf' ? text : Number(text);
	if (text === '' || Number.isNaN(value) || (name === 'enumOf' && text !== 'operations')) {
		const wanted = { pattern: 'a regular expression', enumOf: '"operations"' }[name] ?? 'a number';
		throw new BuildError(tag, `@${name} cannot be "${text}". Give ${wanted}, alone after the tag.`);
	}
	const limited = withLimit(schema, types, { [name]: value });
	if (!limited) {
		throw new BuildError(tag, `@${name} applies to ${types.join(' or ')}, which this type never is. Remove the tag.`);
	}
	return limited;
}

/** Puts the limit on the schema, or else on those of its branches or on its items that it suits. */
function withLimit(schema: JsonSchema, types: readonly string[], limit: JsonSchema): JsonSchema | undefined {
	if (schema.type && types.includes(schema.type)) {
		return { ...schema, ...limit };
	}
	if (schema.items) {
		const items = withLimit(schema.items, types, limit);
		return items && { ...schema, items };
	}
	const branches = schema.anyOf ?? [];
	const limited = branches.map((branch) => withLimit(branch, types, limit));
	return limited.some(Boolean) ? { ...schema, anyOf: branches.map((branch, i) => limited[i] ?? branch) } : undefined;
}

function parseDefault(text: string): unknown {
	try {
		return JSON.parse(text);
	} catch {
		return text.replace(/^'(.*)'$/, '$1');
	}
}

/** The literals and aliases that a property's type is written with, without those of nested objects. */
function writtenType(checker: ts.TypeChecker, declaration: ts.Declaration): ts.Node[] {
	const found: ts.Node[] = [];
	const visit = (node: ts.Node): void => {
		const alias = ts.isTypeReferenceNode(node) && declarationOf(checker, checker.getSymbolAtLocation(node.typeName));
		if (alias && ts.isTypeAliasDeclaration(alias) && !found.includes(alias)) {
			found.push(alias);
			visit(alias.type);
		}
		if (ts.isStringLiteral(node)) {
			found.push(node);
		} else if (!ts.isTypeLiteralNode(node)) {
			node.forEachChild(visit);
		}
	};
	if (ts.isPropertySignature(declaration) && declaration.type) {
		visit(declaration.type);
	}
	return found;
}

/** The checker keeps a union's members in the order in which it first met them anywhere. */
function inWrittenOrder(schema: JsonSchema, written: readonly ts.Node[]): JsonSchema {
	const order: unknown[] = written.filter(ts.isStringLiteral).map((literal) => literal.text);
	return {
		...schema,
		...(schema.enum && { enum: schema.enum.toSorted((a, b) => order.indexOf(a) - order.indexOf(b)) }),
		...(schema.items && { items: inWrittenOrder(schema.items, written) }),
		...(schema.anyOf && { anyOf: schema.anyOf.map((branch) => inWrittenOrder(branch, written)) }),
	};
}
