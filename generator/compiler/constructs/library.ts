import { ts } from 'ts-morph';
import { type Context, helper, isPath } from '../context';
import * as diagnostics from '../diagnostics';
import { isInt } from '../integers';
import { expect, itemShapes, only, shapesOf, typeName } from '../types';
import { isAccess, isHostAccess } from './access';
import { checkComparable, mayCompareNumbers } from './equality';

/** A call to something in lib.d.ts. A method's receiver comes first among the nodes and their code. */
interface Call {
	readonly context: Context;
	readonly nodes: readonly ts.Expression[];
	readonly args: readonly string[];
}
type Lowering = (call: Call) => string;

const native =
	(name: string): Lowering =>
	({ args }) =>
		`${name}(${args.join(', ')})`;
const runtime =
	(name: string): Lowering =>
	({ context, args }) =>
		helper(context, name, ...args);
const ifInts =
	(plain: Lowering, general: Lowering): Lowering =>
	(call) =>
		(call.nodes.every((node) => isInt(call.context, node)) ? plain : general)(call);

/** Whether it makes no difference when the expression is worked out. */
function isInert(context: Context, node: ts.Node): boolean {
	if (ts.isCallExpression(node) || ts.isNewExpression(node) || (isAccess(node) && isHostAccess(context, node))) {
		return false;
	}
	return ts.isFunctionLike(node) || !ts.forEachChild(node, (child) => !isInert(context, child));
}

/** Two arguments that PHP takes in the other order. Naming them keeps the order in which they are worked out. */
function swapped({ context, nodes, args }: Call, first: string, second: string): string {
	return nodes.some((node) => isInert(context, node))
		? `${args[1]}, ${args[0]}`
		: `${first}: ${args[0]}, ${second}: ${args[1]}`;
}

function takesIndex({ context, nodes }: Call): boolean {
	return context
		.typeOf(nodes[1])
		.getCallSignatures()
		.some(({ parameters, declaration }) => parameters.length > 1 || (declaration && ts.hasRestParameter(declaration)));
}

function map(call: Call): string {
	return takesIndex(call) || !call.nodes.some((node) => isInert(call.context, node))
		? runtime('map')(call)
		: `array_map(${call.args[1]}, ${call.args[0]})`;
}

/** Checks a search for an item, and says whether PHP's strict search finds the same. */
function isStrictSearch({ context, nodes: [list, item] }: Call): boolean {
	const sides = [itemShapes(context, list), shapesOf(context, item)] as const;
	checkComparable(context, item, ...sides, () => typeName(context, list));
	return !mayCompareNumbers(...sides);
}

function includes(call: Call): string {
	if (!isStrictSearch(call)) {
		return runtime('includes')(call);
	}
	const args = swapped(call, 'haystack', 'needle');
	return `in_array(${args}, ${args.startsWith('haystack:') ? 'strict: ' : ''}true)`;
}

function join(call: Call): string {
	const { context, nodes, args } = call;
	const texts = only(itemShapes(context, nodes[0]), 'string')
		? args[0]
		: `array_map(${helper(context, 'text', '...')}, ${args[0]})`;
	return `implode(${swapped({ ...call, args: [texts, args[1]] }, 'array', 'separator')})`;
}

function slice(call: Call): string {
	const { context, nodes, args } = call;
	const isPlain = nodes.slice(1).every((node) => isInt(context, node)) && (args.length === 2 || args[1] === '0');
	return (isPlain ? native('array_slice') : runtime('slice'))(call);
}

function sorted(call: Call): string {
	const items = itemShapes(call.context, call.nodes[0]);
	return items.includes('undefined') && !items.includes('opaque')
		? call.context.refuse(call.nodes[0], diagnostics.sortsUndefined)
		: runtime('sorted')(call);
}

/** Prints the record whose keys or values are read. */
export function transformRecord(context: Context, node: ts.Expression): string {
	return expect(context, node, ['record', 'list', 'opaque'], diagnostics.recordOnly);
}

export const READS_RECORD = ['has', 'omit', 'Object.keys', 'Object.values', 'Object.entries'];

export const LIBRARY: Record<string, Lowering | undefined> = {
	'String.includes': native('str_contains'),
	'String.startsWith': native('str_starts_with'),
	'String.endsWith': native('str_ends_with'),

	'ReadonlyArray.at': runtime('at'),
	'ReadonlyArray.entries': ({ context, args }) =>
		helper(context, 'map', args[0], 'fn($item, $index) => [$index, $item]'),
	'ReadonlyArray.every': runtime('every'),
	'ReadonlyArray.filter': (call) =>
		`array_values(array_filter(${call.args.join(', ')}${takesIndex(call) ? ', ARRAY_FILTER_USE_BOTH' : ''}))`,
	'ReadonlyArray.find': runtime('find'),
	'ReadonlyArray.findIndex': runtime('findIndex'),
	'ReadonlyArray.flatMap': (call) => `array_merge(...${map(call)})`,
	'ReadonlyArray.includes': includes,
	'ReadonlyArray.indexOf': (call) => {
		isStrictSearch(call);
		return runtime('indexOf')(call);
	},
	'ReadonlyArray.join': join,
	'ReadonlyArray.map': map,
	'ReadonlyArray.reduce': native('array_reduce'),
	'ReadonlyArray.slice': slice,
	'ReadonlyArray.some': runtime('some'),
	'ReadonlyArray.toReversed': native('array_reverse'),
	'ReadonlyArray.toSorted': sorted,

	'Object.keys': ({ args }) => `array_map(strval(...), array_keys(${args[0]}))`,
	'Object.values': native('array_values'),
	'Object.entries': runtime('entries'),
	'Object.fromEntries': ({ args }) => `array_column(${args[0]}, 1, 0)`,

	'Math.abs': native('abs'),
	'Math.ceil': runtime('ceil'),
	'Math.floor': runtime('floor'),
	'Math.max': ifInts((call) => (call.args.length > 1 ? native('max')(call) : call.args[0]), runtime('max')),
	'Math.min': ifInts((call) => (call.args.length > 1 ? native('min')(call) : call.args[0]), runtime('min')),
	'Number.isInteger': runtime('isInteger'),

	has: (call) => `array_key_exists(${swapped(call, 'array', 'key')})`,
	omit: ({ args }) => `array_diff_key(${args[0]}, array_flip(${args[1]}))`,
	isList: (call) =>
		isPath(call.args[0]) ? `(is_array(${call.args[0]}) && array_is_list(${call.args[0]}))` : runtime('isList')(call),
	isRecord: runtime('isRecord'),
	fail: ({ context, args }) => `(throw new ${context.use('SitePlans\\Runtime\\Failure')}(${args.join(', ')}))`,
	attempt: runtime('attempt'),
	always: runtime('always'),
};
