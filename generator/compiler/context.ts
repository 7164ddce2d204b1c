import type { ts } from 'ts-morph';
import type { Locals } from './locals';

/** A PHP function that is being printed. */
export interface Frame {
	readonly node: ts.Node;
	/** The outer variables that it uses, and whether each is taken by reference. */
	readonly captures: Map<string, boolean>;
	readonly isVoid: boolean;
}

/**
 * What the constructs share while one module is printed. Every expression is printed so that it can
 * stand as an operand: the layout step removes the spare parentheses.
 */
export interface Context {
	readonly checker: ts.TypeChecker;
	readonly root: string;
	readonly file: ts.SourceFile;
	readonly locals: Locals;
	/** Outermost first. */
	readonly frames: Frame[];
	/** Receivers of `?.` that are already tested, with the code that stands for each. */
	readonly tested: Map<ts.Node, string>;
	/** The module's own functions that WordPress calls by name, which must be public. */
	readonly hooked: Set<string>;
	readonly expression: (node: ts.Expression) => string;
	readonly statements: (nodes: readonly ts.Statement[]) => string;
	readonly typeOf: (node: ts.Node) => ts.Type;
	/** Imports a class, and returns the name to call it by. */
	readonly use: (className: string) => string;
	readonly schemaOf: (node: ts.TypeNode) => unknown;
	/** Reports a diagnostic, and returns code to stand in for the node. */
	readonly refuse: (node: ts.Node, message: string) => string;
}

/** A call to one of the runtime's helpers. */
export function helper(context: Context, name: string, ...args: string[]): string {
	return `${context.use('SitePlans\\Runtime\\Js')}::${name}(${args.join(', ')})`;
}

const OR_NULL = ' ?? null)';

export function orNull(read: string): string {
	return `(${read}${OR_NULL}`;
}

/** Takes back `orNull`, for a place where PHP is silent about a missing key anyway. */
export function quiet(code: string): string {
	return code.endsWith(OR_NULL) ? code.slice(1, -OR_NULL.length) : code;
}

/** Whether the code only reads a variable or keys below it, so that it may be printed twice. */
export function isPath(code: string): boolean {
	return /^\$\w+(\[('\w+'|\d+|\$\w+)\])*$/.test(code);
}
