import { ts } from 'ts-morph';
import { type Context, orNull } from '../context';
import * as diagnostics from '../diagnostics';
import { declarationOf, hostName, isHost, isLibrary, libraryName, qualifiedHostName } from '../host';
import type { Local } from '../locals';
import { classNameOf, memberOf, memberValue } from '../names';
import { isNullish, shapesOf } from '../types';

export function transformIdentifier(context: Context, node: ts.Identifier): string {
	const declaration = declarationOf(context, node);
	if (!declaration) {
		// `undefined`, or a name that the type checker reports.
		return node.text === 'arguments' ? context.refuse(node, diagnostics.unsupported('`arguments`')) : 'null';
	}
	const local = context.locals.get(declaration);
	if (local) {
		capture(context, node, declaration, local);
		return local.name;
	}
	if (isHost(declaration)) {
		return hostValue(context, node, declaration);
	}
	const member = memberOf(declaration);
	return member
		? memberValue(ownerOf(context, declaration), member)
		: context.refuse(node, diagnostics.notAValue(node.text));
}

/** The class that holds a module's member. */
export function ownerOf(context: Context, declaration: ts.Declaration): string {
	const file = declaration.getSourceFile();
	return file === context.file ? 'self' : context.use(classNameOf(file.fileName, context.root));
}

function hostValue(context: Context, node: ts.Identifier, declaration: ts.Declaration): string {
	if (isLibrary(declaration)) {
		return context.refuse(node, diagnostics.notAValue(node.text));
	}
	if (ts.isVariableDeclaration(declaration)) {
		const name = hostName(declaration);
		if (!/^\$(?!_[A-Z]+$|GLOBALS$)/.test(name)) {
			return qualifiedHostName(declaration);
		}
		const read = `$GLOBALS['${name.slice(1)}']`;
		return shapesOf(context, node).some(isNullish) ? orNull(read) : read;
	}
	if (
		ts.isFunctionDeclaration(declaration) &&
		!declaration.parameters.some((p) => p.questionToken ?? p.dotDotDotToken)
	) {
		// PHP's own functions refuse spare arguments, which any callback may be given.
		const parameters = declaration.parameters.map(({ name }) => `$${name.getText()}`).join(', ');
		return `(fn(${parameters}) => ${qualifiedHostName(declaration)}(${parameters}))`;
	}
	return context.refuse(node, diagnostics.notAValue(node.text));
}

/** Hands a variable to each closure between its declaration and this use, if a copy behaves as the variable would. */
function capture(context: Context, node: ts.Identifier, declaration: ts.Declaration, local: Local): void {
	const closures = context.frames.slice(context.frames.findIndex((frame) => frame.node === local.owner) + 1);
	const outermost = closures.at(0)?.node;
	const isEarly = (outermost ?? node).pos < declaration.end;
	if (isEarly && !(outermost && isDeclaredOnce(declaration, local))) {
		context.refuse(node, diagnostics.usedBeforeDeclared(node.text));
	} else if (outermost && !runsAtOnce(context, outermost) && isAssignedAfter(outermost, declaration, local)) {
		context.refuse(node, diagnostics.capturedReassigned(node.text));
	}
	for (const { captures } of closures) {
		captures.set(local.name, isEarly);
	}
}

/** A closure can wait for a variable by reference only if no other block or turn of a loop reuses it. */
function isDeclaredOnce(declaration: ts.Declaration, local: Local): boolean {
	const scope = ts.findAncestor(declaration, (node) => ts.isBlock(node) || ts.isIterationStatement(node, false));
	return scope?.parent === local.owner;
}

function runsAtOnce(context: Context, closure: ts.Node): boolean {
	const name = libraryName(context, closure.parent);
	const isFirst = ts.isCallExpression(closure.parent) && closure.parent.arguments[0] === closure;
	// What such a callback returns may be another closure, which lives on.
	return name !== undefined && isFirst && !holdsLastingClosure(context, closure);
}

function holdsLastingClosure(context: Context, node: ts.Node): boolean {
	return !!ts.forEachChild(node, (child) =>
		ts.isFunctionLike(child) ? !runsAtOnce(context, child) : holdsLastingClosure(context, child),
	);
}

function isAssignedAfter(closure: ts.Node, declaration: ts.Node, local: Local): boolean {
	const contains = (outer: ts.Node, inner: ts.Node) => outer.pos <= inner.pos && inner.end <= outer.end;
	const repeats = (loop: ts.Node) => ts.isIterationStatement(loop, false) && !contains(loop, declaration);
	return local.assignments.some(
		(assignment) =>
			assignment.end > closure.pos || ts.findAncestor(assignment, (node) => repeats(node) && contains(node, closure)),
	);
}
