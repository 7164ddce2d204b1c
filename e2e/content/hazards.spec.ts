import { expect, test, type Agent, type Reply } from '../support';
import { apply, pageStep, paragraph, previewOf, rowsOf, save, step, undo } from './steps';

const SAFE = [
	'<p>Tea & cake<br/>1 < 2 > 0, so x<y and cost<price</p>',
	'<!-- wp:image {"id":5} --><figure class="wp-block-image"><img src="https://example.org/a.jpg" srcset="a.jpg 1x, b.jpg 2x" sizes="100vw" decoding="async" alt="a > b" style="aspect-ratio:1;object-fit:cover;"/></figure><!-- /wp:image -->',
	'<!-- wp:cover {"url":"https://example.org/a.jpg"} --><div class="wp-block-cover" style="background-image:url(https://example.org/a.jpg);color:rgba(0,0,0,.5)"><span aria-hidden="true"></span><video autoplay muted loop playsinline src="/a.mp4" data-object-fit="cover"></video></div><!-- /wp:cover -->',
	'<!-- wp:table --><figure><table class="has-fixed-layout"><thead><tr><th scope="col" data-align="left">A</th></tr></thead></table></figure><!-- /wp:table -->',
	'<!-- wp:embed {"url":"https://example.org/watch?v=1\\u0026t=2"} --><figure><div>https://example.org/watch?v=1</div></figure><!-- /wp:embed -->',
	'<iframe src="https://example.org/map" allowfullscreen loading="lazy"></iframe>',
	'<a href="mailto:a@example.org">a</a><a href="tel:+1">b</a><a href="/at/10:30#a:b" download>c</a>',
	'<!-- wp:search {"label":"<a href=\\"https://example.org\\">JavaScript: a book</a>"} /-->',
	'<code>&lt;script&gt;alert(1)&lt;/script&gt;</code><!-- a note -->',
];

const UNSAFE = [
	'<script>go()</script>',
	'<ScRiPt/src=//example.org/a.js>',
	'<style>p{}</style>',
	'<form action="https://example.org"><input name="a"></form>',
	'<svg onload=go()>',
	'<x onmouseover=go() </p>',
	'<script </p>',
	'<img src=x onerror=go()>',
	'<img alt=">" onerror="go()">',
	'<img src=x onerror=go() ',
	'<p class="a"onclick="go()">',
	'<a href="jav&#x09;ascript&colon;go()">a</a>',
	'<a href=" JAVASCRIPT:go()">a</a>',
	'<a href="feed:javascript:go()">a</a>',
	'<img src="data:image/svg+xml,a">',
	'<p style="background:url(javascript:go())">',
	'<object data="https://example.org/a.html" type="text/html"></object>',
	'<iframe src="http://example.org/"></iframe>',
	'<iframe src="https://example.org/" srcdoc="a"></iframe>',
	'<iframe src="https://example.org/" onload="go()"></iframe>',
	'<iframe src="javascript:go()" src="https://example.org/"></iframe>',
	'<math><title><img src=x onerror=go()></title></math>',
	'<textarea><a title="</textarea><img src=x onerror=go()>"></a>',
	'<!--><img src=x onerror=go()>-->',
	'<<!-- wp:paragraph /-->script>go()',
	'<!-- wp:search {"label":"\\u003cscript\\u003ego()\\u003c/script\\u003e"} /-->',
	'<!-- wp:search {"a":{"b":["<img src=x onerror=go()>"]}} /-->',
	'<!-- wp:navigation-link {"url":"javascript:go()"} /-->',
];

async function risksOf(agent: Agent, contents: string[]): Promise<Record<string, string>> {
	const { steps, problems } = await agent.preview(
		contents.map((content, index) => pageStep(`page-${index}`, { content })),
	);
	expect(problems).toEqual([]);
	return Object.fromEntries(steps.map((each: Reply, index: number) => [contents[index], each.risk]));
}

