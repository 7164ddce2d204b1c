import path from 'node:path';
import { ts } from 'ts-morph';

/** What PHP does not take as the name of a class. */
const RESERVED = new Set(
	`abstract and array as bool break callable case catch class clone const continue declare default die do echo else
	elseif empty enddeclare endfor endforeach endif endswitch endwhile enum eval exit extends false final finally float fn
	for foreach function global goto if implements include instanceof insteadof int interface isset iterable list match
	mixed namespace never new null numeric object or parent print private protected public readonly require resource return
	self static string switch throw trait true try unset use var void while xor yield`.split(/\s+/),
);

/** `engine/run-plan.ts` is `SitePlans\Engine\RunPlan`, and `kinds/list.ts` is `SitePlans\Kinds\ListModule`. */
export function classNameOf(fileName: string, root: string): string {
	const parts = path
		.relative(root, fileName)
		.replace(/\.ts$/, '')
		.split(path.sep)
		.map((part) => part.replace(/(?:^|[^a-zA-Z0-9]+)(.?)/g, (_, letter: string) => letter.toUpperCase()));
	const suffix = RESERVED.has(parts[parts.length - 1].toLowerCase()) ? 'Module' : '';
	return ['SitePlans', ...parts].join('\\') + suffix;
}

/** A module-level function or const, as a member of the module's class. */
export interface Member {
	readonly kind: 'function' | 'constant' | 'value';
	readonly name: string;
}

export function memberOf(declaration: ts.Declaration): Member | undefined {
	if (ts.isFunctionDeclaration(declaration) && ts.isSourceFile(declaration.parent)) {
		return { kind: 'function', name: declaration.name?.text ?? 'main' };
	}
	if (ts.isExportAssignment(declaration)) {
		return { kind: 'value', name: 'main' };
	}
	if (
		ts.isVariableDeclaration(declaration) &&
		ts.isIdentifier(declaration.name) &&
		ts.isSourceFile(declaration.parent.parent.parent) &&
		declaration.initializer
	) {
		const value = unwrap(declaration.initializer);
		const kind = ts.isArrowFunction(value) ? 'function' : isLiteral(value) ? 'constant' : 'value';
		return { kind, name: declaration.name.text };
	}
	return undefined;
}

/** The member as a value, on the class called `owner`. */
export function memberValue(owner: string, member: Member): string {
	return `${owner}::${member.name}${{ function: '(...)', constant: '', value: '()' }[member.kind]}`;
}

/** The expression without what only the type checker sees. */
export function unwrap(node: ts.Expression): ts.Expression {
	const isConstAssertion = ts.isAsExpression(node) && ts.isConstTypeReference(node.type);
	if (isConstAssertion || ts.isParenthesizedExpression(node) || ts.isSatisfiesExpression(node)) {
		return unwrap((node as ts.ParenthesizedExpression).expression);
	}
	return node;
}

/** Whether PHP can hold the expression in a class constant or as a parameter's default. */
export function isLiteral(expression: ts.Expression): boolean {
	const node = unwrap(expression);
	if (ts.isArrayLiteralExpression(node)) {
		return node.elements.every(isLiteral);
	}
	if (ts.isObjectLiteralExpression(node)) {
		return node.properties.every(
			(item) => ts.isPropertyAssignment(item) && !ts.isComputedPropertyName(item.name) && isLiteral(item.initializer),
		);
	}
	if (ts.isPrefixUnaryExpression(node)) {
		return ts.isNumericLiteral(node.operand);
	}
	if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.AsteriskToken) {
		return isLiteral(node.left) && isLiteral(node.right);
	}
	return (
		ts.isStringLiteralLike(node) ||
		ts.isNumericLiteral(node) ||
		[ts.SyntaxKind.TrueKeyword, ts.SyntaxKind.FalseKeyword, ts.SyntaxKind.NullKeyword].includes(node.kind)
	);
}
