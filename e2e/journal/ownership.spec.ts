import { type Agent, at, expect, type Journal, planOf, test } from '../support';
import { newPages, pageStep, stallSave, statuses, takeStep } from './helpers';

const steps = [pageStep('one'), pageStep('two')];

async function expectUnknownTo(stranger: Agent, journal: Journal): Promise<void> {
	const unknown = await stranger.refusal('get-plan', { plan_id: 'plan_00000000000000000000' });
	expect(unknown).toMatch(/^not_found: /);
	for (const name of ['get-plan', 'check-plan', 'propose-plan']) {
		expect(await stranger.refusal(name, { plan_id: journal.id }), name).toBe(unknown);
	}
	for (const name of [
		'prepare-plan-step',
		'apply-plan-step',
		'run-plan',
		'recover-plan-step',
		'undo-plan',
		'discard-plan',
	]) {
		expect(await stranger.refusal(name, at(journal)), name).toBe(unknown);
	}
	expect(await stranger.refusal('adopt-plan-content', { ...at(journal), content_id: 2 })).toBe(unknown);
	expect(await stranger.refusal('adopt-plan-form', { ...at(journal), form_id: 1 })).toBe(unknown);
	expect((await stranger.call('list-plans')).plans).toEqual([]);
	expect((await stranger.create(steps)).id).not.toBe(journal.id);
}

test("Another administrator's agent does not find a journal", async ({ site, agent, connect }) => {
	const journal = await agent.create(steps);
	await expectUnknownTo(await connect({ user: await site.createUser('administrator') }), journal);
	expect(await agent.finish(journal)).toMatchObject({ complete: true });
});

test(
	'Another application password of the same user does not find a journal',
	{ tag: '@transport' },
	async ({ site, agent, connect }) => {
		const journal = await agent.create(steps);
		await expectUnknownTo(await connect({ user: site.admin }), journal);
		expect(await (await connect()).finish(journal)).toMatchObject({ complete: true });
	},
);

test('An editor can make no plan', { tag: '@transport' }, async ({ site, connect }) => {
	const editor = await connect({ user: await site.createUser('editor') });
	for (const name of ['preview-plan', 'create-plan']) {
		expect(await editor.refusal(name, { plan: planOf(steps) })).toMatch(/^forbidden: .*manage_options/);
	}
	expect(await site.sql('SELECT id FROM wp_site_plans_plans')).toEqual([]);
});

test('A stored plan grants nothing: each call checks the capabilities afresh', async ({ site, connect }) => {
	const user = await site.createUser('administrator');
	const grant = (capability: string, granted: boolean) =>
		site.php('get_userdata($args[0])->add_cap($args[1], $args[2]);', [user.id, capability, granted]);
	const agent = await connect({ user });
	const prepared = await agent.call('prepare-plan-step', at(await agent.create(steps)));

	for (const capability of ['manage_options', 'publish_pages']) {
		await grant(capability, false);
		expect(await agent.refusal('apply-plan-step', at(prepared)), capability).toMatch(/^forbidden: /);
		expect(await agent.refusal('apply-plan-step', { ...at(prepared), dry_run: true })).toMatch(/^forbidden: /);
		expect(await agent.refusal('run-plan', at(prepared)), capability).toMatch(/^forbidden: /);
		await grant(capability, true);
	}
	expect(await newPages(site)).toEqual([]);
	expect(statuses(await agent.call('apply-plan-step', at(prepared)))).toEqual(['completed', 'pending']);
});

test("A step needs the user's right to the very object", async ({ site, agent }) => {
	await site.plugin(
		'protect',
		"add_filter('map_meta_cap', fn ($caps, $cap, $user, $args) => $cap === 'edit_post' && $args[0] == 2 ? ['do_not_allow'] : $caps, 10, 4);",
	);
	const retitle = (id: number) => ({ id: `post-${id}`, tool: 'save_content', arguments: { id, title: 'New' } });
	expect((await agent.preview([retitle(1), retitle(2)])).problems).toMatchObject([
		{ step: 'post-2', code: 'forbidden' },
	]);
	expect(await agent.refusal('create-plan', { plan: planOf([retitle(2)]) })).toMatch(/^forbidden: /);
	expect(await agent.run([retitle(1)])).toMatchObject({ complete: true });
});

test.describe('On a network', () => {
	test.use({ siteOptions: { multisite: true } });

	test('A journal belongs to its site', async ({ site, agent, connect }) => {
		const north = await site.addSite('north');
		const northAgent = await connect({ site: north });
		const journal = await takeStep(agent, await agent.create(steps));
		await expectUnknownTo(northAgent, journal);

		await northAgent.run([pageStep('northern')]);
		await agent.finish(journal);
		expect(await newPages(north)).toEqual(['northern']);
		expect(await newPages(site)).toEqual(['one', 'two']);
	});

	test("A site_id that is not the endpoint's is refused", async ({ site, connect }) => {
		const north = await site.addSite('north');
		const agent = await connect({ site: north });
		const plan = planOf(steps);
		expect(await agent.refusal('create-plan', { plan, site_id: site.id })).toMatch(/^forbidden: .*not site 1/);
		expect(await agent.call('create-plan', { plan, site_id: north.id })).toMatchObject({ next_step: 0 });
	});

	test("One site's write does not hold up another's", async ({ site, agent, connect }) => {
		const northAgent = await connect({ site: await site.addSite('north') });
		const stall = await stallSave(site, 'slow');
		const run = agent.run([pageStep('slow')]);
		await stall.reached();
		expect(await northAgent.run(steps)).toMatchObject({ complete: true });
		stall.release();
		expect(await run).toMatchObject({ complete: true });
	});
});
