import { changeSettings, pageStep } from '../journal/helpers';
import { undoPlan } from '../recovery/crash';
import { at, expect, test, type Reply } from '../support';
import { problemsOf, settingsStep, visit } from './helpers';

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

test('Visitors see new settings, a second run changes nothing, and undo restores every row', async ({
	site,
	agent,
	page,
}) => {
	const title = `Tea & "Cake" <b> O'Neil\\ 🥐`;
	const values = {
		blogname: title,
		blogdescription: 'Since 1901',
		timezone_string: 'pacific/auckland',
		date_format: '\\D\\a\\y z',
		start_of_week: '0',
		posts_per_page: 3,
		rss_use_excerpt: 'true',
		default_comment_status: 'closed',
		comment_moderation: 1,
		WPLANG: 'en_US',
	};
	const steps = [settingsStep(values)];
	const rows = () =>
		site.sql('SELECT option_name, option_value FROM wp_options WHERE option_name IN (?)', [Object.keys(values)]);
	const before = await rows();
	const { id, results } = await agent.run(steps);
	expect(results.settings.values).toMatchObject({
		timezone_string: 'Pacific/Auckland',
		start_of_week: 0,
		rss_use_excerpt: true,
	});

	await page.goto('/');
	await expect(page.locator('header .wp-block-site-title')).toHaveText(title);
	await expect(page.locator('time').first()).toHaveText(/^Day \d+$/);
	expect((await agent.preview(steps)).summary).toMatchObject({ unchanged: 1, update: 0 });

	await undoPlan(agent, id);
	expect(await rows()).toEqual(before);
});

test('A step is an update even when its first setting is already so', async ({ site, agent }) => {
	const steps = [settingsStep({ posts_per_page: 10, blogname: 'New' })];
	expect((await agent.preview(steps)).steps[0].action).toBe('update');
	await agent.run(steps);
	expect(await site.php("return get_option('blogname');")).toBe('New');
});

test('An unknown name or a bad value is refused by its path, with the cure', async ({ site, agent }) => {
	const cases: [object, RegExp][] = [
		[{ blognam: 'x' }, /values\.blognam invalid_input: .*Did you mean "blogname"/],
		[{ siteurl: 'https://example.com' }, /values\.siteurl .*allow-list/],
		[{ active_plugins: [] }, /allow-list/],
		[{ site_plans_settings: '{}' }, /allow-list/],
		[{ ADMIN_EMAIL: 'a@example.com' }, /allow-list/],
		[{}, /Names no setting/],
		[{ posts_per_page: 0 }, /values\.posts_per_page/],
		[{ timezone_string: 'Pacific/Aukland' }, /Did you mean "Pacific\/Auckland"/],
		[{ timezone_string: 'UTC', gmt_offset: 2 }, /values\.gmt_offset .*ignores/],
		[{ WPLANG: 'de_DE' }, /not an installed language/],
		[{ admin_email: 'a b@example.com' }, /not an email address/],
		[{ default_role: 'boss' }, /The roles are: administrator/],
		[{ permalink_structure: '/%year%/' }, /Include %postname%/],
		[{ permalink_structure: '/%slug%/%post_id%' }, /no tag %slug%/],
		[{ category_base: 'https://example.com/x' }, /Give a path/],
		[{ site_logo: 2 }, /not an image/],
		[{ default_category: 99 }, /No category/],
	];
	const before = await site.checksum();
	for (const [values, message] of cases) {
		expect(await problemsOf(agent, [settingsStep(values)])).toMatch(message);
	}
	expect(await site.checksum()).toEqual(before);
});

test('What WordPress would strip is named in the preview', async ({ agent }) => {
	const { steps } = await agent.preview([settingsStep({ time_format: '<i>H:i</i>', blogname: 'A & B' })]);
	expect(steps[0].warnings).toEqual(['WordPress will store time_format as "H:i".']);
});

test('An installed language and a UTC offset can be chosen, and undone', async ({ site, agent }) => {
	await site.php(
		"wp_mkdir_p(WP_LANG_DIR); file_put_contents(WP_LANG_DIR . '/de_DE.l10n.php', '<?php return [\"messages\" => []];'); wp_cache_flush(); update_option('timezone_string', 'UTC');",
	);
	const { id } = await agent.run([settingsStep({ gmt_offset: 5.5, WPLANG: 'de-DE', timezone_string: '' })]);
	const now = () => site.php('return [get_locale(), wp_timezone_string()];');
	expect(await now()).toEqual(['de_DE', '+05:30']);
	await undoPlan(agent, id);
	expect(await now()).toEqual(['en_US', 'UTC']);
});

