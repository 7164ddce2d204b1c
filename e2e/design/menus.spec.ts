import type { Locator } from '@playwright/test';
import { at, expect, test, type Reply } from '../support';
import { expectUnchanged, previewOf, problemOf, skipIfUnshipped, step, undo, visit } from './support';

const themes = [
	{ theme: 'ipsum', location: 'header', list: 'header nav ul', dummyFooters: 2 },
	{ theme: 'twentytwentyfive', location: 'header', list: 'header nav ul', dummyFooters: 1 },
	{ theme: 'twentytwentyone', location: 'primary', list: '#primary-menu-list', dummyFooters: 0 },
];

const newPage = (slug: string, title: string) =>
	step('save_content', { post_type: 'page', slug, title, status: 'publish' }, slug);
const link = (title: string, children?: object[]) => ({ title, url: `/${title.toLowerCase()}/`, children });

/** Each link as "text path", indented by its depth. */
function treeOf(list: Locator): Promise<string[]> {
	return list.first().evaluate((root) =>
		[...root.querySelectorAll('a')].map((anchor) => {
			let indent = '';
			for (let parent = anchor.closest('ul'); parent !== root; parent = parent!.parentElement!.closest('ul')) {
				indent += '  ';
			}
			return `${indent}${anchor.textContent!.trim()} ${anchor.pathname}`;
		}),
	);
}

for (const { theme, location, list, dummyFooters } of themes) {
	test(`On ${theme}, a visitor sees a nested menu of new pages, a second run adds nothing, and undo takes it away`, async ({
		site,
		agent,
		page,
	}) => {
		skipIfUnshipped(theme);
		await site.useTheme(theme);
		const steps = [
			newPage('services', 'Services'),
			newPage('repairs', 'Repairs'),
			step('save_term', { taxonomy: 'category', slug: 'news', name: 'News' }, 'news'),
			step('save_menu', {
				slug: 'main',
				location,
				items: [
					{ title: 'Home', url: '/' },
					{
						title: 'Services',
						content_id: { $ref: 'services.id' },
						children: [{ content_id: { $ref: 'repairs.id' }, children: [link('Bikes', [link('Wheels')])] }],
					},
					{ title: 'News', term_id: { $ref: 'news.id' } },
					link('Contact'),
				],
			}),
		];
		const fresh = await site.checksum();
		const warnings = Array(dummyFooters).fill(expect.stringContaining('has placeholder links'));
		expect(await previewOf(agent, ...steps)).toMatchObject({ action: 'create', risk: 'routine', warnings });
		expect(await site.checksum()).toEqual(fresh);

		const journal = await agent.run(steps);
		await page.goto('/');
		expect(await treeOf(page.locator(list))).toEqual([
			'Home /',
			'Services /services/',
			'  Repairs /repairs/',
			'    Bikes /bikes/',
			'      Wheels /wheels/',
			'News /category/news/',
			'Contact /contact/',
		]);
		await expectUnchanged(agent, steps);

		await undo(agent, journal);
		const types = ['wp_navigation', 'wp_template_part', 'nav_menu_item'];
		expect(await site.sql('SELECT ID FROM wp_posts WHERE post_type IN (?, ?, ?)', types)).toEqual([]);
		expect(await visit(site.url)).not.toContain('Wheels');
	});
}

