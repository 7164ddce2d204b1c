import { at, expect, test, type Agent, type Journal } from '../support';
import { askNobody } from '../content/steps';
import { previewed, problem, statuses, steps } from './steps';

type Call = [string, object];
const studio: Call = ['save_post_type', { key: 'studio', label: 'Studio', plural: 'Studios', archive: 'studios' }];
const region: Call = ['save_taxonomy', { key: 'region', label: 'Region', post_types: ['studio'], hierarchical: true }];
const north: Call = ['save_term', { taxonomy: 'region', slug: 'north', name: 'North' }];
const price: Call = ['save_field', { key: 'price', post_type: 'studio', label: 'Price', type: 'number' }];
const item = { post_type: 'studio', slug: 'kiln', title: 'Kiln', status: 'publish' };
const kiln: Call = ['save_content', { ...item, terms: { region: ['north'] }, meta: { price: 9 } }];
const directory = steps(studio, region, north, price, kiln);
const paths = ['/studios/', '/studio/kiln/', '/region/north/'];

function proposeUndo(agent: Agent, journal: Journal) {
	return agent.call('propose-plan', { plan_id: journal.id, undo: true });
}

test('One plan registers a type and uses it, its addresses answer at once, and undo stops them', async ({
	site,
	agent,
}) => {
	const before = await site.checksum();
	expect((await agent.preview(directory)).summary.create).toBe(5);
	expect(await site.checksum()).toEqual(before);

	const journal = await agent.run(directory);
	expect([journal.results.s0.url, journal.results.s4.url, journal.results.s2.url]).toEqual(
		paths.map((path) => site.url + path),
	);
	expect(await statuses(site, ...paths)).toEqual([200, 200, 200]);
	const applied = await site.checksum();
	expect((await agent.preview(directory)).summary.unchanged).toBe(5);
	expect(await site.checksum()).toEqual(applied);

	const proposal = await proposeUndo(agent, journal);
	expect(proposal.approval_url).toBeUndefined();
	await agent.call('confirm-plan', { confirmation_token: proposal.confirmation_token });
	await agent.call('undo-plan', at(await agent.call('get-plan', { plan_id: journal.id })));
	expect(await statuses(site, ...paths)).toEqual([404, 404, 404]);
});

test('Undoing a type that has since gained an item needs a person', async ({ site, agent }) => {
	const journal = await agent.run(steps(studio));
	await site.php("wp_insert_post(['post_type' => 'studio', 'post_title' => 'By hand', 'post_status' => 'publish']);");
	expect((await proposeUndo(agent, journal)).approval_url).toContain(site.url);
});

test('Removing a type keeps its items, which return with it', async ({ site, agent }) => {
	await agent.run(directory);
	const remove: Call = ['remove', { kind: 'post_type', key: 'studio' }];
	expect(await previewed(agent, remove)).toMatchObject({ action: 'delete', risk: 'critical' });
	await askNobody(site);
	await agent.run(steps(remove));
	expect(await statuses(site, '/studios/', '/studio/kiln/')).toEqual([404, 404]);
	expect((await previewed(agent, remove)).action).toBe('unchanged');
	expect((await previewed(agent, studio)).warnings).toEqual([expect.stringContaining('still holds 1 item')]);
	await agent.run(steps(studio));
	expect(await statuses(site, ...paths)).toEqual([200, 200, 200]);
	const emptying: Call = ['delete_content', { post_type: 'studio', slug: 'kiln' }];
	expect((await previewed(agent, emptying, remove)).risk).toBe('destructive');
	expect(await problem(agent, ['remove', { kind: 'post_type', key: 'page' }])).toContain('belongs to WordPress');
});

test('Moving an archive is destructive, and spares a type whose key starts the same', async ({ site, agent }) => {
	await agent.run(
		steps(studio, region, north, price, kiln, ['save_post_type', { key: 'studio_visit', archive: 'visits' }]),
	);
	const relabel: Call = ['save_post_type', { key: 'studio', label: 'Workshop' }];
	const move: Call = ['save_post_type', { key: 'studio', archive: '/places/studios/' }];
	expect((await previewed(agent, relabel)).risk).toBe('routine');
	expect((await previewed(agent, move)).risk).toBe('destructive');
	await agent.run(steps(relabel, move, ['save_content', { ...item, slug: 'loom', terms: { region: ['north'] } }]));
	expect(await statuses(site, '/places/studios/', '/visits/', '/studio/loom/')).toEqual([200, 200, 200]);
	expect(await statuses(site, '/studios/')).toEqual([404]);
	expect(JSON.stringify(await agent.call('read', { kind: 'post_type', key: 'studio' }))).toContain(
		'"plural":"Studios"',
	);
});

