import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, planOf, type Site, test } from '../support';
import { ENDPOINT, request, send, toolCall } from './http';

const VERSION = 'io.modelcontextprotocol/protocolVersion';
const META = { [VERSION]: '2026-07-28', 'io.modelcontextprotocol/clientCapabilities': {} };
const ABOUT = { id: 'about', tool: 'save_content', arguments: { post_type: 'page', slug: 'about', title: 'About' } };

/** A request of MCP 2026-07-28, with the headers that mirror its body. */
function stateless(site: Site, method: string, params: Record<string, unknown> = {}, headers = {}) {
	const mirrored = {
		'MCP-Protocol-Version': '2026-07-28',
		'Mcp-Method': method,
		'Mcp-Name': params.name as string | undefined,
	};
	return send(site, request(method, { _meta: META, ...params }), { headers: { ...mirrored, ...headers } });
}

test('The older official client shakes hands, pings and runs a plan', async ({ site }) => {
	const { password } = await site.applicationPassword(site.admin);
	const client = new Client({ name: 'test', version: '1' });
	const requestInit = { headers: { Authorization: `Basic ${btoa(`${site.admin.login}:${password}`)}` } };
	await client.connect(new StreamableHTTPClientTransport(new URL(site.url + ENDPOINT), { requestInit }));
	expect(client.getInstructions()).toContain('create-plan');
	expect(await client.ping()).toEqual({});
	// From here on the client checks each result against the tool's output schema.
	await client.listTools();

	const created = await client.callTool({ name: 'site-plans-create-plan', arguments: { plan: planOf([ABOUT]) } });
	expect(created.content).toEqual([{ type: 'text', text: JSON.stringify(created.structuredContent) }]);
	const { id, revision } = created.structuredContent as { id: string; revision: number };
	const run = await client.callTool({
		name: 'site-plans-run-plan',
		arguments: { plan_id: id, expected_revision: revision },
	});
	expect(run.structuredContent).toMatchObject({ complete: true });
	await client.close();
});

test('The handshake agrees on the version asked for, or offers the newest that has one', async ({ site }) => {
	for (const [asked, agreed] of [
		['2025-06-18', '2025-06-18'],
		['2025-11-25', '2025-11-25'],
		['1999-01-01', '2025-11-25'],
	]) {
		const reply = await send(site, request('initialize', { protocolVersion: asked, capabilities: {} }));
		expect(reply.json.result).toMatchObject({ protocolVersion: agreed, serverInfo: { name: 'site-plans' } });
		expect(reply.headers.get('Mcp-Session-Id')).toBeNull();
	}
	expect(await send(site, { jsonrpc: '2.0', method: 'notifications/initialized' })).toMatchObject({
		status: 202,
		text: '',
	});
});

test('A request of 2026-07-28 needs no handshake, but headers and metadata that agree', async ({ site }) => {
	expect((await stateless(site, 'server/discover')).json.result).toMatchObject({
		supportedVersions: ['2026-07-28', '2025-11-25', '2025-06-18'],
		resultType: 'complete',
	});
	expect((await stateless(site, 'tools/list')).json.result).toMatchObject({ cacheScope: 'private' });
	const name = 'site-plans-list-plans';
	const encoded = await stateless(site, 'tools/call', { name }, { 'Mcp-Name': `=?base64?${btoa(name)}?=` });
	expect(encoded.json.result).toMatchObject({ isError: false, resultType: 'complete' });

	const future = { 'MCP-Protocol-Version': '2099-01-01' };
	const refusals = await Promise.all([
		stateless(site, 'tools/call', { name }, { 'Mcp-Name': 'site-plans-run-plan' }),
		stateless(site, 'tools/list', {}, { 'Mcp-Method': undefined }),
		stateless(site, 'tools/list', {}, future),
		stateless(site, 'tools/list', { _meta: { ...META, [VERSION]: '2099-01-01' } }, future),
		stateless(site, 'tools/list', { _meta: {} }),
		stateless(site, 'resources/list'),
	]);
	expect(refusals.map(({ status, json }) => [status, json.error.code])).toEqual([
		[400, -32020],
		[400, -32020],
		[400, -32020],
		[400, -32022],
		[400, -32602],
		[404, -32601],
	]);
});

test('Without good credentials the answer is 401 and how to sign in', async ({ site }) => {
	for (const Authorization of [undefined, `Basic ${btoa('admin:wrong')}`, 'Bearer siteplans_wrong']) {
		const reply = await send(site, request('tools/list'), { headers: { Authorization } });
		expect([reply.status, reply.headers.get('WWW-Authenticate')]).toEqual([401, expect.stringMatching(/^Bearer /)]);
	}
	expect((await send(site, request('tools/list'))).status).toBe(200);
});

test("Only the site's own origin is answered, and only by POST", async ({ site }) => {
	const statusFrom = async (Origin: string) => (await send(site, request('ping'), { headers: { Origin } })).status;
	const origins = [new URL(site.url).origin, 'https://example.com', 'null', 'http://127.0.0.1:1'];
	expect(await Promise.all(origins.map(statusFrom))).toEqual([200, 403, 403, 403]);
	for (const method of ['GET', 'DELETE']) {
		const reply = await send(site, undefined, { method });
		expect([reply.status, reply.headers.get('Allow')]).toEqual([405, 'POST']);
	}
});

