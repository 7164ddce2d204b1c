import { ts } from 'ts-morph';
import { type Context, quiet } from '../context';
import * as diagnostics from '../diagnostics';
import { declarationOf, hostClass, isHost, libraryName, qualifiedHostName, saysInt } from '../host';
import { isInt } from '../integers';
import { phpLiteral } from '../literal';
import { memberOf, unwrap } from '../names';
import { only, shapesOf } from '../types';
import { hostMember, isAccess, isHostAccess } from './access';
import { transformItem } from './collections';
import { ownerOf } from './identifier';
import { LIBRARY, READS_RECORD, transformRecord } from './library';

/** How many of each translating function's first arguments are text for translators. */
const TRANSLATED = new Map(Object.entries({ __: 1, _x: 2, _n: 2, esc_html__: 1, esc_attr__: 1 }));

export function transformCall(context: Context, node: ts.CallExpression): string {
	const library = libraryName(context, node);
	if (library) {
		return transformLibraryCall(context, node, library);
	}
	const callee = unwrap(node.expression);
	if (isAccess(callee) && isHostAccess(context, callee) && !context.tested.has(callee)) {
		const isMethod = (context.checker.getSymbolAtLocation(callee)?.flags ?? 0) & ts.SymbolFlags.Method;
		const target = isMethod ? hostMember(context, callee, true) : `(${hostMember(context, callee)})`;
		return `${target}(${transformArguments(context, node)})`;
	}
	const declaration = ts.isIdentifier(callee) ? declarationOf(context, callee) : undefined;
	if (declaration && isHost(declaration) && ts.isFunctionDeclaration(declaration)) {
		return transformHostCall(context, node, qualifiedHostName(declaration));
	}
	// A function of a module is `Owner::name(...)` as a value.
	const target = quiet(context.expression(callee)).replace(/^([\w\\]+::\w+)\(\.\.\.\)$/, '$1');
	return `${target}(${transformArguments(context, node)})`;
}

export function transformNew(context: Context, node: ts.NewExpression): string {
	const name = hostClass(context, node.expression) ?? context.refuse(node, diagnostics.hostClassOnly);
	return `(new ${name}(${transformArguments(context, node)}))`;
}

function transformLibraryCall(context: Context, node: ts.CallExpression, name: string): string {
	const lower = LIBRARY[name];
	if (!lower || (node.arguments.some(ts.isSpreadElement) && !/^Math\.m/.test(name))) {
		return context.refuse(node, diagnostics.unsupported(`This call of \`${name}\``));
	}
	const isMethod = /^(String|ReadonlyArray)\./.test(name);
	const nodes = [...(isMethod && isAccess(node.expression) ? [node.expression.expression] : []), ...node.arguments];
	if (
		isMethod &&
		!only(shapesOf(context, nodes[0]), name.startsWith('String') ? 'string' : 'list', 'null', 'undefined')
	) {
		return context.refuse(node, diagnostics.mixedReceiver('a string or a list'));
	}
	const args = nodes.map((argument, index) =>
		index === 0 && READS_RECORD.includes(name) ? transformRecord(context, argument) : transformItem(context, argument),
	);
	return lower({ context, nodes, args: spreadLast(args) });
}

function transformHostCall(context: Context, node: ts.CallExpression, name: string): string {
	if (name === 'schemaOf') {
		return transformSchemaOf(context, node);
	}
	if (name === 'requireCore') {
		return `(require_once ABSPATH . ${transformArguments(context, node)})`;
	}
	if (!node.arguments.slice(0, TRANSLATED.get(name) ?? 0).every(ts.isStringLiteralLike)) {
		context.refuse(node, diagnostics.untranslatable);
	}
	const callback = /^(add|remove|has)_(action|filter)$/.test(name)
		? namedCallback(context, node.arguments.at(1))
		: undefined;
	return `${name}(${transformArguments(context, node, callback)})`;
}

function transformSchemaOf(context: Context, node: ts.CallExpression): string {
	const type = node.typeArguments?.[0];
	try {
		return type ? phpLiteral(context.schemaOf(type)) : context.refuse(node, diagnostics.schemaArgument);
	} catch (error) {
		return context.refuse(node, error instanceof Error ? error.message : String(error));
	}
}

/** A module's function as a hook's callback. By name it can be removed again, and its class loads only if the hook fires. */
function namedCallback(context: Context, node: ts.Expression | undefined): string | undefined {
	const declaration = node && ts.isIdentifier(node) ? declarationOf(context, node) : undefined;
	const member = declaration && !isHost(declaration) ? memberOf(declaration) : undefined;
	if (!declaration || member?.kind !== 'function') {
		return undefined;
	}
	context.hooked.add(member.name);
	return `[${ownerOf(context, declaration)}::class, '${member.name}']`;
}

function transformArguments(context: Context, node: ts.CallExpression | ts.NewExpression, callback?: string): string {
	const declaration = context.checker.getResolvedSignature(node)?.declaration;
	const parameters =
		declaration && isHost(declaration) && !ts.isJSDocSignature(declaration) ? declaration.parameters : [];
	const args = (node.arguments ?? []).map((argument, index) => {
		const code = index === 1 && callback ? callback : transformItem(context, argument);
		// Under strict types PHP refuses 2.0 for an int.
		const needsCast =
			saysInt(parameters[index]?.type) &&
			!ts.isSpreadElement(argument) &&
			shapesOf(context, argument).join() === 'number';
		return needsCast && !isInt(context, argument) ? `(int) ${code}` : code;
	});
	return spreadLast(args).join(', ');
}

/** PHP takes no plain argument after a spread one. */
function spreadLast(args: readonly string[]): readonly string[] {
	return args.slice(0, -1).some((argument) => argument.startsWith('...')) ? [`...[${args.join(', ')}]`] : args;
}
