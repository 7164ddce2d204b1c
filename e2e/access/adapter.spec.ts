import { spawnSync } from 'node:child_process';
import { expect, test, type Agent, type Site } from '../support';
import { ADAPTER, adminOf, basic, bearer, post } from './helpers';

test.skip(!process.env.MCP_ADAPTER, 'Set MCP_ADAPTER to run on the adapter.');

/** Another plugin with a listed tool, a resource and a prompt. Each notes that it ran. */
const otherPlugin = `
add_action('wp_abilities_api_init', function () {
	$results = [
		'tool' => ['done' => true],
		'resource' => [['uri' => 'other://notes', 'text' => 'Notes']],
		'prompt' => ['messages' => [['role' => 'user', 'content' => ['type' => 'text', 'text' => 'Hello']]]],
	];
	foreach ($results as $type => $result) {
		wp_register_ability("other/$type", [
			'label' => $type, 'description' => "A $type.", 'category' => 'site',
			'meta' => ['mcp' => ['public' => true, 'type' => $type]] + ($type === 'resource' ? ['uri' => 'other://notes'] : []),
			'permission_callback' => fn() => current_user_can('manage_options'),
			'execute_callback' => function () use ($type, $result) {
				update_option('ran', trim(get_option('ran', '') . " $type"));
				return $result;
			},
		] + ($type === 'resource' ? [] : ['input_schema' => ['type' => 'object', 'default' => []]]));
	}
});
add_filter('mcp_adapter_default_server_config', fn($config) => ['tools' => [...$config['tools'], 'other/tool']] + $config, 20);`;

const HELLO = {
	jsonrpc: '2.0',
	id: 0,
	method: 'initialize',
	params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } },
};

const ran = (site: Site) => site.php("return get_option('ran', '');");

/** The four ways to the other plugin, each with its reply or its error as text. */
async function tryAll({ client }: Agent): Promise<string[]> {
	const calls = [
		() => client.callTool({ name: 'other-tool', arguments: {} }),
		() =>
			client.callTool({
				name: 'mcp-adapter-execute-ability',
				arguments: { ability_name: 'other/tool', parameters: {} },
			}),
		() => client.readResource({ uri: 'other://notes' }),
		() => client.getPrompt({ name: 'other-prompt' }),
	];
	const replies = [];
	for (const call of calls) {
		replies.push(await call().then((reply) => JSON.stringify(reply), String));
	}
	return replies;
}

test("A token or a narrowed password reaches another plugin's abilities only once they are ticked", async ({
	site,
	connect,
}) => {
	await site.plugin('other', otherPlugin);
	const admin = await adminOf(site);
	const offered = (await admin('list-connections')).other_abilities.map(({ name }: { name: string }) => name);
	expect(offered).toEqual(expect.arrayContaining(['other/tool', 'other/resource', 'other/prompt']));
	expect((await admin('inspect-endpoints')).adapter_url).toBe(site.url + ADAPTER);
	const { token, connection } = await admin('create-connection', { name: 'Agent' });
	const { password, uuid } = await site.applicationPassword();

	for (const [id, credentials] of [
		[connection.id, { token }],
		[`password:${uuid}`, { password }],
	]) {
		await site.php("delete_option('ran');");
		await admin('narrow-connection', { id, scopes: ['read'] });
		const agent = await connect({ ...credentials, endpoint: 'adapter-execute' });
		await agent.call('inspect-site');
		for (const reply of await tryAll(agent)) {
			expect(reply).toContain('forbidden: The connection');
		}
		expect(await ran(site)).toBe('');

		await admin('narrow-connection', { id, scopes: ['read'], abilities: ['other/tool'] });
		await tryAll(agent);
		expect(await ran(site)).toBe('tool tool');

		await admin('narrow-connection', { id, scopes: ['read'], abilities: ['other/resource', 'other/prompt'] });
		await tryAll(agent);
		expect(await ran(site)).toBe('tool tool resource prompt');
	}
	expect((await admin('list-activity', { action: 'other-ability' })).entries).toHaveLength(16);
});

test('A batch, nested params or a padded name is judged as the adapter would run it', async ({ site }) => {
	await site.plugin('other', otherPlugin);
	const { token } = await (await adminOf(site))('create-connection', { name: 'Agent' });
	const { password } = await site.applicationPassword();
	const call = (params: object) => ({ jsonrpc: '2.0', id: 2, method: 'tools/call', params });
	const other = { name: 'other-tool', arguments: {} };
	const bodies = [
		call(other),
		[{ jsonrpc: '2.0', id: 1, method: 'ping' }, call(other)],
		{ 0: call(other), method: 'ping' },
		call({ name: 'site-plans-list-plans', params: other }),
		call({ ...other, name: ' other-tool ' }),
	];
	const sendAll = async (credentials: Record<string, string>) => {
		const { headers } = await post(site.url + ADAPTER, credentials, HELLO);
		const replies = [];
		for (const body of bodies) {
			replies.push(
				await post(site.url + ADAPTER, { ...credentials, 'Mcp-Session-Id': headers.get('Mcp-Session-Id') ?? '' }, body),
			);
		}
		return replies;
	};

	for (const { text } of await sendAll(bearer(token))) {
		expect(text).toContain('forbidden');
	}
	expect(await ran(site)).toBe('');
	await sendAll(basic(site.admin, password));
	// From 0.7 the adapter itself refuses all but the plain call.
	const isStrict = await site.php("return version_compare(WP_MCP_VERSION, '0.7', '>=');");
	expect(await ran(site)).toMatch(isStrict ? /^tool$/ : /^tool tool tool/);
});

test("Our limit on a request's size leaves another plugin's tool alone", async ({ site, connect }) => {
	await site.plugin('other', `${otherPlugin} ini_set('memory_limit', '512M');`);
	const agent = await connect({ endpoint: 'adapter-tools' });
	const large = { text: 'x'.repeat(17 * 2 ** 20) };
	await expect(agent.call('create-plan', large)).rejects.toThrow('limit_exceeded');
	await agent.client.callTool({ name: 'other-tool', arguments: large });
	expect(await ran(site)).toBe('tool');
});

test("The adapter's STDIO is a connection of its own, and no person", async ({ site }) => {
	await site.plugin(
		'caller',
		"add_action('wp_before_execute_ability', fn() => update_option('caller', SitePlans\\Access\\Identify::currentCaller()));",
	);
	const { command, args } = site.wpCommand([
		'mcp-adapter',
		'serve',
		'--server=mcp-adapter-default-server',
		'--user=admin',
	]);
	const call = {
		jsonrpc: '2.0',
		id: 1,
		method: 'tools/call',
		params: { name: 'site-plans-list-plans', arguments: {} },
	};
	const input = [HELLO, call].map((message) => `${JSON.stringify(message)}\n`).join('');
	const { stdout } = spawnSync(command, args, { input, encoding: 'utf8' });
	expect(JSON.parse(stdout.trim().split('\n').at(-1)!).result.structuredContent).toMatchObject({ plans: [] });
	expect(await site.php("return get_option('caller');")).toMatchObject({
		userId: 1,
		connection: 'stdio',
		isPerson: false,
	});
});
