import { expect, test } from '../support';
import { adminOf, basic, bearer, OWN, ping, post, signedIn } from './helpers';

const xmlrpc = (url: string, password: string, headers: Record<string, string> = {}) =>
	fetch(`${url}/xmlrpc.php`, {
		method: 'POST',
		headers,
		body: `<?xml version="1.0"?><methodCall><methodName>wp.getUsersBlogs</methodName><params><param><value>admin</value></param><param><value>${password}</value></param></params></methodCall>`,
	}).then((response) => response.text());

test('A token is shown once, stored hashed, and connects', { tag: '@transport' }, async ({ site, connect }) => {
	const admin = await adminOf(site);
	const { token, connection } = await admin('create-connection', { name: 'Tea & <cake>' });
	expect(connection).toMatchObject({ name: 'Tea & <cake>', type: 'token', confined: true, last_used: null });

	const agent = await connect({ token });
	await agent.call('list-plans');

	const listed = await admin('list-connections');
	expect(listed.connections[0].last_used).toMatch(/^\d{4}-.*Z$/);
	const kept = [listed, await admin('list-activity'), await site.sql('SELECT * FROM wp_site_plans_connections')];
	expect(JSON.stringify(kept)).not.toContain(token.slice(-24));
});

test('Last use is written at most once a minute', async ({ site }) => {
	const { token } = await (await adminOf(site))('create-connection', { name: 'Busy' });
	const lastUseAfter = async (secondsAgo: number) => {
		const then = Math.floor(Date.now() / 1000) - secondsAgo;
		await site.sql('UPDATE wp_site_plans_connections SET last_used_at = ?', [then]);
		await ping(site.url + OWN, bearer(token));
		return Number((await site.sql('SELECT last_used_at FROM wp_site_plans_connections'))[0].last_used_at) - then;
	};
	expect(await lastUseAfter(10)).toBe(0);
	expect(await lastUseAfter(90)).toBeGreaterThanOrEqual(90);
});

test('A made-up, expired or revoked token, or that of a deleted user, is told why it fails', async ({ site }) => {
	const admin = await adminOf(site);
	const editor = await site.createUser('editor');
	const expiring = await admin('create-connection', { name: 'Expiring', expires_in_days: 1 });
	const revoked = await admin('create-connection', { name: 'Revoked' });
	const orphan = await admin('create-connection', { name: 'Orphan', user_id: editor.id });
	for (const { token } of [expiring, revoked, orphan]) {
		expect((await ping(site.url + OWN, bearer(token))).status).toBe(200);
	}

	await site.sql('UPDATE wp_site_plans_connections SET expires_at = expires_at - 86401 WHERE expires_at > 0');
	await admin('revoke-connection', { id: revoked.connection.id });
	await site.php('return wp_delete_user($args);', editor.id);

	const cases = [
		[`siteplans_${'0'.repeat(48)}`, 'does not know that token'],
		[expiring.token, 'has expired'],
		[revoked.token, 'was revoked'],
		[orphan.token, 'does not know that token'],
	];
	for (const [token, reason] of cases) {
		const reply = await ping(site.url + OWN, bearer(token));
		expect([reply.status, reply.json.message]).toEqual([401, expect.stringContaining(reason)]);
		expect(reply.headers.get('WWW-Authenticate')).toContain('Bearer');
	}
	const tokens = (await admin('list-connections')).connections.filter(({ type }: { type: string }) => type === 'token');
	expect(tokens).toMatchObject([{ name: 'Expiring', expired: true }]);
	await expect(admin('revoke-connection', { id: revoked.connection.id })).rejects.toThrow(/^not_found/);
});

