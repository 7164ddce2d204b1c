import { askNobody } from '../content/steps';
import { previewed, problem, steps } from '../model/steps';
import { expect, test, type Reply } from '../support';
import { listStudios, model, visit } from './studios';

const all = ['Anvil', 'Bellows', 'Cinder Kiln', 'Dune Kiln', 'Ember'];

test('Choices within a facet add up, facets narrow each other, and each counts what the others leave', async ({
	site,
	agent,
}) => {
	await listStudios(site, agent);
	expect(await visit(site)).toMatchObject({ titles: all, options: ['Raku (2)', 'Salt & ash (2)'] });
	expect((await visit(site, 'region[]=fells&region[]=south')).titles).toEqual([
		'Anvil',
		'Bellows',
		'Dune Kiln',
		'Ember',
	]);
	expect(await visit(site, 'region[]=south&glaze=Salt+%26+ash')).toMatchObject({
		titles: ['Dune Kiln'],
		boxes: ['North (1)', 'Fells (1)', 'South (1)'],
		options: ['Salt & ash (1)'],
	});
	expect(await visit(site, 'keyword=kiln')).toMatchObject({
		titles: ['Cinder Kiln', 'Dune Kiln'],
		boxes: ['North (1)', 'South (1)'],
	});
});

test('A parent term includes its children, and counts an item once', async ({ site, agent }) => {
	await listStudios(site, agent);
	expect(await visit(site, 'region[]=north')).toMatchObject({
		titles: all.slice(0, 3),
		boxes: ['North (3)', 'Fells (2)', 'South (2)'],
	});
});

test('Ranges include their bounds, and leave out items without a value', async ({ site, agent }) => {
	await listStudios(site, agent, { facets: ['price', 'founded', 'open'] });
	expect((await visit(site, 'price_min=9.5&price_max=10')).titles).toEqual(['Cinder Kiln', 'Dune Kiln']);
	expect((await visit(site, 'price_max=9')).titles).toEqual(['Bellows']);
	expect((await visit(site, 'founded_min=2010-01-01')).titles).toEqual(['Bellows', 'Cinder Kiln']);
	expect(await visit(site, 'open[]=0')).toMatchObject({
		titles: ['Bellows', 'Dune Kiln', 'Ember'],
		boxes: ['Yes (2)', 'No (3)'],
	});
	const empty = await visit(site, 'price_max=0');
	expect(empty.titles).toEqual([]);
	expect(empty.html).toMatch(/Clear filters.*No results match these filters/s);
});

test('9 sorts before 10, and items without a value come last', async ({ site, agent }) => {
	await listStudios(site, agent, { order_by: 'price', facets: ['town'] });
	const { titles, boxes } = await visit(site);
	expect(titles).toEqual(['Bellows', 'Dune Kiln', 'Cinder Kiln', 'Anvil', 'Ember']);
	expect(boxes.slice(1)).toEqual(['Mile 9 (1)', 'Mile 10 (1)']);
	await agent.run(steps(['save_query', { key: 'studios', order: 'desc' }]));
	expect((await visit(site)).titles).toEqual(['Anvil', 'Cinder Kiln', 'Dune Kiln', 'Bellows', 'Ember']);
});

test('Titles sort as people read them, and follow a change of title', async ({ site, agent }) => {
	await listStudios(site, agent);
	const rename = (slug: string, title: string): [string, object] => [
		'save_content',
		{ post_type: 'studio', slug, title },
	];
	expect((await visit(site)).titles).toEqual(all);
	await agent.run(steps(rename('anvil', 'Unit 10'), rename('bellows', 'unit 9'), rename('ember', 'Ångström')));
	expect((await visit(site)).titles).toEqual(['Ångström', 'Cinder Kiln', 'Dune Kiln', 'unit 9', 'Unit 10']);
	await agent.run(steps(['save_query', { key: 'studios', order_by: 'date' }]));
	expect((await visit(site)).titles).toEqual(['Ångström', 'Dune Kiln', 'Cinder Kiln', 'unit 9', 'Unit 10']);
});

test("A query's own filters all hold, for the counts too", async ({ site, agent }) => {
	const filters = [
		{ field: 'price', compare: '<=', value: '20' },
		{ taxonomy: 'region', terms: ['north'] },
	];
	await listStudios(site, agent, { filters });
	expect(await visit(site)).toMatchObject({ titles: ['Bellows', 'Cinder Kiln'], boxes: ['North (2)', 'Fells (1)'] });
	expect((await visit(site, 'region[]=south')).titles).toEqual([]);
	await site.php("wp_update_term(term_exists('north', 'region')['term_id'], 'region', ['slug' => 'up']);");
	expect((await visit(site)).titles).toEqual(['Bellows', 'Cinder Kiln']);
	await agent.run(
		steps([
			'save_query',
			{
				key: 'studios',
				filters: [
					{ field: 'open', value: false },
					{ field: 'glaze', compare: '!=', value: 'Salt & ash' },
				],
			},
		]),
	);
	expect((await visit(site)).titles).toEqual(['Ember']);
});

