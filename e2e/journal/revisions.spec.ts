import { at, expect, test } from '../support';
import { newPages, pageStep, reread, statuses, takeStep, watchSaves } from './helpers';

const steps = [pageStep('one'), pageStep('two')];
const journals = ['plans', 'steps'];

test('Each change raises the revision, and a read does not', async ({ agent }) => {
	const created = await agent.create(steps);
	expect(created).toMatchObject({ title: 'Test plan', complete: false, next_step: 0 });
	expect(statuses(created)).toEqual(['pending', 'pending']);

	const prepared = await agent.call('prepare-plan-step', at(created));
	expect(prepared.revision).toBeGreaterThan(created.revision);
	expect(prepared.steps).toMatchObject([{ status: 'prepared', preview: { action: 'create' } }, { status: 'pending' }]);
	expect(prepared.steps[1]).not.toHaveProperty('preview');

	const applied = await agent.call('apply-plan-step', at(prepared));
	expect(applied.revision).toBeGreaterThan(prepared.revision);
	expect(applied).toMatchObject({
		next_step: 1,
		steps: [{ status: 'completed', result: { id: expect.any(Number) } }, {}],
	});
	expect((await reread(agent, created)).revision).toBe(applied.revision);
});

test('Every call that changes a journal refuses an old revision, and changes nothing', async ({ site, agent }) => {
	const created = await agent.create(steps);
	const prepared = await agent.call('prepare-plan-step', at(created));
	const before = await site.checksum(journals);
	for (const name of ['prepare-plan-step', 'apply-plan-step', 'run-plan', 'discard-plan']) {
		expect(await agent.refusal(name, at(created))).toMatch(new RegExp(`^stale_revision: .*\\b${prepared.revision}\\b`));
	}
	expect(await site.checksum(journals)).toEqual(before);
	expect(await agent.finish(prepared)).toMatchObject({ complete: true });
});

test(
	'On a German site an error still starts with its code and holds the revision',
	{ tag: '@transport' },
	async ({ site, agent }) => {
		await site.plugin(
			'german',
			`add_filter('locale', fn () => 'de_DE');
		add_filter('gettext', fn ($text) => "Übersetzt: $text");
		add_filter('number_format_i18n', fn ($number) => "$number,0");`,
		);
		const created = await agent.create(steps);
		const { revision } = await takeStep(agent, created);
		expect(await agent.refusal('run-plan', at(created))).toMatch(
			new RegExp(`^stale_revision: .*revision ${revision}, not`),
		);
	},
);

test('A step is applied only once it is prepared', async ({ site, agent }) => {
	const created = await agent.create(steps);
	expect(await agent.refusal('apply-plan-step', at(created))).toMatch(/^not_prepared: .*prepare-plan-step/);
	const applied = await takeStep(agent, created);
	expect(await agent.refusal('apply-plan-step', at(applied))).toMatch(/^not_prepared: /);
	expect(await newPages(site)).toEqual(['one']);
});

test('No call on a complete plan runs a step again', async ({ site, agent }) => {
	const saves = await watchSaves(site);
	const finished = await agent.run(steps);
	for (const name of ['prepare-plan-step', 'apply-plan-step', 'run-plan']) {
		await agent.outcome(name, at(finished));
	}
	expect(saves()).toEqual(['one', 'two']);
	expect(await reread(agent, finished)).toMatchObject({ revision: finished.revision, complete: true });
});

test('A dry run shows the step, and writes nothing to the journal or the site', async ({ site, agent }) => {
	const dryRun = async (name: string, journal: { id: string; revision: number }) => {
		const before = await site.checksum(journals);
		const reply = await agent.call(name, { ...at(journal), dry_run: true });
		expect(reply).toMatchObject({
			revision: journal.revision,
			next_step: 0,
			steps: [{ preview: { action: 'create' } }, {}],
		});
		expect(await site.checksum(journals)).toEqual(before);
	};
	const created = await agent.create(steps);
	await dryRun('prepare-plan-step', created);
	const prepared = await agent.call('prepare-plan-step', at(created));
	await dryRun('apply-plan-step', prepared);

	await agent.call('apply-plan-step', at(prepared));
	expect(await newPages(site)).toEqual(['one']);
});

test('get-plan gives one step in full', async ({ site, agent }) => {
	const step = { id: 'retitle', tool: 'save_content', arguments: { id: 2, title: 'Kiln notes' } };
	const { id } = await agent.run([step]);
	const reply = await agent.call('get-plan', { plan_id: id, step: 'retitle' });
	expect(JSON.parse(reply.step.arguments)).toEqual(step.arguments);
	expect(JSON.stringify(reply.step.original)).toContain('Sample Page');
	expect(reply.step.result).toMatchObject({ id: 2, url: `${site.url}/sample-page/` });
	expect(await agent.refusal('get-plan', { plan_id: id, step: 'other' })).toMatch(/^not_found: .*"other"/);
});
