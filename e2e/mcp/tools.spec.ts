import { at, expect, planOf, type Reply, test } from '../support';

const page = (slug: string, more = {}) => ({
	id: slug,
	tool: 'save_content',
	arguments: { post_type: 'page', slug, title: slug, ...more },
});

/** Every object in a JSON value, at any depth. */
function objectsIn(value: unknown): Reply[] {
	if (typeof value !== 'object' || value === null) {
		return [];
	}
	return [...(Array.isArray(value) ? [] : [value]), ...Object.values(value).flatMap(objectsIn)];
}

test.describe('On every transport', { tag: '@transport' }, () => {
	test('the tools are listed in 12 KB, with schemas that every model API takes', async ({ agent, site }) => {
		const tools = (await agent.client.listTools()).tools.filter(({ name }) => name.startsWith('site-plans-'));
		expect(tools).toHaveLength((await site.php('return SitePlans\\Catalog::abilityNames();')).length);
		const listed = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
		expect(Buffer.byteLength(JSON.stringify(listed))).toBeLessThanOrEqual(12_000);

		for (const { name, inputSchema, outputSchema } of tools) {
			expect(name.length).toBeLessThanOrEqual(40);
			expect(inputSchema.type).toBe('object');
			expect(Object.keys(inputSchema)).not.toEqual(expect.arrayContaining([expect.stringMatching(/^(one|any)Of$/)]));
			const faulty = objectsIn([inputSchema, outputSchema]).filter(
				(part) =>
					'$ref' in part ||
					[part.type, part.properties, part.items, part.additionalProperties].some(Array.isArray) ||
					(part.type === 'array' && !part.items) ||
					part.enum?.includes(''),
			);
			expect(faulty, name).toEqual([]);
		}
		const hints = (name: string) => tools.find((tool) => tool.name === `site-plans-${name}`)?.annotations;
		expect(hints('preview-plan')).toMatchObject({ readOnlyHint: true, destructiveHint: false });
		expect(hints('confirm-delete-post')).toMatchObject({ readOnlyHint: false, destructiveHint: true });
	});

	test('input works as clients really send it', async ({ agent }) => {
		expect(await agent.call('list-plans', {})).toBeTruthy();
		const plan = planOf([page('zip', { title: '00501', excerpt: '{"a":1}', menu_order: '3' })]);
		const journal = await agent.call('create-plan', {
			plan: `\uFEFF${JSON.stringify(plan, null, 1).replaceAll('\n', '\r\n')}`,
		});
		const revision = String(journal.revision);

		expect(await agent.refusal('prepare-plan-step', { ...at(journal), expected_revision: `${revision}x` })).toMatch(
			/^invalid_input: expected_revision: Must be a whole number, not "\d+x"/,
		);
		await agent.call('prepare-plan-step', { ...at(journal), expected_revision: revision, dry_run: 'true' });
		expect((await agent.call('get-plan', { plan_id: journal.id, step: null })).revision).toBe(journal.revision);
		const prepared = await agent.call('prepare-plan-step', {
			...at(journal),
			expected_revision: revision,
			dry_run: 'false',
		});
		expect(prepared.steps[0].status).toBe('prepared');

		const { results } = await agent.finish(prepared);
		expect(JSON.stringify(await agent.call('read', { kind: 'post', id: String(results.zip.id) }))).toMatch(
			/(?=.*"title":"00501")(?=.*"excerpt":"\{\\"a\\":1\}")(?=.*"menu_order":3)/,
		);
	});

	test('all that is wrong with an input is named at once, after the code', async ({ agent }) => {
		const text = await agent.refusal('prepare-plan-step', { planid: 'a', expected_revision: 1, dry_run: 'maybe' });
		expect(text).toMatch(/^invalid_input: /);
		expect(text).toContain('Did you mean "plan_id"?');
		expect(text).toContain('dry_run: Must be true or false, not "maybe".');
		expect(text).toContain('"plan_id" is required.');
	});

	test('no result has a $ref key, even where the site stores one', async ({ agent, site }) => {
		const steps = [page('about'), page('team', { parent: { $ref: 'about.id' } })];
		const preview = await agent.preview(steps);
		const journal = await agent.create(steps);
		const step = await agent.call('get-plan', { plan_id: journal.id, step: 'team' });
		const done = await agent.finish(journal);
		await site.php(
			`update_post_meta($args, 'layout', ['columns' => [['$ref' => '#/a'], ['$concat' => ['b']], ['\\$ref' => 'c']]]);`,
			done.results.team.id,
		);
		const read = await agent.call('read', { kind: 'post', id: done.results.team.id });
		const described = await agent.call('describe-operations', { tools: ['save_content', 'set_site_pages'] });

		expect(objectsIn([preview, journal, step, done, read, described]).filter((part) => '$ref' in part)).toEqual([]);
		expect(JSON.stringify(step)).toContain('about.id');
		expect(JSON.stringify(read)).toContain('#/a');
		expect((await agent.preview([page('team', { meta: read.state.meta })])).summary.unchanged).toBe(1);
	});

	test('a user without the capability is refused by code, and that is logged', async ({ connect, site }) => {
		const editor = await connect({ user: await site.createUser('editor') });
		expect(await editor.refusal('create-plan', { plan: planOf([page('about')]) })).toMatch(
			/^forbidden: .*"manage_options"/,
		);
		expect(await site.sql('SELECT action_name, outcome FROM wp_site_plans_activity')).toEqual([
			{ action_name: 'create-plan', outcome: 'refused' },
		]);
	});

	test('a plan of 50 MB is refused within the memory limit', async ({ agent }) => {
		const plan = planOf([page('huge', { content: 'x'.repeat(50 * 1024 * 1024) })]);
		await expect(agent.call('create-plan', { plan })).rejects.toThrow(
			'limit_exceeded: The request is larger than 16 MiB',
		);
	});

	test("a site_id must be the endpoint's site", async ({ agent, site }) => {
		expect(await agent.call('list-plans', { site_id: site.id })).toBeTruthy();
		expect(await agent.refusal('list-plans', { site_id: site.id + 1 })).toMatch(
			/^forbidden: This endpoint serves site/,
		);
	});
});