for (const { theme, location, list } of themes.slice(1)) {
	test.describe(`On ${theme}`, () => {
		test.beforeEach(({ site }) => site.useTheme(theme));

		test('a menu keeps its text byte for byte through read, a rearrangement and undo', async ({ site, agent }) => {
			const items = [
				{ title: 'Tea \\u0026 <em>cake</em> & "more" -- 🥐', url: '/?a=1&b=2', new_tab: true, classes: 'one two' },
				{
					title: 'D:\\menus\\new',
					children: [{ title: 'Sample', content_id: 2, description: 'It\'s \\"here\\"', rel: 'me' }],
				},
			];
			const { results } = await agent.run([step('save_menu', { slug: 'main', name: 'D:\\menus', location, items })]);
			const first = await agent.call('read', { kind: 'menu', slug: 'main' });
			expect(first.state).toMatchObject({ name: 'D:\\menus', items });
			await expectUnchanged(agent, [step('save_menu', { id: results.save_menu.id, items: first.state.items })]);
			expect((await agent.call('find', { kind: 'menu', search: 'menus' })).items).toMatchObject([
				{ slug: 'main', item_count: 3 },
			]);

			const moved = [{ title: 'Sample', content_id: 2, children: [items[0], link('Added')] }];
			const journal = await agent.run([step('save_menu', { slug: 'main', items: moved })]);
			expect((await agent.call('read', { kind: 'menu', slug: 'main' })).state.items).toEqual(
				JSON.parse(JSON.stringify(moved)),
			);
			await undo(agent, journal);
			expect(await agent.call('read', { kind: 'menu', slug: 'main' })).toEqual(first);
			expect(await visit(site.url)).toContain('D:\\menus\\new');
		});

		test('removing a menu needs a person while it is shown, and undo brings it back under its ID', async ({
			agent,
			page,
		}) => {
			await agent.run([step('save_menu', { slug: 'main', location, items: [link('Shown')] })]);
			const spare = step('save_menu', { slug: 'spare', items: [link('Spare', [link('Inner')])] });
			expect((await previewOf(agent, spare)).warnings).toEqual([expect.stringContaining('shown nowhere')]);
			await agent.run([spare]);
			const stored = await agent.call('read', { kind: 'menu', slug: 'spare' });

			const remove = (key: string) => step('remove', { kind: 'menu', key });
			expect(await previewOf(agent, remove('main'))).toMatchObject({ action: 'delete', risk: 'critical' });
			expect(await previewOf(agent, remove('spare'))).toMatchObject({ action: 'delete', risk: 'destructive' });
			const journal = await agent.run([remove('spare')]);
			expect(await agent.refusal('read', { kind: 'menu', slug: 'spare' })).toMatch(/^not_found/);
			await expectUnchanged(agent, [remove('spare')]);

			await undo(agent, journal);
			expect(await agent.call('read', { kind: 'menu', slug: 'spare' })).toEqual(stored);
			await page.goto('/');
			expect(await treeOf(page.locator(list))).toEqual(['Shown /shown/']);
		});

		test('a faulty menu is refused by its path, and a risky one is gated', async ({ agent }) => {
			const save = (args: object) => step('save_menu', { slug: 'main', ...args });
			const many = Array.from({ length: 40 }, (_, index) => link(`Item${index}`));
			await agent.run([save({ items: many })]);

			expect(await problemOf(agent, save({ name: 'Main' }))).toMatchObject({ path: 'steps[0].arguments.items' });
			expect(await problemOf(agent, save({ items: [link('A', [{ content_id: 999 }])] }))).toMatchObject({
				code: 'not_found',
				path: 'steps[0].arguments.items[0].children[0].content_id',
			});
			expect((await problemOf(agent, save({ items: [{ title: 'A', url: '/', content_id: 2 }] }))).message).toContain(
				'content_id and url',
			);
			expect(
				(await problemOf(agent, save({ items: [link('A', [link('B', [link('C', [link('D', [link('E')])])])])] }))).path,
			).toContain('children');
			expect((await problemOf(agent, save({ items: many, location: 'top' }))).message).toContain(location);

			const riskWith = async (...items: object[]) => (await previewOf(agent, save({ items }))).risk;
			expect(await riskWith(...many, link('More'))).toBe('routine');
			expect(await riskWith(link('Only'))).toBe('destructive');
			expect(await riskWith(...many, { title: 'Run', url: 'javascript:alert(1)' })).toBe('critical');
			expect(await riskWith(...many, { title: '<img src="x" onerror="alert(1)">', url: '/' })).toBe('critical');
		});

		test('the queries for a menu grow no faster than its items', async ({ site, agent }) => {
			await site.plugin(
				'count',
				`add_action('shutdown', function () { global $wpdb; if (did_action('wp_after_insert_post')) { update_option('queries', $wpdb->num_queries); } });`,
			);
			const queriesFor = async (length: number) => {
				const items = Array.from({ length }, (_, index) => link(`Item${index}`));
				await agent.run([step('save_menu', { slug: `menu-${length}`, location, items })]);
				return Number(await site.php("return get_option('queries');"));
			};
			const short = await queriesFor(20);
			expect(await queriesFor(200)).toBeLessThanOrEqual(short * 10);
			expect(await visit(site.url)).toContain('Item199');
		});
	});
}