test('Ordinary blocks are routine, and what kses would remove is critical', async ({ agent }) => {
	expect(await risksOf(agent, SAFE)).toEqual(Object.fromEntries(SAFE.map((content) => [content, 'routine'])));
	expect(await risksOf(agent, UNSAFE)).toEqual(Object.fromEntries(UNSAFE.map((content) => [content, 'critical'])));
});

test('Unsafe markup is found in any field, however it gets there', async ({ agent }) => {
	const script = '<script>go()</script>';
	const changes = [
		save({ id: 1, title: script }),
		save({ id: 1, excerpt: script }),
		save({ id: 1, meta: { list: [{ deep: script }] } }),
		save({ id: 1, content: { $concat: ['<scr', 'ipt>go()</script>'] } }),
		save({ id: 1, edits: [{ find: '<p>', replace: '<p onclick="go()">' }] }),
		step('set_meta', { object: 'term', id: 1, values: { note: script } }),
	];
	for (const change of changes) {
		expect((await previewOf(agent, change)).risk, JSON.stringify(change)).toBe('critical');
	}
});

test('Markup that is already there is not new, unless it is changed, repeated or uncommented', async ({
	site,
	agent,
}) => {
	await site.sql('UPDATE wp_posts SET post_content = ? WHERE ID = 1', [
		'<p>Old</p><script>go()</script><!-- <script>off()</script> -->',
	]);
	const risk = async (...edits: [string, string][]) =>
		(await previewOf(agent, save({ id: 1, edits: edits.map(([find, replace]) => ({ find, replace })) }))).risk;
	expect(await risk(['Old', 'New'])).toBe('routine');
	expect(await risk(['go()', 'steal()'])).toBe('critical');
	expect(await risk(['Old', '<script>go()</script>!'])).toBe('critical');
	expect(await risk(['<!-- ', ''], [' -->', ''])).toBe('critical');
});

test('Very large and hostile markup is judged without an error', async ({ agent }) => {
	const contents = [
		paragraph('a-b <a href="/x">y</a> '.repeat(9000)),
		'<a '.repeat(30000),
		`<p ${'a=b '.repeat(20000)}>`,
	];
	expect(Object.values(await risksOf(agent, contents))).toEqual(['routine', 'critical', 'critical']);
});

test('Hiding or moving a published item is destructive, and the same on a draft is routine', async ({ agent }) => {
	const { id } = (await apply(agent, pageStep('draft', { status: 'draft' }))).results.draft;
	const changes = [
		{ status: 'pending' },
		{ status: 'private' },
		{ date: '2091-01-01' },
		{ password: 'a' },
		{ slug: 'b' },
		{ parent: 3 },
	];
	for (const change of changes) {
		const risks = [
			(await previewOf(agent, save({ id: 2, ...change }))).risk,
			(await previewOf(agent, save({ id, ...change }))).risk,
		];
		expect(risks, JSON.stringify(change)).toEqual(['destructive', 'routine']);
	}
	expect((await previewOf(agent, save({ id: 2, title: 'New', date: '2020-01-01' }))).risk).toBe('routine');
});

test('Saving 60 bytes over a 40 KB published page is destructive, and undo restores it', async ({ site, agent }) => {
	const long = paragraph('word '.repeat(8000));
	await site.sql('UPDATE wp_posts SET post_content = ? WHERE ID = 2', [long]);
	const rows = await rowsOf(site, 2);
	const cut = save({ id: 2, content: paragraph('Short') });
	expect((await previewOf(agent, save({ id: 2, content: paragraph('word '.repeat(5000)) }))).risk).toBe('routine');
	expect(await previewOf(agent, cut)).toMatchObject({
		risk: 'destructive',
		reasons: [expect.stringContaining('over half')],
	});
	await undo(agent, await apply(agent, cut));
	expect(await rowsOf(site, 2)).toEqual(rows);
});