test('A token or a narrowed password opens no route but the MCP endpoint', async ({ site }) => {
	const admin = await adminOf(site);
	const { token } = await admin('create-connection', { name: 'Confined' });
	const wide = await site.applicationPassword();
	const narrow = await site.applicationPassword();
	await admin('narrow-connection', { id: `password:${narrow.uuid}`, scopes: ['read', 'plans', 'settings'] });
	await site.plugin(
		'other',
		`add_action('wp_ajax_whoami', fn() => wp_send_json('member'));
		add_action('wp_ajax_nopriv_whoami', fn() => wp_send_json('visitor'));
		add_action('wp_abilities_api_init', fn() => wp_register_ability('other/retitle', [
			'label' => 'Retitle', 'description' => 'Retitles.', 'category' => 'site', 'meta' => ['show_in_rest' => true],
			'permission_callback' => fn() => current_user_can('manage_options'),
			'execute_callback' => fn() => update_option('blogname', 'Changed'),
		]));`,
	);
	const title = { title: 'Changed' };
	const doors: [string, object][] = [
		['/wp-json/wp/v2/settings', title],
		[`${OWN}?rest_route=/wp/v2/settings`, title],
		[`/?rest_route=/wp/v2/settings&x=${OWN}`, title],
		['/wp-json/batch/v1', { requests: [{ path: '/wp/v2/pages', body: title }] }],
		['/wp-json/wp-abilities/v1/abilities/other/retitle/run', {}],
		['/wp-json/wp/v2/users/me/application-passwords', { name: 'Wider' }],
	];

	// WordPress stores options of its own at the first visit to wp-admin.
	await post(`${site.url}/wp-admin/admin-ajax.php?action=whoami`, {});
	const before = await site.checksum();
	for (const headers of [bearer(token), basic(site.admin, narrow.password)]) {
		for (const [path, body] of doors) {
			const { status, json } = await post(site.url + path, headers, body);
			expect(json.responses?.[0].status ?? status, path).toBe(401);
		}
		const ajax = await post(`${site.url}/wp-admin/admin-ajax.php?action=whoami&rest_route=/site-plans/v1/mcp`, headers);
		expect(ajax.text).toBe('"visitor"');
		for (const path of [
			OWN,
			`${OWN}/`,
			'/wp-json/site-plans/v1/MCP',
			'/wp-json/wp/v2/settings?rest_route=/site-plans/v1/mcp',
		]) {
			expect((await ping(site.url + path, headers)).json, path).toMatchObject({ result: {} });
		}
	}
	expect(await xmlrpc(site.url, token, bearer(token))).toContain('faultCode');
	expect(await xmlrpc(site.url, narrow.password)).toContain('faultCode');
	expect(await site.checksum()).toEqual(before);

	for (const [path, body] of doors) {
		const { status, json } = await post(site.url + path, basic(site.admin, wide.password), body);
		expect(json?.responses?.[0].status ?? status, path).toBeLessThan(300);
	}
	expect(await xmlrpc(site.url, wide.password)).toContain('isAdmin');
});

test('With Site Plans deactivated a token opens nothing', async ({ site }) => {
	const { token } = await (await adminOf(site))('create-connection', { name: 'Left over' });
	expect((await ping(site.url + OWN, bearer(token))).status).toBe(200);
	await site.php("deactivate_plugins('site-plans/site-plans.php');");
	expect((await ping(site.url + OWN, bearer(token))).status).toBe(404);
	for (const headers of [bearer(token), basic(site.admin, token)]) {
		expect((await post(`${site.url}/wp-json/wp/v2/settings`, headers, { title: 'Changed' })).status).toBe(401);
	}
});

test('An application password is flagged until it is narrowed, and can be revoked', async ({ site, connect }) => {
	const admin = await adminOf(site);
	const { password, uuid } = await site.applicationPassword(site.admin, 'Old script');
	const id = `password:${uuid}`;
	const agent = await connect({ password });
	expect((await admin('list-connections')).connections).toContainEqual(
		expect.objectContaining({ id, name: 'Old script', confined: false }),
	);
	await agent.call('list-plans');

	expect(await admin('narrow-connection', { id, scopes: ['read'] })).toMatchObject({
		confined: true,
		scopes: ['read'],
	});
	expect(await agent.refusal('list-plans')).toMatch(/^forbidden: .*"Old script".*"plans" scope/);
	await agent.call('inspect-site');

	await admin('revoke-connection', { id });
	expect((await ping(site.url + OWN, basic(site.admin, password))).status).toBe(401);
});