test("On a phone, the default theme's overlay shows the header's menu and not a later one", async ({
	site,
	agent,
	page,
}) => {
	skipIfUnshipped('ipsum');
	await site.useTheme('ipsum');
	await visit(site.url);
	await agent.run([
		step('save_menu', { slug: 'main', location: 'header', items: [link('Opening')] }, 'main'),
		step('save_menu', { slug: 'legal', location: 'footer', items: [link('Terms')] }, 'legal'),
	]);
	await page.setViewportSize({ width: 390, height: 800 });
	await page.goto('/');
	await expect(page.getByRole('link', { name: 'Terms' })).toBeVisible();
	await page.getByRole('button', { name: 'Open menu' }).click();
	await expect(page.getByRole('dialog').getByRole('link', { name: 'Opening' })).toBeVisible();
});

test("A classic menu's items keep another plugin's data when they move, and get it back by undo", async ({
	site,
	agent,
}) => {
	await site.useTheme('twentytwentyone');
	await agent.run([step('save_menu', { slug: 'main', items: [link('Shop'), link('Blog')] })]);
	const icons = () =>
		site.php("return array_map(fn ($item) => get_post_meta($item->ID, '_icon', true), wp_get_nav_menu_items('main'));");
	await site.php(
		"foreach (wp_get_nav_menu_items('main') as $item) { update_post_meta($item->ID, '_icon', [$item->title]); }",
	);

	const journal = await agent.run([step('save_menu', { slug: 'main', items: [link('Blog'), link('Help')] })]);
	expect(await icons()).toEqual([['Blog'], '']);
	await undo(agent, journal);
	expect(await icons()).toEqual([['Shop'], ['Blog']]);
});

test('A new menu does not take the place of the one that a header falls back on', async ({ site, agent }) => {
	await visit(site.url);
	const { results } = await agent.run([step('save_menu', { slug: 'legal', items: [link('Terms')] })]);
	expect(await visit(site.url)).not.toContain('/terms/');
	await agent.run([step('save_menu', { id: results.save_menu.id, location: 'footer', items: [link('Terms')] })]);
	const [above, footer] = (await visit(site.url)).split('<footer');
	expect(above).not.toContain('/terms/');
	expect(footer).toContain('/terms/');
});

test("A menu made in the editor keeps its other blocks and its links' styles when an item is added", async ({
	site,
	agent,
}) => {
	const styled = '<!-- wp:navigation-link {"label":"Shop","url":"/shop/","fontSize":"large"} /-->';
	const search = '<!-- wp:search {"label":"Tea \\u0026 cake"} /-->';
	const id = await site.php(
		"return wp_insert_post(wp_slash(['post_type' => 'wp_navigation', 'post_status' => 'publish', 'post_title' => 'Own', 'post_content' => $args]));",
		styled + search,
	);
	const { items } = (await agent.call('read', { kind: 'menu', id })).state;
	await expectUnchanged(agent, [step('save_menu', { id, items })]);
	await agent.run([step('save_menu', { id, items: [...items, link('Added')] })]);
	const { content } = (await agent.call('read', { kind: 'menu', id })).state;
	expect(content).toContain(styled);
	expect(content).toContain(search);
});

test('A dry run of a menu adds no row, and the navigation scope alone is enough to place it', async ({
	site,
	connect,
}) => {
	const { secret } = await site.php(
		"return SitePlans\\Access\\Tokens::issueToken(1, 'Menus', ['scopes' => ['read', 'plans', 'navigation'], 'abilities' => []], 0);",
	);
	const agent = await connect({ token: secret });
	const journal: Reply = await agent.create([
		step('save_menu', { slug: 'main', location: 'header', items: [link('Opening')] }),
	]);
	const fresh = await site.checksum();
	await agent.call('prepare-plan-step', { ...at(journal), dry_run: true });
	expect(await site.checksum()).toEqual(fresh);
	await agent.finish(journal);
	expect(await visit(site.url)).toContain('/opening/');
});