test('An image of the same plan becomes the logo and the icon, and undo brings back the Customizer logo', async ({
	site,
	agent,
}) => {
	const old = (
		await agent.run([{ id: 'old', tool: 'save_asset', arguments: { key: 'old', filename: 'old.png', base64: PIXEL } }])
	).results.old.id;
	await site.php("update_option('theme_mods_' . get_stylesheet(), ['custom_logo' => $args]);", old);
	const logo = { $ref: 'logo.id' };
	const { id, results } = await agent.run([
		{ id: 'logo', tool: 'save_asset', arguments: { key: 'logo', filename: 'mark.png', base64: PIXEL } },
		settingsStep({ site_logo: logo, site_icon: logo }),
	]);
	const { html } = await visit(site.url);
	expect(html).toMatch(/<link rel="icon" href="[^"]+mark\.png"/);
	expect(html).toMatch(/<img[^>]+mark\.png"[^>]+custom-logo/);
	expect(results.settings.values.site_logo).toBe(results.logo.id);

	const warnings = async () => (await agent.preview([settingsStep({ site_logo: old })])).steps[0].warnings;
	expect(await warnings()).toEqual([]);

	await undoPlan(agent, id);
	expect((await visit(site.url)).html).toMatch(/<img[^>]+old\.png"[^>]+custom-logo/);
	await agent.run([settingsStep({ site_logo: 0 })]);
	expect((await visit(site.url)).html).not.toContain('class="custom-logo"');
	await site.useTheme('twentytwentythree');
	expect(await warnings()).toEqual([expect.stringContaining('wp:site-logo')]);
});

test('Risk follows the effect of a setting, and one that stays as it is has none', async ({ agent }) => {
	const risks: [object, string][] = [
		[{ blogname: 'New' }, 'routine'],
		[
			{ blog_public: true, users_can_register: false, default_role: 'subscriber', permalink_structure: '%postname%/' },
			'routine',
		],
		[{ blog_public: false }, 'destructive'],
		[{ permalink_structure: '/%post_id%/' }, 'destructive'],
		[{ tag_base: 'labels' }, 'destructive'],
		[{ admin_email: 'new@example.com' }, 'critical'],
		[{ users_can_register: true }, 'critical'],
		[{ default_role: 'administrator' }, 'critical'],
	];
	const { steps } = await agent.preview(risks.map(([values], index) => settingsStep(values, `step${index}`)));
	expect(steps.map(({ risk }: Reply) => risk)).toEqual(risks.map(([, risk]) => risk));
});

test('The old address hears of a new admin email, once', async ({ site, agent }) => {
	await changeSettings(site, { ask_before: 'never' });
	const old = await site.php("return get_option('admin_email');");
	await agent.run([settingsStep({ admin_email: 'new@example.com' })]);
	expect(await site.mail()).toMatchObject([{ to: [old], body: expect.stringContaining('new@example.com') }]);
});

test('After a permalink change, the addresses of later steps are as previewed and open at once', async ({
	site,
	agent,
}) => {
	await site.plugin(
		'books',
		`add_action('init', function () {
			register_post_type('book', ['public' => true, 'show_in_rest' => true]);
			add_rewrite_rule('^greeting$', 'index.php?page_id=2', 'top');
			add_rewrite_endpoint('print', EP_PERMALINK);
		});`,
	);
	const before = await site.checksum();
	const steps = [
		settingsStep({ permalink_structure: '/news/%postname%.html', category_base: 'topics' }),
		pageStep('launch', { post_type: 'post' }),
		pageStep('about'),
		pageStep('atlas', { post_type: 'book' }),
		{ id: 'clay', tool: 'save_term', arguments: { taxonomy: 'category', slug: 'clay', name: 'Clay' } },
		{ id: 'raku', tool: 'save_term', arguments: { taxonomy: 'post_tag', slug: 'raku', name: 'Raku' } },
	];
	const urls = ['/news/launch.html', '/about', '/news/book/atlas', '/topics/clay', '/news/tag/raku'].map(
		(path) => site.url + path,
	);
	const links = steps.slice(1).flatMap(({ id }) => [{ $ref: `${id}.url` }, ' ']);
	const plan = [...steps, pageStep('links', { excerpt: { $concat: links } })];
	expect(JSON.stringify((await agent.preview(plan)).steps[6])).toContain(urls.join(' '));
	expect(await site.checksum()).toEqual(before);

	const { id, results } = await agent.run(plan);
	expect(steps.slice(1).map((step) => results[step.id].url)).toEqual(urls);
	for (const url of [...urls, `${urls[0]}/print`]) {
		expect((await visit(url)).status, url).toBe(200);
	}
	expect((await fetch(`${site.url}/greeting`)).status).toBe(200);

	await undoPlan(agent, id);
	expect((await visit(`${site.url}/hello-world/`)).status).toBe(200);
});

test("A site with plain permalinks gets pretty ones, for a plugin's types too", async ({ site, agent }) => {
	await site.plugin(
		'books',
		`add_action('init', fn() => register_post_type('book', ['public' => true, 'show_in_rest' => true, 'rewrite' => ['slug' => 'library']]));
		// The client keeps its address while there are no rewrite rules.
		if (str_starts_with($_SERVER['REQUEST_URI'], '/wp-json/')) { $_GET['rest_route'] = substr($_SERVER['REQUEST_URI'], 8); }`,
	);
	await site.php("update_option('permalink_structure', ''); update_option('rewrite_rules', '');");
	const journal = await agent.create([
		settingsStep({ permalink_structure: '/%postname%/' }),
		pageStep('atlas', { post_type: 'book' }),
		pageStep('about', { excerpt: { $ref: 'atlas.url' } }),
	]);
	expect(JSON.stringify(journal.preview)).toContain(`${site.url}/library/atlas/`);
	const { results } = await agent.finish(journal);
	expect([results.atlas.url, results.about.url]).toEqual([`${site.url}/library/atlas/`, `${site.url}/about/`]);
	for (const url of [results.atlas.url, results.about.url, `${site.url}/category/uncategorized/`]) {
		expect((await visit(url)).status, url).toBe(200);
	}
});

test('A change made elsewhere is a conflict, even behind a stale cache', async ({ site, agent }) => {
	const prepared = await agent.call('prepare-plan-step', at(await agent.create([settingsStep({ blogname: 'Agent' })])));
	await site.sql("UPDATE wp_options SET option_value = 'Person' WHERE option_name = 'blogname'");
	await site.plugin('stale', "add_filter('alloptions', fn($all) => ['blogname' => 'Stale'] + $all);");
	expect((await agent.call('apply-plan-step', at(prepared))).steps[0].status).toBe('conflict');
	expect(await site.sql("SELECT option_value FROM wp_options WHERE option_name = 'blogname'")).toEqual([
		{ option_value: 'Person' },
	]);
});

test('Only allow-listed settings can be found or read, and a plugin can add one with its own rules', async ({
	site,
	agent,
}) => {
	for (const key of ['auth_key', 'site_plans_settings', 'shop_currency']) {
		expect(await agent.refusal('read', { kind: 'option', key })).toMatch(/^not_found/);
	}
	expect(JSON.stringify(await agent.call('find', { kind: 'option', per_page: 100 }))).not.toMatch(/mailserver|siteurl/);

	await site.plugin(
		'shop',
		`add_filter('site_plans_allowed_options', fn($options) => $options + ['shop_currency' => ['type' => 'string', 'maxLength' => 3, 'risk' => 'destructive']]);
		add_filter('sanitize_option_shop_currency', function ($value) {
			if ($value === 'xxx') { add_settings_error('shop_currency', 'bad', 'No such currency.'); }
			return strtoupper($value);
		});`,
	);
	expect(await problemsOf(agent, [settingsStep({ shop_currency: 'euros' })])).toContain('values.shop_currency');
	expect(await problemsOf(agent, [settingsStep({ shop_currency: 'xxx' })])).toContain('No such currency.');
	expect((await agent.preview([settingsStep({ shop_currency: 'nzd' })])).steps[0].risk).toBe('destructive');
	const { id } = await agent.run([settingsStep({ shop_currency: 'nzd' })]);
	expect(JSON.stringify(await agent.call('find', { kind: 'option', search: 'shop' }))).toContain('"value":"NZD"');
	await undoPlan(agent, id);
	expect(await site.sql("SELECT 1 FROM wp_options WHERE option_name = 'shop_currency'")).toEqual([]);
});

test.describe('On multisite', () => {
	test.use({ siteOptions: { multisite: true } });

	test("Registration and the privacy page stay the network's, and search visibility reaches its list of sites", async ({
		site,
		connect,
	}) => {
		const agent = await connect({ user: await site.createUser('administrator') });
		expect(await problemsOf(agent, [settingsStep({ users_can_register: true })])).toMatch(/forbidden: .*network/);
		expect(await problemsOf(agent, [settingsStep({ wp_page_for_privacy_policy: 2 })])).toMatch(
			/forbidden: .*manage_privacy_options/,
		);
		await agent.run([settingsStep({ blog_public: false })]);
		expect(await site.sql('SELECT public FROM wp_blogs WHERE blog_id = 1')).toEqual([{ public: '0' }]);
	});
});