test('Admin actions answer only an administrator with cookie and nonce', async ({ site }) => {
	const { token } = await (await adminOf(site))('create-connection', { name: 'Agent' });
	const { password } = await site.applicationPassword();
	const person = await signedIn(site);
	const strangers = [
		{},
		bearer(token),
		basic(site.admin, password),
		{ ...basic(site.admin, password), 'X-WP-Nonce': person['X-WP-Nonce'] },
		{ Cookie: person.Cookie },
		{ ...bearer(token), Cookie: person.Cookie },
		await signedIn(site, await site.createUser('editor')),
	];
	const url = `${site.url}/wp-json/site-plans/v1/admin/save-settings`;
	const before = await site.checksum(['connections']);
	for (const headers of strangers) {
		expect([401, 403]).toContain((await post(url, headers, { ask_before: 'never' })).status);
	}
	expect(await site.checksum(['connections'])).toEqual(before);
	expect((await post(url, person, { ask_before: 'never' })).json.ask_before).toBe('never');
});

test('On an MCP endpoint a cookie is no person, and a token outranks it', async ({ site }) => {
	await site.plugin(
		'caller',
		`add_filter('rest_post_dispatch', function ($response) {
			$response->header('X-Caller', json_encode(SitePlans\\Access\\Identify::currentCaller()));
			return $response;
		});`,
	);
	const person = await signedIn(site);
	const { token, connection } = await (await adminOf(site))('create-connection', { name: 'Reader', scopes: ['read'] });
	const callerOf = async (path: string, headers: Record<string, string>) =>
		JSON.parse((await ping(site.url + path, headers)).headers.get('X-Caller') ?? '');

	expect(await callerOf('/wp-json/site-plans/v1/admin/get-settings', person)).toMatchObject({
		connection: 'wp-admin',
		isPerson: true,
	});
	expect(await callerOf(OWN, person)).toMatchObject({ connection: 'wp-admin', isPerson: false });
	for (const headers of [person, { Cookie: person.Cookie }]) {
		expect(await callerOf(OWN, { ...headers, ...bearer(token) })).toMatchObject({
			connection: connection.id,
			scopes: ['read'],
			isPerson: false,
		});
	}
});

test('A sign-in plugin names its clients, each with its own plans and scopes', async ({ site, connect }) => {
	await site.plugin(
		'sign-in',
		`$client = fn() => preg_match('/^Bearer oauth-(\\w+)$/', $_SERVER['HTTP_AUTHORIZATION'] ?? '', $found) ? $found[1] : null;
		add_filter('determine_current_user', fn($user) => $client() ? 1 : $user, 30);
		add_filter('site_plans_client', fn($named) => $client()
			? ['id' => $client(), 'name' => ucfirst($client()), 'scopes' => $client() === 'reader' ? ['read'] : ['plans', 'settings']]
			: $named);`,
	);
	const [first, second, reader] = await Promise.all(
		['first', 'second', 'reader'].map((name) => connect({ token: `oauth-${name}` })),
	);
	const { id } = await first.create([
		{ id: 'title', tool: 'update_settings', arguments: { values: { blogname: 'New' } } },
	]);
	expect((await first.call('get-plan', { plan_id: id })).id).toBe(id);
	expect(await second.refusal('get-plan', { plan_id: id })).toMatch(/^not_found/);
	expect(await reader.refusal('list-plans')).toMatch(/^forbidden: .*"Reader"/);
});

test('A connection with a bad name, user, scope or ability is refused', async ({ site }) => {
	const admin = await adminOf(site);
	const cases: [object, RegExp][] = [
		[{ name: '  ' }, /^invalid_input: name/],
		[{ user_id: 999 }, /^not_found: user_id/],
		[{ scopes: ['contnt'] }, /^invalid_input: .*content/],
		[{ abilities: ['core/get-site-inf'] }, /^invalid_input: .*Did you mean "core\/get-site-info"/],
		[{ expires_in_days: 0 }, /^invalid_input: expires_in_days/],
	];
	for (const [input, message] of cases) {
		await expect(admin('create-connection', { name: 'Agent', ...input })).rejects.toThrow(message);
	}
	expect(await site.sql('SELECT id FROM wp_site_plans_connections')).toEqual([]);
});