test('A setting leaves only execute-ability on the adapter', async ({ site, connect }) => {
	test.skip(!process.env.MCP_ADAPTER, 'Set MCP_ADAPTER to run on the adapter.');
	await site.php(`update_option('site_plans_settings', '{"list_adapter_tools":false}');`);
	const agent = await connect({ endpoint: 'adapter-execute' });
	expect((await agent.client.listTools()).tools.filter(({ name }) => name.startsWith('site-plans'))).toEqual([]);
	expect(await agent.call('list-plans')).toBeTruthy();
});

test('PHP code can execute an ability with objects, but not with text that is not UTF-8', async ({ site }) => {
	const [preview, refusal] = await site.php(
		`$ability = wp_get_ability('site-plans/preview-plan');
		$refusal = wp_get_ability('site-plans/find')->execute(['kind' => 'post', 'search' => "caf\\xe9"]);
		return [$ability->execute(json_decode($args)), $refusal->get_error_message()];`,
		JSON.stringify({ plan: planOf([page('about', { meta: {} })]) }),
	);
	expect(preview.valid).toBe(true);
	expect(refusal).toMatch(/^invalid_input: search: .*not valid UTF-8/);
});

test('Registering the abilities loads none of the engine', async ({ site }) => {
	const loaded = await site.php(
		`$before = get_declared_classes();
		wp_get_abilities();
		return array_values(preg_grep('/^SitePlans.(?!Runtime|Registration)/', array_diff(get_declared_classes(), $before)));`,
	);
	expect(loaded).toEqual([]);
	expect(await site.php(`return wp_has_ability('site-plans/run-plan');`)).toBe(true);
});
