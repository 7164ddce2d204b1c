import { programs } from './programs';

const { matchesNode, gives } = programs();

matchesNode(
	'Strings keep their quotes, backslashes, dollars and invisible characters',
	String.raw`const a = 'x';
	return ['it\'s', 'a\\', '\\\\n', '\\\'', '"$a"', '{$a}\n', '\0' + '1', '\u200b é 😀', '?>', '\\d\n\\'];`,
);
matchesNode(
	'Templates are plain text around their parts',
	'const a = "x"; const n = 2; const r = { k: "v" };' +
		'return [`${a}[0]`, `$${a}`, `{${a}}`, `\\\\${a}`, `"${r.k}"\\n`, `${a}->b $a`, `${n}`, `${n}${n}`, `${n + 1}.${n - 1}`, `a\\tb${a}`];',
);
matchesNode(
	'Plus joins text and adds numbers',
	`let s = '1'; s += 2; s += '3'; return [s, 1 + 2 + '3', '1' + (2 + 3), '1' + '2'];`,
);
matchesNode(
	'Numbers become the text that JavaScript gives',
	`return [0.1 + 0.2, 1 / 3, 0.5 * 2, 1e21, 1.5e21, 1e20, 123456789012345.6, 1e15 + 0.5, 1e-6, 1.5e-7, 0.00001234, -2.5, 0.5 * 200,
		-0.5 * 0, 1 / 0, -1 / 0, 0 / 0, 5e-324, 1.7976931348623157e308, 7340598000000001, floatval('7340598000000001'), 0xff, 1_000].map((n) => '' + n);`,
);
matchesNode(
	'Division and remainder follow JavaScript',
	`const pairs: [number, number][] = [[7, 2], [-7, 2], [7, -2], [7.5, 2], [6, 3], [1, 0], [0, 0], [5, 0.75]];
	return [7 % 4, -7 % 4, 7 / 2, pairs.map(([a, b]) => \`\${a / b} \${a % b}\`)];`,
);
matchesNode(
	'A whole float equals its integer, whatever the declared types',
	`const float = floatval('1'); const same = (a: unknown, b: number) => a === b; const maybe = (a: number | null, b: number) => a !== b;
	return [float === 1, same(float, 1), same('1', 1), same(true, 1), same([1], 1), maybe(null, 0), maybe(float, 1), [1].includes(float), [float].indexOf(1)];`,
);
matchesNode(
	'Numeric strings are compared as text',
	`const same = (a: string, b: string) => a === b; return [same('1', '01'), same('1e1', '10'), ['1'].includes('1.0')];`,
);
matchesNode(
	'A float indexes a list only when it is whole',
	`const xs = ['a', 'b']; return [xs[0.5 * 2], xs[0.5], xs[-1], xs[2], xs[xs.length - 1], xs[-0.5 * 0]];`,
);
matchesNode(
	'Compound assignments work on numbers, booleans and missing values',
	`let n = 7; n += 2; n -= 1; n *= 3; n /= 16; n %= 1; n++; --n; let b = n > 0; b &&= n > 1; b ||= n < 1; let s: string | undefined; s ??= 'x'; s ??= 'y'; return [n, b, s];`,
);
matchesNode(
	'typeof tells strings, numbers, booleans and functions',
	`const values: unknown[] = ['1', 1, 1.5, true, null, [], () => 1, 'trim'];
	return values.map((v, i) => [typeof v === 'string', typeof v !== 'number', typeof values[i] === 'number', typeof v === 'boolean', typeof v === 'function']);`,
);
matchesNode(
	'Optional properties and missing keys read as undefined',
	`const read = (r: { a?: string; b: string | undefined; c?: { d?: number } }, m: Record<string, string>) => [r.a, r.b, r.c?.d, r.c?.d ?? 4, m.x, m['y'] === undefined, r.a !== undefined];
	return [read({ b: undefined }, {}), read({ a: '', b: '0', c: { d: 0 } }, { x: '', y: '' })];`,
);
matchesNode(
	'Unions are read after narrowing',
	`type R = { ok: true; value: number } | { ok: false; why?: string }; const read = (r: R) => (r.ok ? r.value : r.why);
	return [read({ ok: true, value: 1 }), read({ ok: false }), read({ ok: false, why: 'x' })];`,
);
matchesNode(
	'An optional chain stops at the first missing link, and runs each part once',
	`interface K { run?: (n: number) => { text: string } | undefined; list?: string[] }
	const calls = new Cell(0); const next = () => { calls.set(calls.get() + 1); return calls.get(); };
	const pass = (k: K | null) => { next(); return k; };
	const read = (k: K | null) => { k?.run?.(next()); return [k?.run?.(next())?.text, pass(k)?.list?.length, k?.list?.includes('a'), k?.list?.[next() * 0],
		pass(k)?.run?.(1)?.text.startsWith('x') ?? 'none', k?.list?.map((s) => s + s).join('')]; };
	return [read(null), read({}), read({ run: () => undefined }), read({ run: (n) => ({ text: 'x' + n }), list: ['a'] }), calls.get()];`,
);
matchesNode(
	'Spread keeps numeric keys, and later properties win',
	`const a: Record<string, number> = { '12': 1, x: 2 }; const extra = (r?: { y: number }) => ({ ...a, ...r, ['1' + '3']: 4, [1.5]: 5 });
	return [extra(), extra({ y: 3 }), { z: 1, ...a, x: 9 }, [...[1, 2], 3, ...[4]], Object.keys(a)];`,
);
matchesNode(
	'Growing a list or record leaves its earlier copies alone',
	`let xs = [1]; const before = xs; xs = [...xs, 2, 3]; xs = [...xs, xs.length, xs.length]; xs = [...xs, ...xs]; xs = [...xs, ...before, 9]; xs = [0, ...xs];
	let r: Record<string, number> = { a: 1 }; const old = r; r = { ...r, ['b']: 2, c: 3 }; r = { ...r, a: 5, d: r.a ?? 0 };
	return [before, xs, old, r];`,
);
matchesNode(
	'Patterns take apart lists and records, with defaults and rests',
	`const source: { a: number; b?: string; c: { d: number[] }; e: number } = { a: 1, c: { d: [2, 3, 4] }, e: 5 };
	const { a: first, b = 'none', c: { d: [x, , y, z = 0, w] }, ...others } = source; const [head, ...tail] = source.c.d;
	const sum = ({ a, e }: typeof source, [n]: [number] = [7]) => a + e + n;
	return [first, b, x, y, z, w, others, head, tail, sum(source)];`,
);
matchesNode(
	'Loops break and continue, also from inside a switch',
	`let out: string[] = [];
	for (const word of ['a', 'b', 'c', 'd', 'e']) {
		switch (word) { case 'a': continue; case 'b': case 'c': out = [...out, 'bc']; break; default: out = [...out, 'other']; }
		if (word === 'd') break; else if (word === 'b') out = [...out, '!']; else { out = [...out, '?']; }
	}
	for (let i = 0, j = 3; i < j; i++) { let unset: number | undefined; if (i === 0) { unset = 1; } out = [...out, \`\${unset ?? i}\`]; }
	let n = 0; while (n < 3) { n += 2; } do { n++; } while (n < 2);
	return [out, n];`,
);
matchesNode(
	'Loops over entries give keys as strings and indexes as numbers',
	`let out: unknown[] = []; const r: Record<string, { n: number }> = { '12': { n: 1 }, a: { n: 2 } };
	for (const [key, { n }] of Object.entries(r)) { out = [...out, key, n]; }
	for (const [index, item] of ['x', 'y'].entries()) { out = [...out, index, item]; }
	for (const entry of Object.entries(r)) { out = [...out, entry]; }
	for (const value of Object.values(r)) { out = [...out, value]; }
	for (const item of out) { out = [...out, item]; }
	return out;`,
);
matchesNode(
	'A variable that shadows another leaves it alone',
	`const x = 1; let out: number[] = []; { const x = 2; const x2 = 3; out = [...out, x, x2]; } for (const x of [4]) { out = [...out, x]; }
	const $odd = 5; return [out, x, [6].map((x) => x), $odd];`,
);
matchesNode(
	'Closures capture through several levels, and each turn of a loop',
	`const base = 10; let made: (() => number)[] = [];
	for (let i = 0; i < 3; i++) { const twice = i * 2; made = [...made, () => { const inner = () => base + twice + i; return inner(); }]; }
	let limit = 0; limit = 11; const over = (n: number) => n > limit; return made.map((f) => f()).filter(over);`,
);
matchesNode(
	'Local functions can call themselves and their own object',
	`const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
	function even(n: number): boolean { return n === 0 || odd(n - 1); } function odd(n: number): boolean { return n !== 0 && even(n - 1); }
	const o = { a: () => 1, b(): number { return o.a() + 1; } }; return [factorial(5), even(7), o.b(), (() => 3)()];`,
);
matchesNode(
	'Parameters may be left out, undefined, spare or gathered',
	`const f = (a: number, b = a * 2, c?: string) => [a, b, c]; const g: (a: number, b?: number) => unknown = (a, b) => [a, b];
	const few: (a: number, b: number) => number = () => 1; const all = (first: number, ...rest: number[]) => [first, rest];
	return [f(1), f(1, undefined, 'c'), f(1, 5), g(1), few(1, 2), all(1), all(1, ...[2, 3], 4)];`,
);
matchesNode('Functions return nothing, early or by running out', {
	'main.ts': `const log = new Cell('');
	function note(text: string): void { if (text === '') { return; } return log.set(log.get() + text); }
	function maybe(n: number): string | undefined | void { if (n > 0) { return 'yes'; } }
	function name(kind: 'a' | 'b'): number { switch (kind) { case 'a': return 1; case 'b': return 2; } }
	const arrow = (): void => note('b');
	export default function () { note(''); note('a'); arrow(); return [log.get(), maybe(1), maybe(0), name('b')]; }`,
});
matchesNode('Modules share functions and consts, whatever they are called', {
	'main.ts': `import list, { LIMITS, count, double as twice } from './a/list'; import other from './b/list'; import { type Shape, print } from './match';
	import type { Unused } from './types'; import { again } from './b/main';
	const main = (): unknown => { count.set(count.get() + 1); const shape: Shape = { size: LIMITS.max };
		return [list.run(2), other(), [1].map(twice), count.get(), print(shape), again(4), LIMITS.names[0]]; };
	export default main;`,
	'a/list.ts': `export const LIMITS = { max: 2 * 1024, names: ['a'] } as const; export const count = new Cell(0);
	export function double(n: number): number { return n * 2; } export default { run: double } satisfies object;`,
	'b/list.ts': `const NONE: string | null = ['a'].includes('b') ? 'b' : null; export default function other() { return NONE; }`,
	'b/main.ts': `export { double as again } from '../a/list';`,
	'match.ts': `export interface Shape { size: number } export function print<T extends Shape>(shape: T): T { return shape; }`,
	'types.ts': 'export type Unused = string;',
});
matchesNode(
	'Host objects alias, and their members are read, written and called',
	`const a = new Counter(1); const b = a; b.add(Counter.STEP).add(0.5 * 2); a.count += 1; const before = a.label; b.label = 'x'; $counter.add(2);
	const { count } = a; const result = save(false);
	return [count, before, a.label, a === b, a === new Counter(8), [1].map(() => $counter.count), Counter.starting(-1)?.add(1).count, Counter.starting(1)?.add(1).count,
		Counter.starting(-1)?.count, result instanceof WP_Error, !(a instanceof WP_Error), PHP_EOL];`,
);
matchesNode(
	'A global may be unset, and can be written',
	`const before = $unset; $unset = 'a'; return [before, $unset];`,
);
matchesNode(
	'A tuple is taken apart',
	`const pair = (): [string, number] => ['a', 1]; const [text, count] = pair(); return [count, text];`,
);
matchesNode(
	'Host functions get exactly their arguments, with whole floats as ints',
	`const slashed = (value: Slashed<string>) => value;
	return [['a'].map(shout), str_repeat('a', 0.5 * 4), strpos('ab', 'a') === false, strpos('ab', 'c') === false, strpos('ab', 'a') === 0, slashed(wp_slash('x'))];`,
);
matchesNode("A module's function can be removed from the hook that it was added to", {
	'main.ts': `function callback(): number { return 1; }
	export default function () { add_filter('a', callback); return [remove_filter('a', () => 1), remove_filter('a', callback)]; }`,
});
matchesNode(
	'Comments cannot break the code around them',
	`// ends PHP ?> here
	const r = { // first
		a: 1, // beside
		/* before */ b: [ 2, // item
		], }; /* after */
	if (r.a > 1) { /* nothing */ } // last
	return r; // done`,
);
gives('A schema is printed where it is asked for', 'return schemaOf<string[]>();', { description: 'string[]' });
