import { ts } from 'ts-morph';
import { declarationOf } from './host';
import { unwrap } from './names';

/** A parameter, or a variable or function declared inside a function. */
export interface Local {
	/** With its `$`. */
	readonly name: string;
	/** The function that declares it. */
	readonly owner: ts.Node;
	readonly assignments: Assignment[];
}

export type Assignment = ts.BinaryExpression | ts.PrefixUnaryExpression | ts.PostfixUnaryExpression;

export interface Locals {
	readonly get: (declaration: ts.Node | undefined) => Local | undefined;
	/** A variable that nothing else uses in the module member around `node`. */
	readonly fresh: (node: ts.Node, base: string) => string;
}

export function isAssignment(node: ts.Node): node is Assignment {
	if (ts.isBinaryExpression(node)) {
		const { kind } = node.operatorToken;
		return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
	}
	return (
		(ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) &&
		(node.operator === ts.SyntaxKind.PlusPlusToken || node.operator === ts.SyntaxKind.MinusMinusToken)
	);
}

export function targetOf(node: Assignment): ts.Expression {
	return unwrap(ts.isBinaryExpression(node) ? node.left : node.operand);
}

/** Names a module's variables. PHP's blocks have no scope, so one that shadows another gets a name of its own. */
export function findLocals(checker: ts.TypeChecker, file: ts.SourceFile): Locals {
	const locals = new Map<ts.Node | undefined, Local>();
	const taken = new Map<ts.Node | undefined, Set<string>>();

	function fresh(node: ts.Node, base: string): string {
		const member = ts.findAncestor(node, ({ parent }) => parent === file);
		const names = taken.get(member) ?? namesIn(member ?? file, new Set(['this', 'GLOBALS']));
		let name = base;
		for (let serial = 2; names.has(name); serial++) {
			name = `${base}${serial}`;
		}
		taken.set(member, names.add(name));
		return `$${name}`;
	}

	function visit(node: ts.Node, outer: ReadonlySet<string>, outerOwner: ts.Node): void {
		const owner = ts.isFunctionLike(node) ? node : outerOwner;
		const declared = declaredBy(node);
		for (const { text, parent } of declared) {
			const isFree = !outer.has(text) && /^(?!GLOBALS$|_[A-Z])\w+$/.test(text);
			locals.set(parent, { name: isFree ? `$${text}` : fresh(node, text.replace(/\W/g, '_')), owner, assignments: [] });
		}
		if (isAssignment(node)) {
			locals.get(declarationOf({ checker }, targetOf(node)))?.assignments.push(node);
		}
		const visible = declared.length === 0 ? outer : new Set([...outer, ...declared.map(({ text }) => text)]);
		ts.forEachChild(node, (child) => visit(child, visible, owner));
	}

	visit(file, new Set(), file);
	return { get: (declaration) => locals.get(declaration), fresh };
}

function namesIn(node: ts.Node, names: Set<string>): Set<string> {
	for (const { text } of declaredBy(node)) {
		names.add(text);
	}
	ts.forEachChild(node, (child) => void namesIn(child, names));
	return names;
}

/** The names whose scope is this node. */
function declaredBy(node: ts.Node): ts.Identifier[] {
	if (ts.isFunctionLike(node)) {
		return node.parameters.flatMap(boundNames);
	}
	if (ts.isForStatement(node) || ts.isForOfStatement(node)) {
		const { initializer } = node;
		return initializer && ts.isVariableDeclarationList(initializer) ? initializer.declarations.flatMap(boundNames) : [];
	}
	if (ts.isCaseBlock(node)) {
		return node.clauses.flatMap((clause) => clause.statements.flatMap(statementNames));
	}
	return ts.isBlock(node) ? node.statements.flatMap(statementNames) : [];
}

function statementNames(node: ts.Statement): ts.Identifier[] {
	if (ts.isVariableStatement(node)) {
		return node.declarationList.declarations.flatMap(boundNames);
	}
	return ts.isFunctionDeclaration(node) && node.name ? [node.name] : [];
}

function boundNames({ name }: { readonly name: ts.BindingName }): ts.Identifier[] {
	if (ts.isIdentifier(name)) {
		return [name];
	}
	return [...name.elements].flatMap((element) => (ts.isBindingElement(element) ? boundNames(element) : []));
}
