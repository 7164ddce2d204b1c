import { programs } from './programs';

const { matchesNode } = programs();
const SEEDS = Number(process.env.RANDOM_PROGRAMS ?? 40);

/**
 * Forms of each type, in which `N`, `S`, `B`, `L`, `R` and `O` stand for a number, string, boolean, list, record and
 * optional number. Leaves end the recursion. Products stay small, since PHP's ints are exact past 2^53.
 */
const FORMS: Record<string, { leaves: string[]; branches: string[] }> = {
	N: {
		leaves: ['n', 'm', '0', '1', '7', '0.5', '0.1', 'l.length'],
		branches: [
			...[
				'(N + N)',
				'(N - N)',
				'(N - N - N)',
				'(N + N * 3)',
				'(N * 0.5)',
				'(N / 4)',
				'(N / (N + 0.25))',
				'(N % 3)',
				'(N % N)',
				'(N * 2 % 5)',
				'(-N)',
				'(-(-N))',
			],
			...[
				'(B ? N : N)',
				'(B ? N : B ? N : N)',
				'(O ?? N)',
				'(O ?? O ?? N)',
				'Math.floor(N)',
				'Math.ceil(N)',
				'Math.abs(N)',
				'Math.max(N, N)',
				'Math.min(N, N)',
			],
			...['L.length', 'L.indexOf(N)', 'L.reduce((n, m) => n + m + N, 0)', 'Object.keys(R).length', 'tick(N)'],
		],
	},
	S: {
		leaves: ['s', "''", "'0'", "'12'", "'1e1'", "'a'", "'é$x'"],
		branches: [
			'(S + S)',
			'(S + N)',
			'(N + S)',
			'(N + N + S)',
			'`${N}`',
			'`${S}[${N}]`',
			'(B ? S : S)',
			'L.join(S)',
			'tick(S)',
		],
	},
	B: {
		leaves: ['b', '(n < m)', "(id(s) === '0')"],
		branches: [
			...[
				'(!B)',
				'(B && B)',
				'(B || B && B)',
				'((B || B) && B)',
				'(id(B) === id(B))',
				'(B ? B : B)',
				'(N < N)',
				'(N >= N)',
				'(id(N) === id(N))',
			],
			...[
				'(id(S) !== id(S))',
				'(O === undefined)',
				'(O === id(N))',
				'S.includes(S)',
				'L.includes(N)',
				'has(R, S)',
				'L.some((n) => B)',
				'L.every((n, m) => B)',
				'Number.isInteger(N)',
			],
		],
	},
	L: {
		leaves: ['l', '[1, 2.5, n]'],
		branches: [
			...[
				'[...L, N]',
				'[N, N]',
				'L.map((n) => N)',
				'L.map((n, m) => { const k = N; return k + m; })',
				'L.filter((m) => B)',
				'L.slice(N)',
				'L.slice(N, N)',
			],
			...['L.toReversed()', 'L.slice(0, 3).flatMap((n) => [n, N])', '(B ? L : L)'],
		],
	},
	R: { leaves: ['r'], branches: ['record({ ...R, [S]: N })', 'record({ a: N, ...R })', 'omit(R, [S])'] },
	O: {
		leaves: ['l[1]', 'r.a'],
		branches: ['L[N]', 'L.at(N)', 'R[S]', 'L.find((n) => B)', 'maybe(B, L)?.length', 'maybe(B, R)?.[S]'],
	},
};
const STATEMENTS = [
	'n = N;',
	'm += N;',
	's = S;',
	'b = B;',
	'l = [...l.slice(0, 5), N];',
	'l = [...l, N, N];',
	'r = { ...r, [S]: N };',
];

function randomProgram(seed: number): string {
	let state = seed * 2654435761;
	function pick<T>(items: readonly T[]): T {
		state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
		return items[Math.floor((state / 2 ** 32) * items.length)];
	}
	function fill(form: string, depth: number): string {
		return form.replace(/\b[NSBLRO]\b/g, (type) =>
			fill(
				pick(FORMS[type][depth === 0 ? 'leaves' : pick(['leaves', 'branches', 'branches', 'branches'] as const)]),
				depth - 1,
			),
		);
	}
	const steps = Array.from({ length: 8 }, () => {
		const statement = pick(STATEMENTS);
		const form = pick([
			statement,
			`if (B) { ${statement} } else { ${pick(STATEMENTS)} }`,
			`for (const m2 of l.slice(0, 2)) { m = m2; ${statement} }`,
		]);
		return `${fill(form, 3)}\nlog = [...log, \`\${n} \${m} \${s} \${l.join(',')} \${r[s] ?? ''}\`, b, ticks.get()];`;
	});
	return `const ticks = new Cell('');
		const id = (value: string | number | boolean) => value;
		const tick = <T extends string | number>(value: T): T => { ticks.set(\`\${ticks.get()}\${value};\`); return value; };
		const maybe = <T,>(given: boolean, value: T) => (given ? value : undefined);
		const record = (value: Record<string, number>) => value;
		let n = 3; let m = -1.5; let s = '0'; let b = n > m; let l = [4, 0]; let r = record({ a: 1 }); let log: unknown[] = [];
		${steps.join('\n')}
		return log;`;
}

for (let seed = 1; seed <= SEEDS; seed++) {
	matchesNode(`Random program ${seed} gives what Node gives`, randomProgram(seed));
}
