import { expect, test } from '../support';
import { expectUnchanged, paragraph, previewOf, problemOf, step, undo, visit } from './support';

const clay = { slug: 'clay', name: 'Clay', color: '#a04824' };
const palette = step(
	'save_global_styles',
	{ settings: { color: { palette: [clay] } }, styles: { color: { text: 'var:preset|color|clay' } } },
	'palette',
);
const star = '.tag::before{content:"\\2605"}';

test('A palette colour and CSS with a backslash both reach the visitor, and undo removes their posts', async ({
	site,
	agent,
	page,
}) => {
	await visit(site.url);
	const steps = [
		palette,
		step('save_global_styles', { styles: { css: star } }),
		step('save_global_css', { css: '.tag::after{content:"\\2606"}' }),
	];
	const journal = await agent.run(steps);
	await page.goto('/');
	await expect(page.locator('body')).toHaveCSS('color', 'rgb(160, 72, 36)');
	const marks = await page.evaluate(() => {
		document.body.classList.add('tag');
		return ['::before', '::after'].map((pseudo) => getComputedStyle(document.body, pseudo).content);
	});
	expect(marks).toEqual(['"★"', '"☆"']);
	await expectUnchanged(agent, steps);
	expect((await agent.call('find', { kind: 'global_css', contains: '\\2606' })).items).toHaveLength(1);

	await undo(agent, journal);
	expect(await site.sql("SELECT ID FROM wp_posts WHERE post_type IN ('wp_global_styles', 'custom_css')")).toEqual([]);
	expect(await visit(site.url)).not.toMatch(/#a04824|\\2605|\\2606/);
});

test('In global styles objects merge, lists replace and null removes', async ({ agent }) => {
	const moss = { slug: 'moss', name: 'Moss', color: '#445533' };
	await agent.run([
		step(
			'save_global_styles',
			{
				settings: { color: { palette: { theme: [moss], custom: [moss] } } },
				styles: { color: { background: '#fff' }, typography: { lineHeight: '2' } },
			},
			'first',
		),
		palette,
		step('save_global_styles', { styles: { typography: { lineHeight: null }, color: {} } }),
	]);
	expect((await agent.call('read', { kind: 'global_styles' })).state).toEqual({
		settings: { color: { palette: { theme: [moss], custom: [clay] } } },
		styles: { color: { background: '#fff', text: 'var:preset|color|clay' } },
	});
	const typo = await previewOf(agent, step('save_global_styles', { styles: { colour: { text: 'red' } } }));
	expect(typo.warnings).toEqual([expect.stringContaining('styles.colour.text')]);
});

test('A palette reaches the Site Editor, and one that is not a list of presets is refused', async ({ site, agent }) => {
	const withPalette = (palette: object) => step('save_global_styles', { settings: { color: { palette } } });
	for (const palette of [{ brand: '#f00' }, ['#f00'], [{ name: 'Brand', color: '#f00' }]]) {
		expect((await problemOf(agent, withPalette(palette))).message).toContain('each with a "slug"');
	}
	const custom = [{ slug: 'brand', name: 'Brand', color: '#f00' }];
	await agent.run([withPalette(custom)]);
	expect(
		await site.php(
			"return rest_do_request('/wp/v2/global-styles/' . WP_Theme_JSON_Resolver::get_user_global_styles_post_id())->data;",
		),
	).toMatchObject({ settings: { color: { palette: { custom } } } });
});

test('Stored styles that are not valid JSON are refused and left as they are', async ({ site, agent }) => {
	await agent.run([palette]);
	await site.sql("UPDATE wp_posts SET post_content = ? WHERE post_type = 'wp_global_styles'", ['{"styles":']);
	expect((await problemOf(agent, palette)).message).toContain('not valid JSON');
	expect((await agent.call('read', { kind: 'global_styles' })).state).toEqual({ invalid_json: '{"styles":' });
});

test('No CSS can close its style element, while markup in a CSS string is routine', async ({ agent }) => {
	const ways = (css: string) => [
		step('save_global_css', { css }),
		step('save_named_css', { key: 'extra', css }),
		step('save_global_styles', { styles: { css } }),
		step('save_global_styles', { styles: { blocks: { 'core/group': { css } } } }),
	];
	for (const refused of [
		...ways('a{}</STYLE><p>'),
		...ways('a{}</sty'),
		...ways('a{color:red</sty}le>'),
		step('save_global_styles', { styles: { typography: { fontFamily: '</style>' } } }),
	]) {
		expect((await problemOf(agent, refused)).message).toContain('close the style element');
	}
	for (const allowed of ways('ul > li{background:url("data:image/svg+xml,<svg></svg>")}')) {
		expect((await previewOf(agent, allowed)).risk).toBe('routine');
	}
	expect((await previewOf(agent, step('save_global_css', { css: 'a{background:url(javascript:run())}' }))).risk).toBe(
		'critical',
	);
	const long = step('save_global_css', { css: 'a { color: red; }\n'.repeat(100) }, 'long');
	expect((await previewOf(agent, long, step('save_global_css', { css: '' }))).risk).toBe('destructive');
});

for (const theme of ['twentytwentyfive', 'twentytwentyone']) {
	test(`On ${theme}, named CSS shows while enabled, can be removed, and costs a visitor no query`, async ({
		site,
		agent,
	}) => {
		await site.useTheme(theme);
		await site.plugin(
			'spy',
			`add_filter('query', function ($sql) { if (str_contains($sql, 'named_css') && !defined('REST_REQUEST')) { echo 'EXTRA QUERY'; } return $sql; });`,
		);
		expect(await visit(site.url)).not.toMatch(/EXTRA QUERY|site-plans-named-css/);

		await agent.run([
			step('save_named_css', { key: 'broken', css: '/* never closed' }, 'broken'),
			step('save_named_css', { key: 'star', css: star }),
			step('save_global_css', { css: '.cards > li{margin:0}' }),
		]);
		const html = await visit(site.url);
		expect(html.split('</style>').find((element) => element.includes(star))).not.toContain('never closed');
		expect(html).toContain('.cards > li{margin:0}');
		expect(html).not.toContain('EXTRA QUERY');

		const made = step('save_global_css', { edits: [{ find: 'margin:1px', replace: 'margin:0' }] });
		expect(await previewOf(agent, made)).toMatchObject({
			action: 'unchanged',
			warnings: [expect.stringContaining('already made')],
		});

		await agent.run([step('save_named_css', { key: 'star', enabled: false })]);
		expect(await visit(site.url)).not.toContain(star);
		expect((await agent.call('read', { kind: 'named_css', key: 'star' })).state).toEqual({ css: star, enabled: false });
		await agent.run([step('remove', { kind: 'named_css', key: 'star' })]);
		expect((await agent.call('find', { kind: 'named_css' })).items).toMatchObject([{ key: 'broken' }]);
	});
}

test('A user without unfiltered_html is refused CSS, and told what WordPress strips from markup', async ({
	site,
	agent,
}) => {
	await site.constants({ DISALLOW_UNFILTERED_HTML: true });
	const css = '.cards > li{margin:0}';
	for (const refused of [
		step('save_global_css', { css }),
		step('save_named_css', { key: 'cards', css }),
		step('save_global_styles', { styles: { css } }),
	]) {
		expect(await problemOf(agent, refused)).toMatchObject({
			code: 'forbidden',
			message: expect.stringContaining('edit_css'),
		});
	}
	const stripped = [
		step('save_template', { slug: 'front-page', content: paragraph('<b onclick="run()">Bold</b>') }),
		step('save_menu', {
			slug: 'main',
			location: 'header',
			items: [{ title: '<b onclick="run()">Shop</b>', url: '/shop/' }],
		}),
	];
	for (const each of stripped) {
		const aboutFooter = each.tool === 'save_menu' ? [expect.stringContaining('placeholder links')] : [];
		expect((await previewOf(agent, each)).warnings).toEqual([expect.stringContaining('onclick'), ...aboutFooter]);
	}
	await agent.run([palette, ...stripped]);
	const html = await visit(site.url);
	expect(html).toContain('#a04824');
	expect(html).toContain('<b>Bold</b>');
	await expectUnchanged(agent, [palette, ...stripped]);
});