test('Drafts, private and password-protected items never show or count, even for an administrator', async ({
	site,
	agent,
	page,
}) => {
	await listStudios(site, agent, { facets: ['keyword', 'region', 'town'] });
	await site.login(page);
	await page.goto('/find/?keyword=kiln');
	await expect(page.locator('.site-plans-listing__title')).toHaveText(['Cinder Kiln', 'Dune Kiln']);
	await expect(page.getByRole('status')).toHaveText('2 results');
	await expect(page.locator('.site-plans-listing')).not.toContainText(/Secret|Hidden/);
	expect((await visit(site, 'town[]=Hidden')).titles).toEqual(all);
});

test('A search finds an apostrophe however it is typed', async ({ site, agent }) => {
	await listStudios(site, agent);
	const rename = (slug: string, title: string): [string, object] => [
		'save_content',
		{ post_type: 'studio', slug, title },
	];
	await agent.run(steps(rename('anvil', "Potter's Anvil"), rename('ember', 'Potter’s Ember')));
	for (const typed of ["potter's", 'potter’s']) {
		expect((await visit(site, `keyword=${typed}`)).titles).toHaveLength(2);
	}
});

test('Junk in the URL is ignored', async ({ site, agent }) => {
	await listStudios(site, agent, { facets: ['keyword', 'region', 'glaze', 'price', 'founded', 'town'] });
	const junk = [
		'region[]=nowhere&glaze=celadon&price_min=cheap&price_max=1e999&founded_min=2031-02-30&town[]=Atlantis&studios_page=-3',
		'region[][]=north&glaze[a][b]=raku&keyword[][]=x&price_min[][]=1&studios_page=999999999999999999999',
		'region[]=%27+OR+1=1--&keyword=%FF%00&price_min=%22%3E&%22%3E%3Cb%3E=1&other=%22%3E%3Cjunk%3E',
		'site_plans_sent=site-plans-form-contact',
	];
	for (const query of junk) {
		const seen = await visit(site, query);
		expect(seen, query).toMatchObject({ status: 200, titles: all });
		expect(seen.html).not.toMatch(/<junk>|Clear filters|name="site_plans_sent/);
	}
	expect((await visit(site, 'region=south&glaze=celadon&studios_page=7')).titles).toEqual(['Dune Kiln', 'Ember']);
});

test('A listing follows each change to a value, a term or a status', async ({ site, agent }) => {
	await listStudios(site, agent);
	const cheap = async () => (await visit(site, 'price_max=9&region[]=north')).titles;
	const change = (code: string) => site.php(`$id = get_page_by_path('anvil', OBJECT, 'studio')->ID; ${code};`);
	expect(await cheap()).toEqual(['Bellows']);
	await agent.run(steps(['save_content', { post_type: 'studio', slug: 'anvil', meta: { price: 2 } }]));
	expect(await cheap()).toEqual(['Anvil', 'Bellows']);
	for (const [code, expected] of [
		["delete_post_meta($id, 'price')", ['Bellows']],
		["add_post_meta($id, 'price', 3)", ['Anvil', 'Bellows']],
		["wp_set_object_terms($id, [], 'region')", ['Bellows']],
		["wp_set_object_terms($id, ['fells'], 'region')", ['Anvil', 'Bellows']],
		["wp_update_post(['ID' => $id, 'post_password' => 'secret'])", ['Bellows']],
	] as const) {
		await change(code);
		expect(await cheap(), code).toEqual(expected);
	}
	await site.sql("UPDATE wp_postmeta SET meta_value = '50' WHERE meta_key = 'price'");
	await agent.run(steps(['clear_site_cache', {}]));
	expect(await cheap()).toEqual([]);
});

test('Values that change while a visitor is reading them are not kept', async ({ site, agent }) => {
	await listStudios(site, agent);
	await site.plugin(
		'race',
		`add_filter('query', function ($sql) {
			if (str_starts_with($sql, 'UPDATE') && str_contains($sql, 'field:price')) {
				update_post_meta(get_page_by_path('anvil', OBJECT, 'studio')->ID, 'price', 2);
			}
			return $sql;
		});`,
	);
	expect((await visit(site, 'price_max=9')).titles).toEqual(['Bellows']);
	await site.removePlugin('race');
	expect((await visit(site, 'price_max=9')).titles).toEqual(['Anvil', 'Bellows']);
});

test('The number of queries does not grow with items or choices', async ({ site, agent }) => {
	await listStudios(site, agent, { show: ['region', 'price', 'glaze'], per_page: 50 });
	await site.plugin(
		'count',
		"add_action('wp_footer', function () { echo '<!-- queries ' . get_num_queries() . ' -->'; }, 9999);",
	);
	const measure = async () => {
		await visit(site, 'region[]=north&price_min=5');
		const { html, titles } = await visit(site, 'region[]=north&price_min=5');
		return { queries: Number(/<!-- queries (\d+)/.exec(html)![1]), shown: titles.length };
	};
	const few = await measure();
	await site.php(`$north = get_term_by('slug', 'north', 'region')->term_id;
		for ($n = 0; $n < 60; $n++) {
			$id = wp_insert_post(['post_type' => 'studio', 'post_status' => 'publish', 'post_title' => "Studio $n", 'meta_input' => ['price' => 10 + $n]]);
			wp_set_object_terms($id, wp_insert_term("Dale $n", 'region', ['parent' => $north])['term_id'], 'region');
		}`);
	expect(await measure()).toEqual({ queries: few.queries, shown: 50 });
});

test('A listing outlives the removal of what it uses, and never widens', async ({ site, agent }) => {
	await listStudios(site, agent, { filters: [{ field: 'price', compare: '<', value: 10 }], show: ['price'] });
	const removals = [
		{ kind: 'facet', key: 'glaze' },
		{ kind: 'field', key: 'price' },
		{ kind: 'taxonomy', key: 'region' },
	].map((args): [string, object] => ['remove', args]);
	for (const removal of removals) {
		expect(JSON.stringify(await previewed(agent, removal))).toContain('query \\"studios\\"');
	}
	const risks = (await agent.preview(steps(...removals))).steps.map(({ risk }: Reply) => risk);
	expect(risks).toEqual(['destructive', 'critical', 'critical']);
	await askNobody(site);
	await agent.run(steps(...removals));
	expect(await visit(site)).toMatchObject({ titles: ['Bellows', 'Dune Kiln'], boxes: [], options: [] });
	const news: [string, object][] = [
		['save_term', { taxonomy: 'post_tag', name: 'News' }],
		['save_query', { key: 'news', post_type: 'post', filters: [{ taxonomy: 'post_tag', terms: ['news'] }] }],
	];
	await agent.run(steps(...news));
	expect((await previewed(agent, ['delete_term', { taxonomy: 'post_tag', slug: 'news' }])).risk).toBe('critical');
	const remove: [string, object] = ['remove', { kind: 'query', key: 'studios' }];
	expect(JSON.stringify(await previewed(agent, remove))).toContain('page \\"Find\\"');
	await agent.run(steps(remove));
	expect(await visit(site)).toMatchObject({ status: 200, titles: [] });
});

test('A query or facet that cannot work is refused, with the argument at fault', async ({ agent }) => {
	const query = (more: object) =>
		problem(agent, ...model, ['save_query', { key: 'studios', post_type: 'studio', ...more }]);
	const facet = (more: object) => problem(agent, ...model, ['save_facet', { key: 'other', ...more }]);
	expect(await query({ order_by: 'price', facets: ['region'], show: ['glaze'] })).toBeNull();
	expect(await query({ order_by: 'prise' })).toMatch(/order_by: .*Did you mean "price"/);
	expect(await query({ facets: ['regoin'] })).toMatch(/facets\[0\]: .*Did you mean "region"/);
	expect(await query({ post_type: 'post', facets: ['region'] })).toContain('cannot filter "post"');
	expect(await query({ post_type: 'wp_template' })).toContain('no public post type');
	expect(await query({ show: ['_edit_lock'] })).toContain('show[0]');
	expect(await query({ filters: [{ field: 'price', value: 'cheap' }] })).toContain('filters[0].value');
	expect(await query({ filters: [{ taxonomy: 'region', terms: ['nowhere'] }] })).toContain('no region "nowhere"');
	expect(await facet({ type: 'range', field: 'town' })).toContain('number or date');
	expect((await previewed(agent, ['save_facet', { key: 'find', type: 'search', label: '<script>' }])).risk).toBe(
		'critical',
	);
	expect(await facet({ type: 'select' })).toContain('nothing to filter by');
});

test('Content that is rendered twice keeps the names of its parameters', async ({ site, agent }) => {
	await listStudios(site, agent);
	await site.plugin(
		'twice',
		"add_action('template_redirect', fn() => apply_filters('the_content', get_post()->post_content));",
	);
	expect((await visit(site, 'region[]=south')).titles).toEqual(['Dune Kiln', 'Ember']);
});
