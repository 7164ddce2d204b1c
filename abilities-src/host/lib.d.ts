/**
 * All of JavaScript's library that the compiler lowers to PHP. Text is handled with PHP's own
 * functions (php.d.ts), whose names say whether they count bytes or characters.
 */

interface Boolean {}
interface Number {}
interface Object {}
interface Function {}
interface CallableFunction {}
interface NewableFunction {}
interface IArguments {}
interface RegExp {}

interface SymbolConstructor {
	readonly iterator: unique symbol;
}
declare const Symbol: SymbolConstructor;
interface IteratorYieldResult<T> {
	done?: false;
	value: T;
}
interface IteratorReturnResult<R> {
	done: true;
	value: R;
}
type IteratorResult<T, R = unknown> = IteratorYieldResult<T> | IteratorReturnResult<R>;
interface Iterator<T, R = unknown, N = unknown> {
	next(...value: [] | [N]): IteratorResult<T, R>;
}
interface Iterable<T, R = unknown, N = unknown> {
	[Symbol.iterator](): Iterator<T, R, N>;
}

type Record<K extends string | number, T> = { readonly [P in K]: T };
type Partial<T> = { [P in keyof T]?: T[P] };
type Pick<T, K extends keyof T> = { [P in K]: T[P] };
type Exclude<T, U> = T extends U ? never : T;
type Omit<T, K extends string> = Pick<T, Exclude<keyof T, K>>;
type NonNullable<T> = T & {};

/** A whole number: `integer` in a schema, and a plain `number` to the type checker. */
type int = number;
type Json = string | number | boolean | null | readonly Json[] | JsonRecord;
interface JsonRecord {
	readonly [key: string]: Json | undefined;
}

interface String {
	includes(part: string): boolean;
	startsWith(prefix: string): boolean;
	endsWith(suffix: string): boolean;
}

interface ReadonlyArray<T> {
	readonly length: number;
	readonly [index: number]: T;
	[Symbol.iterator](): Iterator<T>;
	at(index: number): T | undefined;
	entries(): readonly (readonly [number, T])[];
	every(test: (item: T, index: number) => boolean): boolean;
	filter<S extends T>(test: (item: T, index: number) => item is S): S[];
	filter(test: (item: T, index: number) => boolean): T[];
	find<S extends T>(test: (item: T, index: number) => item is S): S | undefined;
	find(test: (item: T, index: number) => boolean): T | undefined;
	findIndex(test: (item: T, index: number) => boolean): number;
	flatMap<U>(map: (item: T, index: number) => readonly U[]): U[];
	includes(item: T): boolean;
	indexOf(item: T): number;
	join(this: readonly (string | number)[], separator: string): string;
	map<U>(map: (item: T, index: number) => U): U[];
	reduce<U>(fold: (total: U, item: T) => U, initial: U): U;
	slice(start: number, end?: number): T[];
	some(test: (item: T, index: number) => boolean): boolean;
	toReversed(): T[];
	toSorted(compare: (a: T, b: T) => number): T[];
}
interface Array<T> extends ReadonlyArray<T> {}

declare const Object: {
	keys(record: object): string[];
	values<T>(record: Record<string, T>): T[];
	entries<T>(record: Record<string, T>): (readonly [string, T])[];
	fromEntries<T>(entries: readonly (readonly [string, T])[]): Record<string, T>;
};

declare const Math: {
	abs(value: number): number;
	ceil(value: number): number;
	floor(value: number): number;
	max(first: number, ...rest: readonly number[]): number;
	min(first: number, ...rest: readonly number[]): number;
};

declare const Number: {
	isInteger(value: number): boolean;
};

/** Whether the key is there, even when its value is null. */
declare function has(record: object, key: string): boolean;
/** The record without those keys. */
declare function omit<T>(record: Record<string, T>, keys: readonly string[]): Record<string, T>;
/** True for `[]`, and so for `{}`, which PHP cannot tell from it. */
declare function isList(value: Json | undefined): value is readonly Json[];
declare function isList(value: unknown): value is readonly unknown[];
/** True for `{}`, and so for `[]`; false for any other list and for host objects. */
declare function isRecord(value: Json | undefined): value is JsonRecord;
declare function isRecord(value: unknown): value is Record<string, unknown>;

/**
 * Ends the work in hand. The message says what is wrong, then what to do. `path` names the
 * argument at fault, such as `terms.category`.
 */
declare function fail(code: FailureCode, message: string, path?: string): never;

interface Failed {
	readonly ok: false;
	/** The code given to `fail`, or `internal_error` for anything else that was thrown. */
	readonly code: FailureCode;
	readonly message: string;
	/** Empty when the failure names no argument. */
	readonly path: string;
}
type Attempt<T> = { readonly ok: true; readonly value: T } | Failed;
/** Runs `work`, and returns a failure or a thrown error as data. */
declare function attempt<T>(work: () => T): Attempt<T>;
/** Runs `work`, then `cleanup`, however `work` ends. */
declare function always<T>(work: () => T, cleanup: () => void): T;

/** One value that can be replaced: the only mutable state that closures and modules share. */
declare class Cell<T> {
	constructor(value: T);
	get(): T;
	set(value: T): void;
}

/** A mutable map from strings, which keeps the order of insertion. */
declare class Store<T> {
	constructor();
	get(key: string): T | undefined;
	has(key: string): boolean;
	set(key: string, value: T): void;
	delete(key: string): void;
	values(): T[];
}
