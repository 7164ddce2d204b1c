import { programs } from './programs';

const { matchesNode, gives } = programs();

matchesNode(
	'Lists are mapped, filtered and searched, with or without the index',
	`const xs = [3, 0, 4, 1];
	return [xs.map((x) => x * 2), xs.map((x, i) => x * i), xs.filter((x) => x > 0), xs.filter((_, i) => i % 2 === 1), xs.find((x) => x < 1), xs.find((x) => x > 9),
		xs.findIndex((x, i) => x === 4 && i > 0), xs.some((x) => x === 0), xs.every((x, i) => x >= i), xs.flatMap((x, i) => (x > 1 ? [x, i] : [])), xs.slice(4).flatMap((x) => [x]),
		xs.reduce((text, x) => text + x, ''), [...xs.entries()].map(([i, x]) => i + x), xs.includes(0), xs.indexOf(9), [0 / 0].includes(0 / 0), [0 / 0].indexOf(0 / 0)];`,
);
matchesNode(
	'slice and at take negative, fractional and distant positions',
	`const xs = [0, 1, 2, 3]; const places = [-9, -4, -1.5, -0.5, 0, 1, 2.5, 4, 9, 1 / 0, 0 / 0];
	return [xs.slice(1), xs.slice(-9), xs.slice(0, -1), xs.slice(0, 9), places.map((a) => [xs.at(a), xs.slice(a), places.map((b) => xs.slice(a, b))])];`,
);
matchesNode(
	'Sorting is stable and takes fractions, and joining prints numbers as JavaScript does',
	`const xs = [{ n: 0.2, s: 'a' }, { n: 0.1, s: 'b' }, { n: 0.2, s: 'c' }];
	return [xs.toSorted((a, b) => a.n - b.n), xs.toReversed(), xs, [0.1 + 0.2, 'a', 1e21].join('-'), ['a', 'b'].join('')];`,
);
matchesNode(
	'Arguments are worked out in the order written, where PHP takes them in another',
	`const log = new Cell(''); const note = <T,>(mark: string, value: T): T => { log.set(log.get() + mark); return value; };
	return [note('a', ['x']).includes(note('b', 'x')), note('c', ['x', 'y']).join(note('d', '-')), has(note('e', { k: 1 }), note('f', 'k')),
		note('g', [1]).map(note('h', (n: number) => n)), log.get()];`,
);
matchesNode(
	'Records are listed, rebuilt, tested and trimmed',
	`const r: Record<string, number | null> = { '7': 1, a: null, b: 2 }; const values: Json[] = [[], {}, [1], { a: 1 }, 'a', null];
	return [Object.keys(r), Object.keys(r).length, Object.values(r), Object.entries(r), Object.fromEntries([...Object.entries(r), ['b', 3] as const]),
		has(r, 'a'), has(r, '7'), has(r, 'c'), has({ u: undefined }, 'u'), omit(r, ['7', 'z']), values.map((v, i) => [isList(v), isList(values[i]), isRecord(v)])];`,
);
matchesNode(
	'Math and Number agree with JavaScript',
	`const xs = [-1.5, -0.2, 0, 2, 2.5, 1e300, 1 / 0, 0 / 0];
	return [Math.max(1, 2), Math.min(3), Math.min(1, ...[0.5]), Math.max(1, ...[2], 3),
		xs.map((x) => [Number.isInteger(x), [Math.floor(x), Math.ceil(x), Math.abs(x), Math.max(1, x), Math.min(x, 1)].join(' ')])];`,
);
matchesNode(
	'Text is searched',
	`return ['', 'é', 'b'].map((part) => ['éab'.includes(part), 'éab'.startsWith(part), 'éab'.endsWith(part)]);`,
);
matchesNode(
	'A failure is caught as data, after the cleanup has run',
	`const log = new Store<number>(); const pick = (n?: number) => (n ?? fail('not_found', 'Gone.')) + 1;
	const check = (n: number) => (n > 0 ? fail('conflict', 'No.', 'a.b') : n);
	return [attempt(() => always(() => check(1), () => log.set('1', 1))), attempt(() => pick()), attempt(() => pick(1)), always(() => check(0), () => log.set('b', 2)), log.values()];`,
);
matchesNode(
	'A store keeps its order, and holds null',
	`const store = new Store<string | null>(); store.set('9', 'a'); store.set('1', null); store.set('x', 'c'); store.set('9', 'd'); store.delete('x');
	return [store.values(), store.has('1'), store.has('x'), store.get('9'), store.get('x')];`,
);
matchesNode(
	"JSON keeps floats, slashes and Unicode, whatever the server's precision",
	`const text = JsonText.encode({ a: [0.1, 1 / 3, 0.5 * 2, 7340598000000001], b: '/é\u2028' }); return [text, JsonText.parse(text), JsonText.restore<unknown>(text)];`,
);
gives(
	'Broken JSON is refused with its line and what was needed',
	String.raw`return ['{"a": 1,\n}', '[1, 2', '{"a" 1}', '[1] x', '', '{"a": [1}'].map((text) => { const r = attempt(() => JsonText.parse(text)); return r.ok ? '' : r.message; });`,
	[
		'line 2 has "}". It needs a name in double quotes (no comma comes last) there.',
		'line 1 has its end. It needs "," or "]" there.',
		'line 1 has "1}". It needs ":" there.',
		'line 1 has "x". It needs nothing more there.',
		'line 1 has its end. It needs a value (text goes in double quotes, with line breaks and quotes escaped; no comma comes last) there.',
		'line 1 has "}". It needs "," or "]" there.',
	].map((cause) => `The text is not valid JSON: ${cause}`),
);
gives(
	'JSON is read up to its depth and no further',
	`return ['[[1]]', '[[[1]]]'].map((text) => { const r = attempt(() => JsonText.parse(text, 2)); return r.ok ? r.value : r.code; });`,
	[[[1]], 'limit_exceeded'],
);
gives(
	'Patterns give every group, and fail rather than miss',
	`const stuck = attempt(() => Regex.test('/(*NO_JIT)(*LIMIT_MATCH=50)^(a+)+$/', str_repeat('a', 30) + 'b'));
	return [Regex.match('/(?<n>a)(b)?/', 'a'), Regex.match('/x/', 'a'), Regex.matchAll('/(a)|b/', 'ab'), Regex.replace('/(a)(x)?/', 'ab', (g) => g.join('$1')),
		Regex.split('/,/', 'a,,b'), Regex.test('/a/', 'a'), stuck.ok ? '' : stuck.code];`,
	[
		['a', 'a', ''],
		null,
		[
			['a', 'a'],
			['b', ''],
		],
		'a$1a$1b',
		['a', '', 'b'],
		true,
		'limit_exceeded',
	],
);
gives(
	"An error of PHP's own is caught as an internal one",
	`const r = attempt(() => str_repeat('a', -1)); return r.ok ? '' : [r.code, r.message.includes('str_repeat')];`,
	['internal_error', true],
);