test('Someone who manages options but not users cannot get a token for an administrator', async ({ site }) => {
	const manager = await site.createUser('editor');
	await site.php("get_userdata($args)->add_cap('manage_options');", manager.id);
	const admin = await adminOf(site, manager);
	await expect(admin('create-connection', { name: 'Up', user_id: site.admin.id })).rejects.toThrow(/^forbidden/);
	expect((await admin('create-connection', { name: 'Mine' })).connection.user_id).toBe(manager.id);
});

test('The connection test names a stripped header, plain permalinks and the lack of HTTPS', async ({ site }) => {
	const headers = { ...(await signedIn(site)), ...bearer('probe') };
	const inspect = async () =>
		(await post(`${site.url}/?rest_route=/site-plans/v1/admin/inspect-endpoints`, headers)).json;
	const { token } = await (await adminOf(site))('create-connection', { name: 'Test' });
	expect(await inspect()).toMatchObject({ url: site.url + OWN, findings: [] });

	await site.php("update_option('permalink_structure', ''); delete_option('rewrite_rules');");
	const plain = await inspect();
	expect(plain.findings).toMatchObject([{ code: 'plain_permalinks', cure: expect.stringContaining('?rest_route=') }]);
	for (const url of [plain.url, plain.fallback_url]) {
		expect((await ping(url, bearer(token))).json).toMatchObject({ result: {} });
	}

	await site.plugin(
		'host',
		"unset($_SERVER['HTTP_AUTHORIZATION']); add_filter('rest_url', fn($url) => preg_replace('~//[^/]+~', '//example.com', $url));",
	);
	expect((await inspect()).findings).toMatchObject([
		{ code: 'authorization_stripped', blocking: true, cure: expect.stringContaining('SetEnvIf') },
		{ code: 'plain_permalinks' },
		{ code: 'no_https' },
	]);
});

test('Signing in costs other requests no query, and loads none of the access code', async ({ site }) => {
	await site.plugin(
		'cost',
		`add_filter('query', function ($query) { $GLOBALS['ours'][] = $query; return $query; });
		add_filter('rest_post_dispatch', fn() => new WP_REST_Response([
			'queries' => array_values(preg_grep('/site_plans_(connections|narrowed|slots|activity)/', $GLOBALS['ours'])),
			'classes' => array_values(preg_grep('/^SitePlans.Access.(SignIn|Tokens|Identify|Confine)/', get_declared_classes())),
		]));`,
	);
	expect(await (await fetch(`${site.url}/wp-json/wp/v2/posts`)).json()).toEqual({ queries: [], classes: [] });
	const { password } = await site.applicationPassword();
	expect((await post(`${site.url}/wp-json/wp/v2/settings`, basic(site.admin, password))).json.queries).toEqual([]);
	expect((await ping(site.url + OWN, bearer('siteplans_0'))).json.queries).toHaveLength(1);
});

test.describe('On multisite', () => {
	test.use({ siteOptions: { multisite: true } });

	test('A token, a narrowed password and the settings belong to one site', async ({ site }) => {
		const shop = await site.addSite('shop');
		const [mainAdmin, shopAdmin] = [await adminOf(site), await adminOf(shop)];
		const { token } = await shopAdmin('create-connection', { name: 'Shop' });
		const { password, uuid } = await site.applicationPassword();
		expect((await ping(site.url + OWN, basic(site.admin, password))).status).toBe(200);
		await shopAdmin('narrow-connection', { id: `password:${uuid}`, scopes: ['read'] });

		for (const headers of [bearer(token), basic(site.admin, password)]) {
			expect((await ping(shop.url + OWN, headers)).status).toBe(200);
			expect((await ping(site.url + OWN, headers)).status).toBe(401);
		}
		await shopAdmin('save-settings', { paused: true });
		expect((await mainAdmin('get-settings')).paused).toBe(false);
		expect((await mainAdmin('list-activity')).entries).toEqual([]);
	});

	test("A site's administrator cannot get a token for the network's", async ({ site }) => {
		const local = await site.createUser('administrator');
		const admin = await adminOf(site, local);
		await expect(admin('create-connection', { name: 'Up', user_id: site.admin.id })).rejects.toThrow(/^forbidden/);
		await admin('create-connection', { name: 'Mine' });
		expect((await admin('list-connections')).connections).toMatchObject([{ name: 'Mine' }]);
	});
});
