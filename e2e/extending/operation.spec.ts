import fs from 'node:fs';
import { at, expect, type Reply, type Site, test } from '../support';

/** The plugin that the manual prints. */
const PLUGIN = /```php\n(.*?)```/s.exec(fs.readFileSync('docs/adding-an-operation.md', 'utf8'))?.[1] ?? '';

const hours = (day: string, value: string) => ({
	id: day,
	tool: 'save_opening_hours',
	arguments: { day, hours: value },
});
const stored = (site: Site) => site.php(`return [get_option('hours_saturday'), get_option('hours_sunday')];`);

test.beforeEach(({ site }) => site.plugin('opening-hours', PLUGIN));

test("Another plugin's operation is listed, previewed, run and undone", async ({ site, agent }) => {
	await site.php(`update_option('hours_saturday', '10-12');`);
	const tool = (await agent.client.listTools()).tools.find(({ name }) => name === 'site-plans-create-plan');
	expect(JSON.stringify(tool?.inputSchema)).toContain('"save_opening_hours"');
	expect(JSON.stringify(await agent.call('describe-operations', { tools: ['save_opening_hours'] }))).toContain(
		'Such as 9-17',
	);

	const steps = [hours('saturday', '9-17'), hours('sunday', 'closed')];
	const preview = await agent.preview(steps);
	expect(preview.steps).toMatchObject([
		{ action: 'update', risk: 'routine', changes: [{ before: '10-12', after: '9-17' }] },
		{ action: 'create', risk: 'destructive' },
	]);
	expect(await stored(site)).toEqual(['10-12', false]);

	const journal = await agent.run(steps);
	expect(journal.results.sunday).toMatchObject({ key: 'sunday' });
	expect(await stored(site)).toEqual(['9-17', 'closed']);
	expect((await agent.preview(steps)).summary.unchanged).toBe(2);
	expect(JSON.stringify(await agent.call('read', { kind: 'opening_hours', key: 'saturday' }))).toContain('9-17');

	await agent.advance('undo-plan', journal);
	expect(await stored(site)).toEqual(['10-12', false]);
});

test('Its step is recovered after PHP dies in the write', async ({ site, agent }) => {
	const created = await agent.create([hours('saturday', '9-17')]);
	await site.plugin('crash', `add_action('add_option_hours_saturday', function () { exit; });`);
	await expect(agent.call('run-plan', at(created))).rejects.toThrow();
	await site.removePlugin('crash');

	const journal = await agent.call('get-plan', { plan_id: created.id });
	expect((await agent.call('recover-plan-step', at(journal))).finding).toBe('applied');
	await agent.call('recover-plan-step', { ...at(journal), resolution: 'adopt' });
	expect((await agent.call('get-plan', { plan_id: created.id })).complete).toBe(true);
});

test('Its schema and its own refusals stop bad arguments', async ({ site, agent }) => {
	const problemsOf = async (step: ReturnType<typeof hours>) =>
		(await agent.preview([step])).problems.map(({ code, message }: Reply) => `${code}: ${message}`);
	expect(await problemsOf(hours('saturdy', '9-17'))).toEqual([expect.stringContaining('Did you mean "saturday"?')]);
	expect(await problemsOf(hours('saturday', 'all day'))).toEqual(['invalid_input: Give the hours as 9-17, or closed.']);

	await site.plugin(
		'deny',
		`add_filter('site_plans_kinds', fn($kinds) => [['authorize' => '__return_false'] + $kinds[0]], 11);`,
	);
	expect(await problemsOf(hours('saturday', '9-17'))).toEqual([expect.stringMatching(/^forbidden: /)]);
});

test('A malformed addition is left out and reported, and a built-in cannot be replaced', async ({
	site,
	agent,
	allowNotice,
}) => {
	allowNotice(/site_plans_operations/);
	await site.plugin(
		'faulty',
		`add_filter('site_plans_operations', fn($all) => [
			...$all,
			['name' => 'save_content'] + $all[0],
			['name' => 'loose', 'plan' => 'no_such_function', 'arguments' => ['type' => 'object', 'oneOf' => []]] + $all[0],
			'nonsense',
		], 11);`,
	);
	const page = { id: 'a', tool: 'save_content', arguments: { post_type: 'page', slug: 'a', title: 'A' } };
	expect((await agent.preview([page, hours('sunday', '9-12')])).valid).toBe(true);
	expect((await agent.preview([{ ...page, tool: 'loose' }])).problems).toMatchObject([{ code: 'unknown_tool' }]);
	const log = site.log().join('');
	expect(log).toContain('name belongs to a built-in operation');
	expect(log).toContain('arguments.oneOf is not a supported keyword; plan must be callable');
});
