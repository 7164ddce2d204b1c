/** A small host for test programs: its declarations, and its behaviour in Node. run.php has it for PHP. */

export const HOST_TYPES = `
/** @php Testing\\Counter */
declare class Counter {
	constructor(start: int);
	static readonly STEP: int;
	static starting(start: int): Counter | null;
	count: int;
	label?: string;
	add(amount: int): Counter;
}
declare class WP_Error {
	private readonly __error: true;
}
interface Slashed<T> {
	readonly __slashed: T;
}
declare const $counter: Counter;
declare let $unset: string | undefined;
declare const PHP_EOL: string;
declare function save(succeeds: boolean): int | WP_Error;
declare function wp_slash<T>(value: T): Slashed<T>;
declare function __(text: string, domain: string): string;
declare function add_filter(hook: string, callback: (...args: never[]) => unknown): void;
declare function remove_filter(hook: string, callback: (...args: never[]) => unknown): boolean;
declare function floatval(value: string | number): number;
declare function str_repeat(text: string, times: int): string;
declare function strpos(text: string, part: string): int | false;
declare function trim(text: string, characters?: string): string;
/** @php strtoupper */
declare function shout(text: string): string;
`;

class Counter {
	static readonly STEP = 5;
	static starting = (start: number) => (start < 0 ? null : new Counter(start));
	constructor(public count: number) {}
	add(amount: number): this {
		this.count += amount;
		return this;
	}
}

class Cell {
	constructor(private value: unknown) {}
	get = () => this.value;
	set = (value: unknown) => void (this.value = value);
}

class Store {
	private readonly items = new Map<string, unknown>();
	get = (key: string) => this.items.get(key);
	has = (key: string) => this.items.has(key);
	set = (key: string, value: unknown) => void this.items.set(key, value);
	delete = (key: string) => void this.items.delete(key);
	values = () => [...this.items.values()];
}

class WP_Error {}

const isObject = (value: unknown): value is object => Object.getPrototypeOf(value ?? 0) === Object.prototype;

export function hostForNode(): Record<string, unknown> {
	const callbacks = new Set<unknown>();
	return {
		Cell,
		Store,
		has: Object.hasOwn,
		omit: (record: object, keys: string[]) =>
			Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key))),
		isList: (value: unknown) => Array.isArray(value) || (isObject(value) && Object.keys(value).length === 0),
		isRecord: (value: unknown) => isObject(value) || (Array.isArray(value) && value.length === 0),
		fail: (code: string, message: string, path = '') => {
			throw Object.assign(new Error(message), { failed: { ok: false, code, message, path } });
		},
		attempt: (work: () => unknown) => {
			try {
				return { ok: true, value: work() };
			} catch (error) {
				return (error as { failed: unknown }).failed;
			}
		},
		always: (work: () => unknown, cleanup: () => void) => {
			try {
				return work();
			} finally {
				cleanup();
			}
		},
		JsonText: { encode: JSON.stringify, parse: (text: string) => JSON.parse(text), restore: JSON.parse },

		Counter,
		WP_Error,
		$counter: new Counter(0),
		$unset: undefined,
		PHP_EOL: '\n',
		save: (succeeds: boolean) => (succeeds ? 1 : new WP_Error()),
		wp_slash: (value: unknown) => value,
		__: (text: string) => text,
		add_filter: (_: string, callback: unknown) => void callbacks.add(callback),
		remove_filter: (_: string, callback: unknown) => callbacks.delete(callback),
		floatval: Number,
		str_repeat: (text: string, times: number) => text.repeat(times),
		strpos: (text: string, part: string) => text.includes(part) && text.indexOf(part),
		trim: (text: string) => text.trim(),
		shout: (text: string) => text.toUpperCase(),
	};
}
