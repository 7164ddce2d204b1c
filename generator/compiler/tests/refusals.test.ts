import { programs } from './programs';

const { refuses } = programs();
const inModule = (head: string, result = '1') => ({
	'main.ts': `${head}\nexport default function () { return ${result}; }`,
});

refuses(
	'A property cannot be written',
	'immutable',
	'const r = { a: 1 }; r.a = 2; return r;',
	'let r = { a: 1 }; r = { ...r, a: 2 }; return r;',
);
refuses(
	'A key cannot be deleted',
	'immutable',
	'const r: { a?: 1 } = {}; delete r.a; return r;',
	`return omit({ a: 1, b: 2 }, ['a']);`,
);
refuses(
	"The rest of JavaScript's library is a type error",
	"'push' does not exist",
	'const xs = [1]; xs.push(2); return xs;',
	'return [...[1], 2];',
);
refuses(
	'A string is no condition',
	'must be a boolean',
	`const s: string = '0'; return s ? 1 : 2;`,
	`const s: string = '0'; return s !== '' ? 1 : 2;`,
);
refuses(
	'|| does not pick a value',
	'must be a boolean',
	`const f = (s?: string) => s || 'a'; return f();`,
	`const f = (s?: string) => s ?? 'a'; return f();`,
);
refuses('Strings have no order', 'numbers only', `return '10' < '9';`, 'return 10 < 9;');
refuses(
	'Two lists cannot be compared',
	'by identity',
	'const a = [1]; const b = [1]; return a === b;',
	'const a = [1]; const b = [1]; return a[0] === b[0];',
);
refuses(
	'A record cannot be searched for',
	'by identity',
	'const r = { a: 1 }; return [r].includes(r);',
	'return [{ a: 1 }].some((r) => r.a === 1);',
);
refuses(
	'== is only for null',
	'converts types',
	'const n: number = 1; return n == 1;',
	'const f = (n?: number | null) => n == null; return [f(), f(null), f(0)];',
);
refuses(
	'null is not told from undefined',
	'one value',
	'const f = (n?: number | null) => n === null; return f();',
	'const f = (n: number | null) => n === null; return [f(null), f(0)];',
);
refuses(
	'An optional is not compared with null',
	'one value',
	'const f = (n?: number) => n === null; return f();',
	'const f = (n?: number) => n === undefined; return [f(), f(0)];',
);
refuses(
	'A default cannot stand beside null',
	'default cannot',
	'const f = (n: number | null = 1) => n; return f(null);',
	'const f = (n: number | null = null) => n; return f();',
);
refuses(
	"A pattern's default cannot stand beside null",
	'default cannot',
	'const f = ({ n = 1 }: { n?: number | null }) => n; return f({});',
	'const f = ({ n = 1 }: { n?: number }) => n; return f({});',
);
refuses(
	'undefined cannot be sorted',
	'sorts undefined',
	'return [undefined, 1].toSorted(() => 0);',
	'return [2, 1].toSorted(() => 0);',
);
refuses('A string has no index', 'bytes', `const s: string = 'é'; return s[0];`, `return 'é'.startsWith('é');`);
refuses('A string has no length', "'length' does not exist", `return 'é'.length;`, `return ['é'].length;`);
refuses(
	'A string cannot be looped over',
	'takes a list',
	`for (const c of 'ab') { return c; } return '';`,
	`for (const c of ['a']) { return c; } return '';`,
);
refuses(
	'A boolean does not go into text',
	'Only strings and numbers',
	'return `${1 < 2}`;',
	'return `${1 < 2 ? "yes" : "no"}`;',
);
refuses(
	'A closure cannot assign to an outer variable',
	'cannot assign',
	'let n = 0; const f = () => { n++; }; f(); return n;',
	'const n = new Cell(0); const f = () => n.set(1); f(); return n.get();',
);
refuses(
	'A closure cannot capture what changes later',
	'assigned afterwards',
	'let n = 0; const f = () => n; n = 1; return f();',
	'let n = 0; const xs = [1].map(() => n); n = 1; return xs;',
);
refuses(
	'A closure cannot capture what the next turn of a loop changes',
	'assigned afterwards',
	'let n = 0; let fs: (() => number)[] = []; while (n < 2) { n++; fs = [...fs, () => n]; } return fs.map((f) => f());',
	'let n = 0; let fs: (() => number)[] = []; while (n < 2) { n++; const now = n; fs = [...fs, () => now]; } return fs.map((f) => f());',
);
refuses(
	'A closure made by a callback cannot capture what changes later',
	'assigned afterwards',
	'let n = 0; const fs = [1].map(() => () => n); n = 1; return fs[0]?.();',
	'const n = 0; return [1].map(() => () => n)[0]?.();',
);
refuses(
	'A local function is not hoisted',
	'no value yet',
	'return f(); function f() { return 1; }',
	'function f() { return 1; } return f();',
);
refuses('var is refused', '`var`', 'var n = 1; return n;', 'let n = 1; return n;');
refuses(
	'A numeric string is no switch label',
	'neither numeric',
	`const s: string = '1.0'; switch (s) { case '1': return 1; default: return 2; }`,
	`const s: string = 'b'; switch (s) { case 'a': return 1; default: return 2; }`,
);
refuses(
	'Only strings are switched on',
	'Switch on a string',
	`const f = (v: unknown) => { switch (v) { case 'a': return 1; default: return 2; } }; return f(true);`,
	`const f = (v?: string) => { switch (v) { case 'a': return 1; default: return 2; } }; return f();`,
);
refuses('An assignment is not a value', 'not a value', 'let n = 0; return [n++];', 'let n = 0; n++; return [n];');
refuses(
	"typeof cannot ask for 'object'",
	'`typeof`',
	`const v: unknown = [1]; return typeof v === 'object';`,
	'const v: unknown = [1]; return isList(v);',
);
refuses('in is refused', '`in`', `return 'a' in { a: 1 };`, `return has({ a: 1 }, 'a');`);
refuses('Bit operators are refused', 'outside the subset', 'return 5 & 1;', 'return 5 % 2;');
refuses('A cast is refused', 'cast', 'const v: unknown = 1; return v as number;', 'return [1] as const;');
refuses('any is refused', '`any`', 'const v: any = 1; return v;', 'const v: unknown = 1; return v;');
refuses('A non-null assertion is refused', '`!`', 'return [1][0]!;', 'return [1][0] ?? 0;');
refuses('try is refused', '`attempt`', 'try { return 1; } finally { }', 'return attempt(() => 1);');
refuses('async is refused', 'one thing at a time', 'return async () => 1;', 'return (() => 1)();');
refuses(
	'this is refused',
	'`this`',
	'return { a: 1, b() { return this.a; } }.b();',
	'return { b() { return 1; } }.b();',
);
refuses('A class cannot be declared', 'Classes', inModule('class A {}'), inModule('interface A {}'));
refuses(
	'A module has no variables',
	'`Cell`',
	inModule('let n = 1;', 'n'),
	inModule('const n = new Cell(1);', 'n.get()'),
);
refuses(
	'Two members cannot differ by case alone',
	'one name',
	inModule('function run() {} function Run() {}'),
	inModule('function run() {} const RUN = 1;', 'RUN'),
);
refuses(
	'A host object cannot pass for data',
	'cannot stand for each other',
	'const f = (r: { count: number }) => r.count; return f(new Counter(1));',
	'const f = (r: Counter) => r.count; return f(new Counter(1));',
);
refuses(
	'A host object cannot be spread',
	'plain data',
	'return { ...new Counter(1) };',
	'return { count: new Counter(1).count };',
);
refuses(
	'A host function with optional parameters is no callback',
	'not a value',
	'const f: (s: string) => string = trim; return f(" a");',
	'const f = (s: string) => trim(s); return f(" a");',
);
refuses(
	'A WP_Error cannot be dropped',
	'WP_Error',
	'save(false); return 1;',
	'return save(false) instanceof WP_Error;',
);
refuses(
	'Text for translators must be literal',
	'Translators',
	`const s = 'a'; return __(s, 'site-plans');`,
	`return __('a', 'site-plans');`,
);
refuses(
	'A host function is declared in one file',
	'already declared in a.d.ts',
	{ ...inModule(''), 'a.d.ts': 'declare function twice(): void;', 'b.d.ts': 'declare function twice(): void;' },
	{ ...inModule(''), 'z.d.ts': 'declare function once(a: string): string; declare function once(a: int): int;' },
);
