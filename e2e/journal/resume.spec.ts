import { at, expect, planOf, Refusal, test } from '../support';
import { resumeFrontPagePlan } from './front-page';
import { newPages, pageStep, reread, statuses, takeStep, watchSaves } from './helpers';

const everywhere = { tag: ['@transport', '@fleet'] };

test(
	'A plan carries on after a lost connection, and its first step does not run again',
	everywhere,
	async ({ site, agent, page }) => {
		const saves = await watchSaves(site);
		await resumeFrontPagePlan(agent, page, site.url);
		expect(saves()).toEqual(['home']);
	},
);

test('A plan and a token work when every call comes on a new session', everywhere, async ({ site, agent }) => {
	const call = async (name: string, input: object) => {
		await agent.reconnect();
		return agent.call(name, input);
	};
	const unpublish = { id: 'hide', tool: 'save_content', arguments: { id: 2, status: 'draft' } };
	const created = await call('create-plan', { plan: planOf([unpublish]) });
	expect(await agent.refusal('run-plan', at(created))).toMatch(/^confirmation_required: /);

	const { confirmation_token } = await call('propose-plan', { plan_id: created.id });
	await call('confirm-plan', { confirmation_token });
	const prepared = await call('prepare-plan-step', at(await call('get-plan', { plan_id: created.id })));
	expect(await call('apply-plan-step', at(prepared))).toMatchObject({ complete: true });
	expect(await site.php('return get_post_status(2);')).toBe('draft');
});

test('Create, apply and confirm, each sent twice at once, act once', everywhere, async ({ site, agent, connect }) => {
	const twin = await connect();
	const twice = (name: string, input: object) => Promise.all([agent.outcome(name, input), twin.outcome(name, input)]);
	const refusals = (outcomes: unknown[]) => outcomes.filter((outcome) => outcome instanceof Refusal).map(String);
	const saves = await watchSaves(site);

	const [first, second] = await twice('create-plan', { plan: planOf([pageStep('one'), pageStep('two')]) });
	expect(second.id).toBe(first.id);
	expect(await site.php('return $wpdb->get_results("SELECT id FROM {$wpdb->prefix}site_plans_plans");')).toEqual([
		{ id: first.id },
	]);

	const prepared = await agent.call('prepare-plan-step', at(first));
	expect(refusals(await twice('apply-plan-step', at(prepared)))).toEqual([
		expect.stringMatching(/busy|stale_revision/),
	]);
	expect(statuses(await reread(agent, first))).toEqual(['completed', 'pending']);
	expect(saves()).toEqual(['one']);

	const { confirmation_token } = await agent.call('propose-delete-post', { post_id: 2 });
	expect(refusals(await twice('confirm-delete-post', { confirmation_token }))).toEqual([
		expect.stringMatching(/busy|invalid_or_expired_token/),
	]);
	expect(await site.php('return get_post_status(2);')).toBe('trash');
	expect(saves()).toHaveLength(2);
});

test('The same document is the same journal until that is finished', async ({ site, agent }) => {
	const edit = (id: string, args: object) => ({ id, tool: 'save_content', arguments: { id: 2, ...args } });
	const steps = [
		edit('reword', { edits: [{ find: 'Have fun!', replace: 'Enjoy!' }] }),
		edit('rework', { edits: [{ find: 'Enjoy!', replace: 'Welcome!' }] }),
		pageStep('one'),
		pageStep('two'),
	];
	const started = await takeStep(agent, await takeStep(agent, await agent.create(steps)));
	expect(await agent.create(steps)).toMatchObject({ id: started.id, revision: started.revision, next_step: 2 });

	await agent.finish(started);
	const again = await agent.create(steps);
	expect(again.id).not.toBe(started.id);
	const before = await site.checksum();
	await agent.finish(again);
	expect(await site.checksum()).toEqual(before);
	expect(await newPages(site)).toEqual(['one', 'two']);
});
