import { adminOf } from '../access/helpers';
import { expect, test, type Reply } from '../support';
import { apply, category, deny, pageStep, paragraph, previewOf, problemOf, ref, save, step } from './steps';

test('Posts and terms are found by words, exact markup, status and parent, a page at a time', async ({
	site,
	agent,
}) => {
	const { results } = await apply(
		agent,
		pageStep('tea', { title: 'Tea & cake', content: paragraph('50% Off_\\') }),
		pageStep('cake', { title: 'Cake', parent: ref('tea.id'), content: paragraph('50% off_\\'), status: 'draft' }),
		category('food', { name: 'Food & Drink' }),
		step('delete_content', { id: 2 }),
	);
	const slugs = async (input: object) =>
		(await agent.call('find', { kind: 'post', ...input })).items.map((item: Reply) => item.slug);
	expect(await slugs({})).toEqual(['hello-world', 'privacy-policy', 'tea', 'cake']);
	expect(await slugs({ search: 'CAKE tea' })).toEqual(['tea']);
	expect(await slugs({ contains: '50% Off_\\' })).toEqual(['tea']);
	expect(await slugs({ contains: '5%f' })).toEqual([]);
	expect(await slugs({ status: 'trash', slug: 'sample-page' })).toEqual(['sample-page']);
	expect(await slugs({ parent: results.tea.id })).toEqual(['cake']);
	expect(await slugs({ kind: 'term', search: 'food &' })).toEqual(['food']);
	expect(await agent.call('find', { kind: 'post', post_type: 'page', per_page: 1, page: 2 })).toMatchObject({
		items: [{ id: results.tea.id, status: 'publish', url: `${site.url}/tea/` }],
		has_more: true,
	});
	expect(await agent.call('read', { kind: 'post', post_type: 'page', slug: 'tea' })).toMatchObject({
		id: results.tea.id,
		url: `${site.url}/tea/`,
	});
	expect(await agent.call('read', { kind: 'term', taxonomy: 'category', slug: 'food' })).toMatchObject({
		id: results.food.id,
	});
	expect(await agent.refusal('read', { kind: 'post', id: 999 })).toMatch(/^not_found/);
	expect(await agent.refusal('find', { kind: 'post', taxonomy: 'category' })).toMatch(/^invalid_input.*taxonomy/);
});

test('A version stays when a taxonomy or field is registered, and moves with an edit', async ({ site, agent }) => {
	const version = async () => (await agent.call('read', { kind: 'post', id: 1 })).version;
	const first = await version();
	await site.plugin(
		'model',
		`add_action('init', function () { register_taxonomy('region', 'post'); register_post_meta('post', 'price', ['default' => '1', 'single' => true]); });`,
	);
	expect(await version()).toBe(first);
	await site.php(`wp_set_object_terms(1, 'north', 'region');`);
	expect(await version()).not.toBe(first);
});

test('Internal types and taxonomies are refused everywhere, naming the right tool', async ({ site, connect }) => {
	const scopes = ['read', 'plans', 'content'];
	const agent = await connect(await (await adminOf(site))('create-connection', { name: 'Writer', scopes }));
	await agent.run([pageStep('allowed')]);
	const tools = {
		wp_template: 'save_template',
		wp_global_styles: 'save_global_styles',
		wp_navigation: 'save_menu',
		attachment: 'save_asset',
		user_request: 'wp-admin',
	};
	const ids = await site.php(
		`return array_map(fn($type) => wp_insert_post(['post_type' => $type, 'post_title' => 'Inner', 'post_status' => 'publish']), $args);`,
		Object.keys(tools),
	);
	for (const [index, [type, tool]] of Object.entries(tools).entries()) {
		const id = ids[index];
		const { problems } = await agent.preview([
			save({ id, title: 'A' }, 'a'),
			save({ post_type: type, slug: 'a' }, 'b'),
			step('delete_content', { id }, 'c'),
			step('set_meta', { object: 'post', id, values: { a: 1 } }, 'd'),
		]);
		expect(problems).toEqual(
			Array(4).fill(expect.objectContaining({ code: 'forbidden', message: expect.stringContaining(tool) })),
		);
		expect(await agent.refusal('read', { kind: 'post', id })).toContain(tool);
		expect(await agent.refusal('find', { kind: 'post', post_type: type })).toContain(tool);
	}
	expect((await agent.call('find', { kind: 'post', search: 'Inner', status: 'any' })).items).toEqual([]);

	const menu = await site.php(`return wp_create_nav_menu('Main');`);
	for (const change of [
		step('save_term', { id: menu, name: 'A' }),
		step('delete_term', { id: menu }),
		step('set_meta', { object: 'term', id: menu, values: { a: 1 } }),
		save({ id: 1, terms: { nav_menu: [menu] } }),
	]) {
		expect(await problemOf(agent, change)).toMatch(/^forbidden .*save_menu/);
	}
	expect(await agent.refusal('read', { kind: 'term', id: menu })).toContain('save_menu');
});

test('Each change needs its own capability on the very object', async ({ site, agent }) => {
	const other = await site.createUser('author');
	const theirs = await site.php(`return wp_insert_post(['post_title' => 'Theirs', 'post_author' => $args]);`, other.id);
	const changes = {
		publish_pages: pageStep('a'),
		edit_pages: pageStep('a', { status: 'draft' }),
		delete_published_posts: save({ id: 1, status: 'trash' }),
		manage_categories: category('a'),
		edit_others_pages: save({ id: 2, author: other.id }),
		edit_others_posts: save({ id: theirs, title: 'Mine' }),
	};
	for (const [capability, change] of Object.entries(changes)) {
		await previewOf(agent, change);
		await deny(site, capability);
		expect(await problemOf(agent, change), capability).toMatch(/^forbidden/);
	}
	expect(await agent.refusal('read', { kind: 'post', id: theirs })).toMatch(/^forbidden/);
	expect((await agent.call('find', { kind: 'post', post_type: 'post' })).items).toMatchObject([{ id: 1 }]);
});