test('A malformed message gets its JSON-RPC error', async ({ site }) => {
	const cases: [unknown, number, string][] = [
		['{"jsonrpc":', -32700, 'invalid_input'],
		['', -32700, 'invalid_input'],
		[[request('ping')], -32600, 'not a batch'],
		[{ ...request('ping'), id: null }, -32600, '"id"'],
		[{ id: 1, method: 'ping' }, -32600, '"jsonrpc"'],
		[request('prompts/list'), -32601, 'tools only'],
		[toolCall('get-plann'), -32602, 'Did you mean "site-plans-get-plan"?'],
		[request('tools/call', { name: 'core-get-site-info' }), -32602, 'Unknown tool'],
	];
	for (const [message, code, text] of cases) {
		expect((await send(site, message)).json.error).toEqual({ code, message: expect.stringContaining(text) });
	}
	expect((await send(site, `\uFEFF${JSON.stringify({ ...request('ping'), id: 'a' })}\r\n`)).text).toBe(
		'{"jsonrpc":"2.0","id":"a","result":{}}',
	);
});

test('A body that is very deep or very dense is refused within the memory limit', async ({ site }) => {
	const withPlan = (json: string) =>
		JSON.stringify(toolCall('preview-plan', { plan: 0 })).replace('"plan":0', `"plan":${json}`);
	const dense = `{"steps":[${'{"a":0},'.repeat(1_000_000)}0]}`;
	for (const plan of ['['.repeat(10_000) + ']'.repeat(10_000), dense]) {
		const reply = await send(site, withPlan(plan));
		expect([reply.status, reply.json.error.message]).toEqual([413, expect.stringMatching(/^limit_exceeded: /)]);
	}
	expect((await send(site, withPlan(JSON.stringify(dense)))).text).toContain('limit_exceeded');

	const commas = { ...ABOUT, arguments: { ...ABOUT.arguments, content: '\\",'.repeat(20_000) + ','.repeat(150_000) } };
	expect(
		(await send(site, toolCall('preview-plan', { plan: planOf([commas]) }))).json.result.structuredContent.valid,
	).toBe(true);
});

test('The endpoint works on plain permalinks', async ({ site }) => {
	await site.php(`$GLOBALS['wp_rewrite']->set_permalink_structure(''); flush_rewrite_rules();`);
	for (const path of ['/?rest_route=/site-plans/v1/mcp', '/index.php?rest_route=%2Fsite-plans%2Fv1%2Fmcp']) {
		expect((await send(site, toolCall('list-plans'), { path })).json.result.isError).toBe(false);
		const anonymous = await send(site, request('ping'), { path, headers: { Authorization: undefined } });
		expect(anonymous.headers.get('WWW-Authenticate')).toMatch(/^Bearer /);
	}
});

test('What other plugins print before, during and after a call stays out of the reply', async ({ site, connect }) => {
	const agent = await connect({ endpoint: 'own' });
	await site.plugin(
		'noisy',
		`foreach (['init', 'rest_api_init', 'save_post', 'shutdown'] as $hook) {
			add_action($hook, function () use ($hook) { echo "<p>$hook</p>"; });
		}
		add_action('wp_insert_post', function () { ob_start(); echo 'left open'; });`,
	);
	expect((await agent.run([ABOUT])).complete).toBe(true);
	expect((await send(site, request('ping'))).text).toBe('{"jsonrpc":"2.0","id":1,"result":{}}');
});

test('What a hook prints under a step stays out of the reply', { tag: '@transport' }, async ({ site, agent }) => {
	await site.plugin('noisy', `add_action('save_post', function () { echo '<p>Saved</p>'; });`);
	expect((await agent.run([ABOUT])).complete).toBe(true);
});

test("Other plugins' hooks on the Abilities API see each call", async ({ site, agent }) => {
	await site.plugin(
		'watcher',
		`add_action('wp_before_execute_ability', fn($name) => update_option('last_ability', $name));`,
	);
	await agent.call('list-plans');
	expect(await site.php(`return get_option('last_ability');`)).toBe('site-plans/list-plans');
});

test('A hook that throws gives a tool error, and broken bytes in the site do not cost a reply', async ({
	site,
	connect,
	allowNotice,
}) => {
	const agent = await connect({ endpoint: 'own' });
	allowNotice(/Out of tea/);
	await site.plugin(
		'rough',
		`add_filter('option_blogname', fn() => "Caf\\xe9");
		add_action('wp_before_execute_ability', fn($name) => $name === 'site-plans/list-plans' ? throw new Exception('Out of tea') : null);`,
	);
	expect(await agent.refusal('list-plans')).toMatch(/^internal_error: /);
	expect(JSON.stringify(await agent.call('inspect-site'))).toContain('Caf\uFFFD');
});

test('A hook under a step can use core’s REST routes, which a call does not otherwise register', async ({
	site,
	connect,
}) => {
	await site.plugin(
		'internal-request',
		`add_action('save_post_page', function ($id) {
			$route = '/wp/v2/pages/(?P<id>[\\d]+)';
			$before = isset(rest_get_server()->get_routes()[$route]);
			add_option('seen', [$before, rest_do_request("/wp/v2/pages/$id")->get_data()['slug'] ?? null]);
		});`,
	);
	await (await connect({ endpoint: 'own' })).run([ABOUT]);
	expect(await site.php("return get_option('seen');")).toEqual([false, 'about']);
	expect((await fetch(`${site.url}/wp-json/wp/v2/posts?search=/site-plans/v1/mcp`)).status).toBe(200);
});
