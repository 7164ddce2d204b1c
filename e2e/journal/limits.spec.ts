import { at, expect, planOf, test } from '../support';
import { changeSettings, newPages, pageStep, pageSteps, paragraph, reread, statuses, takeStep } from './helpers';

test('A plan has 100 steps at most, until an administrator allows more', async ({ site, agent }) => {
	expect(await agent.preview(pageSteps(100))).toMatchObject({ valid: true });
	expect(await agent.refusal('create-plan', { plan: planOf(pageSteps(101)) })).toMatch(/^limit_exceeded: .*101.*100/s);
	expect(await site.sql('SELECT * FROM wp_site_plans_steps')).toEqual([]);

	await changeSettings(site, { limits: { steps: 101 } });
	expect((await agent.create(pageSteps(101))).steps).toHaveLength(101);
});

test('A document has 512 KiB at most, as an object or as text', async ({ agent }) => {
	const plan = (kibibytes: number) => planOf([pageStep('long', { content: paragraph('é'.repeat(kibibytes * 512)) })]);
	for (const sent of [plan(512), JSON.stringify(plan(512))]) {
		expect(await agent.refusal('create-plan', { plan: sent })).toMatch(/^limit_exceeded: .*524288/s);
	}
	expect(await agent.call('create-plan', { plan: plan(511) })).toMatchObject({ next_step: 0 });
});

test('A document nests 32 levels at most', async ({ agent }) => {
	// The document, its steps, the step, its arguments and their meta are the first five.
	const plan = (levels: number) =>
		JSON.stringify(planOf([pageStep('deep', { meta: { tree: '?' } })])).replace(
			'"?"',
			`${'['.repeat(levels - 5)}1${']'.repeat(levels - 5)}`,
		);
	expect(await agent.call('preview-plan', { plan: plan(32) })).toMatchObject({ valid: true });
	for (const sent of [plan(33), JSON.parse(plan(33)), plan(10_000)]) {
		expect(await agent.refusal('create-plan', { plan: sent })).toMatch(/^limit_exceeded: .*32/s);
	}
});

test('A step whose original values would overflow the journal is refused before it writes', async ({ site, agent }) => {
	await changeSettings(site, { limits: { journal_bytes: 20_000 } });
	await site.php("wp_update_post(['ID' => 2, 'post_content' => $args]);", paragraph('clay '.repeat(6000)));
	const edit = { id: 'edit', tool: 'save_content', arguments: { id: 2, edits: [{ find: '<p>', replace: '<p>Red ' }] } };
	const started = await takeStep(agent, await agent.create([pageStep('one'), edit]));
	const before = await site.checksum(['plans', 'steps']);
	for (const name of ['prepare-plan-step', 'run-plan']) {
		expect(await agent.refusal(name, at(started))).toMatch(/^limit_exceeded: .*20000/);
	}
	expect(await site.checksum(['plans', 'steps'])).toEqual(before);

	await changeSettings(site, {});
	expect(await agent.finish(started)).toMatchObject({ complete: true });
});

test('A site has 20 unfinished plans at most, and finishing or discarding one frees its slot', async ({
	site,
	agent,
	connect,
}) => {
	const [first, second] = await Promise.all(pageSteps(20).map((step) => agent.create([step])));
	const other = await connect({ user: site.admin });
	const expectFull = async () =>
		expect(await other.refusal('create-plan', { plan: planOf([pageStep('extra')]) })).toMatch(/^limit_exceeded: .*20/);
	await expectFull();
	await agent.finish(first);
	await other.create([pageStep('after-finishing')]);
	await expectFull();
	await agent.call('discard-plan', at(second));
	await other.create([pageStep('after-discarding')]);
	await expectFull();
});

test('A discarded plan is gone for its connection, and the site stays as it is', async ({ site, agent }) => {
	const steps = [pageStep('one'), pageStep('two')];
	const started = await takeStep(agent, await agent.create(steps));
	await agent.call('discard-plan', at(started));

	expect(await agent.refusal('get-plan', { plan_id: started.id })).toMatch(/^not_found: /);
	expect((await agent.call('list-plans')).plans).toEqual([]);
	expect(await newPages(site)).toEqual(['one']);
	// It wrote, so it is kept for administrators to undo.
	expect(await site.sql('SELECT id FROM wp_site_plans_plans')).toEqual([{ id: started.id }]);
	expect((await agent.create(steps)).id).not.toBe(started.id);
});

test('Finished and discarded plans go after 90 days, and unfinished ones stay', async ({ site, agent }) => {
	const [old, recent] = [await agent.run([pageStep('old')]), await agent.run([pageStep('recent')])];
	const discarded = await takeStep(agent, await agent.create([pageStep('one'), pageStep('two')]));
	await agent.call('discard-plan', at(discarded));
	const unfinished = await agent.create([pageStep('unfinished')]);
	for (const [{ id }, days] of [
		[old, 91],
		[recent, 89],
		[discarded, 91],
		[unfinished, 400],
	] as const) {
		await site.sql('UPDATE wp_site_plans_plans SET changed_at = changed_at - ? WHERE id = ?', [days * 86_400, id]);
		await site.sql('UPDATE wp_site_plans_steps SET changed_at = changed_at - ? WHERE plan_id = ?', [days * 86_400, id]);
	}
	await site.php("do_action('wp_scheduled_delete');");

	const kept = await site.sql('SELECT DISTINCT plan_id FROM wp_site_plans_steps');
	expect(kept.map((row) => row.plan_id).sort()).toEqual([recent.id, unfinished.id].sort());
	expect(statuses(await reread(agent, unfinished))).toEqual(['pending']);
});
