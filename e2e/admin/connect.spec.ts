import { OWN, ping, post } from '../access/helpers';
import { pageStep } from '../journal/helpers';
import { expect, type Screen, test } from './screen';

async function configuration(admin: Screen, client: string): Promise<any> {
	await admin.button(client).click();
	return JSON.parse(await admin.root.getByTestId('configuration').innerText());
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('Three clicks and a paste lead from activation to a first call', async ({ site, connect, page, admin }) => {
	await site.php("deactivate_plugins('site-plans/site-plans.php');");
	await page.goto('/wp-admin/plugins.php');
	await page.getByRole('link', { name: 'Activate Site Plans' }).click();
	await expect(page.getByRole('link', { name: 'Open', exact: true })).toHaveAttribute('href', /page=site-plans$/);

	await page.getByRole('link', { name: 'Connect an agent' }).click();
	await admin.audit('connect');
	await admin.button('Claude Code').click();
	await admin.button('Copy').click();
	await expect(admin.button('Copied')).toBeVisible();
	const pasted = await page.evaluate(() => navigator.clipboard.readText());

	const [, url, token] =
		/^claude mcp add --transport http --scope user [\w-]+ "(\S+)" --header "Authorization: Bearer (\S+)"$/.exec(
			pasted,
		) ?? [];
	expect(url).toBe(`${site.url}/wp-json/site-plans/v1/mcp`);
	await admin.shows('Waiting for its first call');
	expect(await (await connect({ token })).call('inspect-site')).toBeTruthy();
	await admin.shows('Connected. The agent has made its first call.');
	await admin.audit('connected');

	const headers = { Authorization: `Bearer ${token}` };
	expect(Object.values((await configuration(admin, 'Cursor')).mcpServers)).toEqual([{ url, headers }]);
	expect(Object.values((await configuration(admin, 'VS Code')).servers)).toEqual([{ type: 'http', url, headers }]);
	expect(Object.values((await configuration(admin, 'Claude Desktop')).mcpServers)).toEqual([
		{
			command: 'npx',
			args: [
				'-y',
				'mcp-remote',
				url,
				'--transport',
				'http-only',
				'--header',
				'Authorization:${AUTH_HEADER}',
				'--allow-http',
			],
			env: { AUTH_HEADER: headers.Authorization },
		},
	]);
	await page.reload();
	await admin.shows(/All areas.{1,20} ago/);
	await expect(admin.root).not.toContainText(token);
});

test('A connection gets the name and scopes chosen, and is narrowed and revoked', async ({ connect, page, admin }) => {
	await admin.open({ view: 'connect' });
	await admin.shows('This application password also opens the rest of WordPress');
	await page.getByLabel('Name (optional)').fill('<b>Laptop</b>');
	await admin.root.getByLabel('Settings', { exact: true }).uncheck();
	const [{ url, headers }] = Object.values<any>((await configuration(admin, 'Cursor')).mcpServers);
	const agent = await connect({ token: headers.Authorization.slice('Bearer '.length) });
	const rename = { id: 'name', tool: 'update_settings', arguments: { values: { blogname: 'New' } } };
	expect((await agent.preview([rename])).valid).toBe(false);
	expect((await agent.preview([pageStep('a')])).valid).toBe(true);

	await admin.button('Narrow <b>Laptop</b>').click();
	await admin.dialog.getByLabel('Content', { exact: true }).uncheck();
	await admin.audit('narrow');
	await admin.button('Save').click();
	await admin.shows('Read, Plans, Media, Navigation');
	expect((await agent.preview([pageStep('a')])).valid).toBe(false);

	await admin.button('Revoke <b>Laptop</b>').click();
	await admin.button('Revoke').click();
	await expect(admin.root).not.toContainText('Laptop');
	expect((await ping(url, headers)).status).toBe(401);
});

test('The connection test names the cause and the cure of each fault', async ({ site, admin }) => {
	admin.allowed.push(/status of 40[34]/);
	const run = () => admin.button('Test the connection').click();
	await admin.open({ view: 'connect' });
	await run();
	await admin.shows(`The test passed. Agents can connect at: ${site.url}/wp-json/site-plans/v1/mcp`);

	await site.plugin('fault', "unset($_SERVER['HTTP_AUTHORIZATION'], $_SERVER['REDIRECT_HTTP_AUTHORIZATION']);");
	await run();
	await admin.shows(/removes the Authorization header.+SetEnvIf Authorization/);
	await expect(admin.root).not.toContainText('The test passed');
	await admin.audit('connection-test');

	const refuse = (part: string, status: number) =>
		site.plugin(
			'fault',
			`if (str_contains(rawurldecode($_SERVER['REQUEST_URI']), '${part}')) { http_response_code(${status}); exit; }`,
		);
	await refuse('/v1/mcp', 403);
	await run();
	await admin.shows(/status 403.+A firewall or a security plugin/);

	await refuse('/wp-json/', 404);
	await configuration(admin, 'Cursor');
	await run();
	await admin.shows('does not pass addresses with /wp-json/');
	const [{ url, headers }] = Object.values<any>((await configuration(admin, 'Cursor')).mcpServers);
	expect((await ping(url, headers)).status).toBe(200);

	await site.removePlugin('fault');
	await site.php("update_option('permalink_structure', '');");
	await admin.open({ view: 'connect' });
	const [plain] = Object.values<any>((await configuration(admin, 'Cursor')).mcpServers);
	expect((await ping(plain.url, plain.headers)).json).toMatchObject({ result: {} });
	await run();
	await admin.shows(/The test passed.+plain permalinks.+\?rest_route=/);
});

test('Without HTTPS, a new connection and the test both give the cause and the cure', async ({ site, page, admin }) => {
	// The screen is told of a public address, and the browser's requests for it go to the test site.
	await site.plugin(
		'public-address',
		"add_filter('rest_url', fn ($url, $path) => str_ends_with($path, '/mcp') ? \"http://shop.test/wp-json$path\" : $url, 10, 2);",
	);
	await page.route('http://shop.test/**', async (route) =>
		route.fulfill({ response: await route.fetch({ url: site.url + OWN }) }),
	);
	await admin.open();
	await admin.button('Cursor').click();
	await admin.shows(/does not use HTTPS.+Get a certificate.+Trouble connecting/);
	await admin.button('Test the connection').click();
	await admin.shows(/The test passed.+does not use HTTPS.+Get a certificate/);
});

test(
	'The screen offers the adapter’s endpoint only where that works',
	{ tag: '@transport' },
	async ({ endpoint, admin }) => {
		test.skip(endpoint === 'own-2026' || endpoint === 'adapter-execute', 'The screen is the same there.');
		await admin.open();
		const [own] = Object.values<any>((await configuration(admin, 'Cursor')).mcpServers);
		expect((await ping(own.url, own.headers)).status).toBe(200);
		const choice = admin.root.getByLabel('Connect through the MCP Adapter plugin');
		await expect(choice).toHaveCount(process.env.MCP_ADAPTER ? 1 : 0);
		if (process.env.MCP_ADAPTER) {
			await choice.check();
			const [{ url, headers }] = Object.values<any>((await configuration(admin, 'Cursor')).mcpServers);
			expect(url).toContain('/mcp/mcp-adapter-default-server');
			const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
			expect(
				(await post(url, headers, { jsonrpc: '2.0', id: 1, method: 'initialize', params })).json.result.serverInfo,
			).toBeTruthy();
		}
	},
);

test('Beside a copy of the adapter that another plugin bundles, the screen offers an endpoint that works', async ({
	site,
	connect,
	admin,
}) => {
	const folder = process.env.MCP_ADAPTER;
	test.skip(!folder, 'Set MCP_ADAPTER to the copy to bundle.');
	await site.php("deactivate_plugins('mcp-adapter/mcp-adapter.php');");
	// Such a plugin wants the library for a server of its own, and the earliest versions had no default one.
	await site.plugin(
		'bundler',
		`require '${folder}/vendor/autoload.php';
		add_filter('mcp_adapter_create_default_server', '__return_false');
		add_action('plugins_loaded', fn () => WP\\MCP\\Core\\McpAdapter::instance());`,
	);
	await admin.open();
	const [{ url, headers }] = Object.values<any>((await configuration(admin, 'Cursor')).mcpServers);
	await expect(admin.root.getByLabel('Connect through the MCP Adapter plugin')).toHaveCount(0);
	expect(url).toBe(site.url + OWN);
	const agent = await connect({ token: headers.Authorization.slice('Bearer '.length), endpoint: 'own' });
	expect((await agent.run([pageStep('a')])).complete).toBe(true);
});
