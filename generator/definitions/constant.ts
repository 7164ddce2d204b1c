/** Reads the values of definitions at build time, following consts, spreads and functions that end in one `return`. */

import { ts } from 'ts-morph';
import { BuildError } from '../build-error';
import { unwrap } from '../compiler/names';
import { declarationOf } from '../schema/checker';
import { deriveSchema } from '../schema/derive';

type Arguments = ReadonlyMap<ts.Declaration, Constant | undefined>;

/** Library functions that a definition may use, by the name that it calls them by. */
const FUNCTIONS: Record<string, ((...values: never[]) => unknown) | undefined> = {
	__: (text: string) => text,
	'JsonText.encode': (value: unknown) => JSON.stringify(value),
	str_repeat: (text: string, times: number) => text.repeat(times),
	strtolower: (text: string) => text.toLowerCase(),
	ucfirst: (text: string) => text.charAt(0).toUpperCase() + text.slice(1),
};

/** An expression, of which only the parts that are asked for need to be constant. */
export class Constant {
	readonly node: ts.Expression;

	constructor(
		private readonly checker: ts.TypeChecker,
		node: ts.Expression,
		private readonly scope: Arguments = new Map(),
	) {
		this.node = unwrap(node);
	}

	/** A property of the object that this stands for. */
	find(name: string): Constant | undefined {
		const object = this.resolve();
		if (!object) {
			return undefined;
		}
		if (!ts.isObjectLiteralExpression(object.node)) {
			throw object.notConstant();
		}
		for (const property of object.node.properties.toReversed()) {
			const found = ts.isSpreadAssignment(property)
				? object.at(property.expression).find(name)
				: object.nameOf(property) === name && object.at(initializerOf(property));
			if (found) {
				return found;
			}
		}
		return undefined;
	}

	get(name: string): Constant {
		const found = this.find(name);
		if (!found) {
			throw new BuildError(this.node, `This definition has no "${name}". Add it.`);
		}
		return found;
	}

	/** The value as JSON. `schemaOf<T>()` gives the derived schema. The type checker has already vouched for `T`. */
	value<T = unknown>(): T {
		return this.resolve()?.evaluate() as T;
	}

	private evaluate(): unknown {
		const { node } = this;
		const inner = (child: ts.Expression) => this.at(child).value<never>();
		if (ts.isStringLiteralLike(node)) {
			return node.text;
		}
		if (ts.isNumericLiteral(node)) {
			return Number(node.text);
		}
		if (['true', 'false', 'null'].includes(ts.tokenToString(node.kind) ?? '')) {
			return JSON.parse(node.getText());
		}
		if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.MinusToken) {
			return -Number(inner(node.operand));
		}
		if (ts.isTemplateExpression(node)) {
			return (
				node.head.text + node.templateSpans.map((span) => String(inner(span.expression)) + span.literal.text).join('')
			);
		}
		if (ts.isBinaryExpression(node)) {
			switch (node.operatorToken.kind) {
				case ts.SyntaxKind.PlusToken:
					return inner(node.left) + inner(node.right);
				case ts.SyntaxKind.AsteriskToken:
					return inner(node.left) * inner(node.right);
			}
		}
		if (ts.isArrayLiteralExpression(node)) {
			return node.elements.flatMap((item) => (ts.isSpreadElement(item) ? inner(item.expression) : [inner(item)]));
		}
		if (ts.isObjectLiteralExpression(node)) {
			const parts = node.properties.map((property) =>
				ts.isSpreadAssignment(property)
					? inner(property.expression)
					: { [this.nameOf(property)]: inner(initializerOf(property)) },
			);
			return Object.assign({}, ...parts);
		}
		if (ts.isCallExpression(node)) {
			const callee = node.expression;
			if (callee.getText() === 'schemaOf' && node.typeArguments) {
				return deriveSchema(this.checker, node.typeArguments[0]);
			}
			if (ts.isPropertyAccessExpression(callee) && callee.name.text === 'join') {
				return this.at(callee.expression).value<string[]>().join(inner(node.arguments[0]));
			}
			const known = FUNCTIONS[callee.getText()];
			if (known) {
				return known(...node.arguments.map(inner));
			}
		}
		throw this.notConstant();
	}

	/** The expression behind names, properties and calls; undefined for what was left out. */
	private resolve(): Constant | undefined {
		const { node } = this;
		if (ts.isPropertyAccessExpression(node)) {
			return this.at(node.expression).find(node.name.text)?.resolve();
		}
		if (ts.isIdentifier(node)) {
			return this.resolveName(node);
		}
		const callee = ts.isCallExpression(node) && this.checker.getResolvedSignature(node)?.declaration;
		const last = callee && ts.isFunctionDeclaration(callee) ? onlyReturn(callee) : undefined;
		if (!callee || !last) {
			return this;
		}
		const given = callee.parameters.map(
			(parameter, i) => [parameter, node.arguments[i] && this.at(node.arguments[i])] as const,
		);
		return new Constant(this.checker, last, new Map(given)).resolve();
	}

	private resolveName(name: ts.Identifier): Constant | undefined {
		const symbol = ts.isShorthandPropertyAssignment(name.parent)
			? this.checker.getShorthandAssignmentValueSymbol(name.parent)
			: this.checker.getSymbolAtLocation(name);
		const declaration = declarationOf(this.checker, symbol);
		return declaration ? this.bound(declaration)?.resolve() : undefined;
	}

	private bound(declaration: ts.Declaration): Constant | undefined {
		if (ts.isParameter(declaration) && this.scope.has(declaration)) {
			return this.scope.get(declaration) ?? (declaration.initializer && this.at(declaration.initializer));
		}
		if (
			ts.isBindingElement(declaration) &&
			ts.isObjectBindingPattern(declaration.parent) &&
			!declaration.dotDotDotToken
		) {
			return this.bound(declaration.parent.parent)?.find((declaration.propertyName ?? declaration.name).getText());
		}
		if (ts.isExportAssignment(declaration)) {
			return this.at(declaration.expression);
		}
		if (
			ts.isVariableDeclaration(declaration) &&
			declaration.initializer &&
			declaration.parent.flags & ts.NodeFlags.Const
		) {
			return this.at(declaration.initializer);
		}
		throw this.notConstant();
	}

	private nameOf(property: Exclude<ts.ObjectLiteralElementLike, ts.SpreadAssignment>): string {
		return ts.isComputedPropertyName(property.name) ? this.at(property.name.expression).value() : property.name.text;
	}

	private at(node: ts.Expression): Constant {
		return new Constant(this.checker, node, this.scope);
	}

	private notConstant(): BuildError {
		return new BuildError(
			this.node,
			'The generator needs this value at build time. Write it with literals, consts and spreads.',
		);
	}
}

function initializerOf(property: Exclude<ts.ObjectLiteralElementLike, ts.SpreadAssignment>): ts.Expression {
	if (ts.isPropertyAssignment(property)) {
		return property.initializer;
	}
	if (ts.isShorthandPropertyAssignment(property)) {
		return property.name;
	}
	throw new BuildError(property, 'The generator needs a value here, not a method. Write it as a literal.');
}

/** What a function returns, if nothing but declarations comes before that. */
function onlyReturn(declaration: ts.FunctionDeclaration): ts.Expression | undefined {
	const [last, ...others] = (declaration.body?.statements ?? []).filter(
		(statement) => !ts.isVariableStatement(statement),
	);
	return last && others.length === 0 && ts.isReturnStatement(last) ? last.expression : undefined;
}
