import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/paths';
import { resumeFrontPagePlan } from '../journal/front-page';
import { changeSettings, pageStep } from '../journal/helpers';
import { steps } from '../model/steps';
import { Agent, at, expect, test as base } from '../support';

const test = base.extend<{ stdio: Agent }>({
	stdio: async ({ site }, use) => {
		const server = site.wpCommand(['mcp-adapter', 'serve', '--server=mcp-adapter-default-server', '--user=admin']);
		const agent = await Agent.connect({ server: { ...server, stderr: 'ignore' }, endpoint: 'adapter-tools' });
		await use(agent);
		await agent.close();
	},
});

test.skip(!process.env.MCP_ADAPTER, 'Set MCP_ADAPTER to run on the adapter.');

test('Over STDIO, a plan carries on in a new process', ({ site, stdio, page }) =>
	resumeFrontPagePlan(stdio, page, site.url));

test('One STDIO process builds the directory example, and finds it unchanged', async ({ site, stdio }) => {
	const plan = JSON.parse(readFileSync(join(root, 'examples/directory.json'), 'utf8'));
	await stdio.finish(await stdio.call('create-plan', { plan }));
	expect((await stdio.call('preview-plan', { plan })).summary.unchanged).toBe(plan.steps.length);
	expect(await (await fetch(`${site.url}/studios/`)).text()).toContain('Acorn Kiln');
});

test('Each call over STDIO sees what other requests have done since the last', async ({ site, stdio, agent }) => {
	const kiln = { key: 'kiln', label: 'Kiln', plural: 'Kilns' };
	await stdio.run(steps(['save_post_type', kiln], ['save_content', { id: 2, title: 'By the agent' }]));

	await site.php("wp_update_post(['ID' => 2, 'post_content' => 'By a person']);");
	await agent.run(
		steps(
			['remove', { kind: 'post_type', key: 'kiln' }],
			['save_post_type', { key: 'studio', label: 'Studio', plural: 'Studios' }],
			['update_settings', { values: { blogname: 'Renamed', permalink_structure: '/news/%postname%/' } }],
		),
	);
	expect(await stdio.preview([pageStep('anagama', { post_type: 'kiln' })])).toMatchObject({ valid: false });
	const { results } = await stdio.run([
		pageStep('acorn', { post_type: 'studio' }),
		pageStep('fired', { post_type: 'post' }),
		...steps(['save_content', { id: 2, title: 'Again' }]),
	]);
	expect([results.acorn.url, results.fired.url]).toEqual([`${site.url}/studio/acorn/`, `${site.url}/news/fired/`]);
	expect(await site.php('return get_post(2);')).toMatchObject({ post_title: 'Again', post_content: 'By a person' });
	expect(JSON.stringify(await stdio.call('inspect-site'))).toContain('Renamed');

	const journal = await stdio.create([pageStep('later')]);
	await changeSettings(site, { paused: true });
	expect(await stdio.refusal('run-plan', at(journal))).toMatch(/^forbidden: .*paused/);
	await changeSettings(site, { paused: false });

	await site.useTheme('twentytwentyone');
	expect(await stdio.refusal('run-plan', at(journal))).toMatch(/^unavailable: .*Restart/);
	await stdio.reconnect();
	await stdio.finish(journal);

	await site.php("get_userdata(1)->set_role('editor');");
	expect(await stdio.refusal('list-plans')).toMatch(/^forbidden: /);
});
