import { expect, test } from '../support';
import { expectUnchanged, paragraph, previewOf, problemOf, step, undo, visit } from './support';

const footer = { kind: 'template', key: 'part/footer' };
const rename = step('save_template', {
	slug: 'footer',
	type: 'part',
	edits: [{ find: '>Twenty Twenty-Five<', replace: '>Slipway Pottery<' }],
});

test("An edit reaches into the theme's pattern, shows to visitors and in the Site Editor, and undo returns to the file", async ({
	site,
	agent,
	page,
}) => {
	const file = await agent.call('read', footer);
	expect(file.state).toMatchObject({ customized: false, area: 'footer' });
	await expectUnchanged(agent, [step('save_template', { slug: 'footer', content: file.state.content })]);
	expect(await previewOf(agent, rename)).toMatchObject({ action: 'update', risk: 'routine' });

	const journal = await agent.run([rename]);
	expect(await visit(site.url)).toContain('Slipway Pottery');
	await expectUnchanged(agent, [rename]);
	expect((await agent.call('find', { kind: 'template', contains: 'Slipway' })).items).toMatchObject([
		{ key: 'part/footer', customized: true },
	]);
	await site.login(page);
	const nonce = await (await page.request.get('/wp-admin/admin-ajax.php?action=rest-nonce')).text();
	const edited = await page.request.get('/wp-json/wp/v2/template-parts/twentytwentyfive//footer', {
		headers: { 'X-WP-Nonce': nonce },
	});
	expect(await edited.json()).toMatchObject({ source: 'custom', has_theme_file: true, area: 'footer' });

	await undo(agent, journal);
	expect(await agent.call('read', footer)).toEqual(file);
	expect(await site.sql("SELECT ID FROM wp_posts WHERE post_type = 'wp_template_part'")).toEqual([]);
	expect(await visit(site.url)).not.toContain('Slipway Pottery');
});

test('Edits see what patterns hold, and keep a reference to one that they leave alone', async ({ agent }) => {
	const reference = '<!-- wp:pattern {"slug":"twentytwentyfive/footer"} /-->';
	const edit = (find: string, replace: string) => step('save_template', { slug: 'footer', edits: [{ find, replace }] });
	await agent.run([step('save_template', { slug: 'footer', content: paragraph('Shop hours') + reference })]);
	expect((await problemOf(agent, edit('Shop', 'Studio'))).code).toBe('ambiguous');
	await agent.run([edit('Shop hours', 'Open daily')]);
	expect((await agent.call('read', footer)).state.content).toBe(paragraph('Open daily') + reference);
	expect(await previewOf(agent, edit('Shop hours', 'Open daily'))).toMatchObject({
		action: 'unchanged',
		warnings: [expect.stringContaining('already made')],
	});
	expect((await previewOf(agent, edit(reference, '<!-- wp:template-part {"slug":"hours"} /-->'))).warnings).toEqual([
		expect.stringContaining('no template part "hours"'),
	]);
	for (const slug of ['part/footer', 'page.html']) {
		expect((await problemOf(agent, step('save_template', { slug, content: '' }))).message).toContain('bare name');
	}
});

test('A template keeps its bytes through a change of title, its removal and the undo of that', async ({
	site,
	agent,
}) => {
	const content = `<!-- wp:search {"label":"Tea \\u0026 \\u003cem\\u003ecake\\u003c/em\\u003e"} /-->\n${paragraph('D:\\menus\\new')}`;
	const chosen = { kind: 'template', slug: 'front-page' };
	await agent.run([step('save_template', { slug: 'front-page', content })]);
	await agent.run([step('save_template', { slug: 'front-page', title: 'Welcome' })]);
	const saved = await agent.call('read', chosen);
	expect(saved.state).toMatchObject({ content, title: 'Welcome' });

	const remove = step('remove', { kind: 'template', key: 'front-page' });
	expect(await previewOf(agent, remove)).toMatchObject({ action: 'delete', risk: 'destructive' });
	const journal = await agent.run([remove]);
	expect(await visit(site.url)).not.toContain('D:\\menus\\new');
	await expectUnchanged(agent, [remove]);
	await undo(agent, journal);
	expect(await agent.call('read', chosen)).toEqual(saved);
	expect(await visit(site.url)).toContain('D:\\menus\\new');
});

test("Removing an override returns to the theme's file, which itself stays", async ({ site, agent }) => {
	const remove = step('remove', footer);
	await agent.run([rename]);
	expect((await previewOf(agent, remove)).risk).toBe('destructive');
	await agent.run([remove]);
	expect(await visit(site.url)).not.toContain('Slipway Pottery');
	expect(await previewOf(agent, remove)).toMatchObject({
		action: 'unchanged',
		warnings: [expect.stringContaining('own file')],
	});
	expect((await problemOf(agent, step('remove', { kind: 'post', key: '2' }))).message).toContain('named_css');
});

test('Broken, gutted and unsafe templates are refused or gated', async ({ agent }) => {
	const save = (slug: string, content: string) => step('save_template', { slug, content });
	expect((await problemOf(agent, save('wide', '<!-- wp:group --><div>'))).message).toContain('core/group');
	expect((await previewOf(agent, save('wide', paragraph('Plain')))).risk).toBe('routine');
	expect((await previewOf(agent, save('wide', paragraph('<script>run()</script>')))).risk).toBe('critical');
	expect(await previewOf(agent, save('single', paragraph('Short')))).toMatchObject({
		risk: 'destructive',
		warnings: [expect.stringContaining('post-content')],
	});
});

test('On a classic theme, templates and global styles say why they are unavailable', async ({ site, agent }) => {
	await site.useTheme('twentytwentyone');
	for (const refused of [rename, step('save_global_styles', { styles: { color: { text: '#123456' } } })]) {
		expect(await problemOf(agent, refused)).toMatchObject({
			code: 'unavailable',
			message: expect.stringContaining('block theme'),
		});
		expect(JSON.stringify(await agent.call('describe-operations', { tools: [refused.tool] }))).toContain(
			'need a block theme',
		);
	}
});

test('The content scope reaches neither a template, the global styles nor a menu by its ID', async ({
	site,
	agent,
	connect,
}) => {
	await agent.run([
		rename,
		step('save_global_styles', { styles: { color: { text: '#123456' } } }),
		step('save_global_css', { css: 'a { color: red; }' }),
		step('save_menu', { slug: 'main', items: [] }),
	]);
	const { secret } = await site.php(
		"return SitePlans\\Access\\Tokens::issueToken(1, 'Content', ['scopes' => ['read', 'plans', 'content'], 'abilities' => []], 0);",
	);
	const writer = await connect({ token: secret });
	const rows = await site.sql(
		"SELECT ID FROM wp_posts WHERE post_type IN ('wp_template_part', 'wp_global_styles', 'custom_css', 'wp_navigation')",
	);
	expect(rows).toHaveLength(4);
	for (const { ID } of rows) {
		expect((await problemOf(writer, step('save_content', { id: Number(ID), content: '' }))).message).toMatch(
			/save_(template|global_styles|global_css|menu)/,
		);
		await problemOf(writer, step('delete_content', { id: Number(ID) }));
	}
	expect((await problemOf(writer, rename)).code).toBe('forbidden');
	expect((await problemOf(writer, step('remove', footer))).code).toBe('forbidden');
	expect((await previewOf(writer, step('save_content', { id: 2, title: 'Allowed' }))).action).toBe('update');
});