test('Making a type flat is destructive only if that moves a published item', async ({ agent }) => {
	const nested: Call = ['save_post_type', { key: 'studio', hierarchical: true }];
	const flat: Call = ['save_post_type', { key: 'studio', hierarchical: false }];
	const parent: Call = ['save_content', item];
	const child: Call = ['save_content', { ...item, slug: 'annex', parent: { $ref: 's1.id' } }];
	expect((await previewed(agent, nested, parent, flat)).risk).toBe('routine');
	expect((await previewed(agent, nested, parent, child, flat)).risk).toBe('destructive');
});

test('Rewrite rules that a crash left behind are mended by the next visit', async ({ site, agent }) => {
	const [{ option_value: rules }] = await site.sql(
		"SELECT option_value FROM wp_options WHERE option_name = 'rewrite_rules'",
	);
	await agent.run(directory);
	await site.php("update_option('rewrite_rules', unserialize($args));", rules);
	expect(await statuses(site, ...paths)).toEqual([200, 200, 200]);
});

test('An address stops even if a plugin made the rules earlier in the request that removed its type', async ({
	site,
	agent,
}) => {
	await agent.run(directory);
	await site.plugin('flush', "add_action('rest_api_init', fn() => flush_rewrite_rules(false));");
	await askNobody(site);
	await agent.run(steps(['remove', { kind: 'post_type', key: 'studio' }]));
	expect(await statuses(site, '/studios/', '/studio/kiln/')).toEqual([404, 404]);
});

test('Reserved names are refused', async ({ site, agent }) => {
	await site.plugin('other', "add_action('init', fn() => register_post_type('product', ['public' => true]));");
	for (const key of [
		'post',
		'page',
		'author',
		'order',
		'year',
		'type',
		'wp_thing',
		'media',
		'users',
		'category',
		'product',
	]) {
		expect(await problem(agent, ['save_post_type', { key }]), key).toMatch(/key: .*(reserved|already)/);
		expect(await problem(agent, ['save_taxonomy', { key, post_types: ['post'] }]), key).toMatch(
			/key: .*(reserved|already)/,
		);
	}
	expect(await problem(agent, studio, ['save_taxonomy', { key: 'studio', post_types: ['post'] }])).toContain('already');
	expect(await problem(agent, ['save_post_type', { key: 'Studio' }])).toContain('key');
	expect(await problem(agent, ['save_post_type', { key: 'studio', label: '<b>Studio</b>' }])).toContain('plain text');
	expect(await problem(agent, ['save_field', { key: 'footnotes', post_type: 'post' }])).toContain('already uses');
	expect(await problem(agent, studio, ['save_taxonomy', { key: 'region', post_types: ['studo'] }])).toContain(
		'Did you mean "studio"?',
	);
	expect(await problem(agent, studio, region)).toBeNull();
});

test('Paths that would hide something, or be hidden, are refused', async ({ agent }) => {
	const archive = (path: string): Call => ['save_post_type', { key: 'venue', archive: path }];
	const page = (slug: string, more = {}): Call => [
		'save_content',
		{ post_type: 'page', slug, title: 'A page', status: 'publish', ...more },
	];
	expect(await problem(agent, archive('sample-page'))).toContain('the page "Sample Page"');
	expect(await problem(agent, archive('hello-world'))).toContain('the post "Hello world!"');
	expect(await problem(agent, archive('category/venues'))).toContain('the taxonomy "category"');
	expect(await problem(agent, archive('wp-json'))).toContain('WordPress');
	expect(await problem(agent, archive('2027'))).toContain('not a number');
	expect(await problem(agent, studio, archive('studios'))).toContain('the archive of "studio"');
	expect(await problem(agent, page('venues'), archive('venues'))).toContain('the page "A page"');
	expect(await problem(agent, page('venue'), page('hire', { parent: { $ref: 's0.id' } }), archive('venues'))).toContain(
		'the pages under /venue/',
	);
	expect(await problem(agent, page('venue'), archive('sample-page/venues'))).toBeNull();
	expect(
		await problem(agent, ['delete_content', { post_type: 'page', slug: 'sample-page' }], archive('sample-page')),
	).toBeNull();
});

test('The content model costs a visitor no query', async ({ site, agent }) => {
	await site.plugin(
		'count',
		"add_action('wp_footer', function () { echo '<!-- queries ' . get_num_queries() . ' -->'; }, 9999);",
	);
	const queries = async () => {
		await fetch(`${site.url}/sample-page/`);
		const html = await (await fetch(`${site.url}/sample-page/`)).text();
		expect(html).not.toContain('site-plans-listing');
		return Number(/<!-- queries (\d+)/.exec(html)![1]);
	};
	const without = await queries();
	await agent.run(directory);
	expect(await queries()).toBe(without);
});

test.describe('With a persistent object cache', () => {
	test.use({ siteOptions: { redis: true } });

	test('A second web node serves a new type at once', async ({ site, agent }) => {
		const second = await site.secondNode();
		expect((await fetch(`${second}/studios/`)).status).toBe(404);
		await agent.run(directory);
		expect((await fetch(`${second}/studios/`)).status).toBe(200);
	});
});
