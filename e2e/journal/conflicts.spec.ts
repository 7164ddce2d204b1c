import { at, expect, type Site, test } from '../support';
import { newPages, pageStep, statuses, takeStep } from './helpers';

const retitle = { id: 'retitle', tool: 'save_content', arguments: { id: 2, title: 'By the agent' } };
const editTitle = (site: Site) => site.php("wp_update_post(['ID' => 2, 'post_title' => 'By a person']);");
const title = (site: Site) => site.php('return get_post(2)->post_title;');

test('An edit between prepare and apply is a conflict, which preparing again clears', async ({ site, agent }) => {
	const prepared = await agent.call('prepare-plan-step', at(await agent.create([retitle])));
	await editTitle(site);
	const stopped = await agent.call('apply-plan-step', at(prepared));
	expect(stopped).toMatchObject({ complete: false, next_step: 0, steps: [{ status: 'conflict' }] });
	expect(await agent.refusal('apply-plan-step', at(stopped))).toMatch(/^not_prepared: /);
	expect(await title(site)).toBe('By a person');

	const again = await agent.call('prepare-plan-step', at(stopped));
	expect(again.steps[0].preview.changes).toMatchObject([
		{ field: 'title', before: 'By a person', after: 'By the agent' },
	]);
	expect(await agent.call('apply-plan-step', at(again))).toMatchObject({ complete: true });
	expect(await title(site)).toBe('By the agent');
});

test('A run stops at a target edited since the preview, and a second run does not force it', async ({
	site,
	agent,
}) => {
	const created = await agent.create([pageStep('one'), retitle, pageStep('two')]);
	await editTitle(site);
	const stopped = await agent.call('run-plan', at(created));
	expect(stopped.stopped).toBe('conflict');
	expect(statuses(stopped)).toEqual(['completed', 'conflict', 'pending']);
	expect(await agent.call('run-plan', at(stopped))).toMatchObject({ stopped: 'conflict', next_step: 1 });
	expect(await title(site)).toBe('By a person');
});

test('A page that appears under the slug of a prepared creation is a conflict', async ({ site, agent }) => {
	const prepared = await agent.call('prepare-plan-step', at(await agent.create([pageStep('one')])));
	await site.php(
		"wp_insert_post(['post_type' => 'page', 'post_name' => 'one', 'post_title' => 'Mine', 'post_status' => 'publish']);",
	);
	expect(statuses(await agent.call('apply-plan-step', at(prepared)))).toEqual(['conflict']);
	expect(await newPages(site, 'post_title')).toEqual(['Mine']);
});

test('A target deleted after prepare is a conflict, and is not made again', async ({ site, agent }) => {
	const step = { ...pageStep('sample-page'), id: 'sample' };
	const prepared = await agent.call('prepare-plan-step', at(await agent.create([step])));
	await site.php('wp_delete_post(2, true);');
	expect(statuses(await agent.call('apply-plan-step', at(prepared)))).toEqual(['conflict']);
	expect(await site.sql("SELECT ID FROM wp_posts WHERE post_name = 'sample-page'")).toEqual([]);
});

test('A changed setting is a conflict too', async ({ site, agent }) => {
	const front = { id: 'front', tool: 'set_site_pages', arguments: { show_on_front: 'page', page_on_front: 2 } };
	const started = await takeStep(agent, await agent.create([pageStep('one'), front]));
	const prepared = await agent.call('prepare-plan-step', at(started));
	const { id } = started.steps[0].result;
	await site.php("update_option('page_on_front', $args);", id);
	expect(statuses(await agent.call('apply-plan-step', at(prepared)))).toEqual(['completed', 'conflict']);
	expect(await site.php("return (int) get_option('page_on_front');")).toBe(id);
});

test('Opening the target in the editor, or editing something else, is no conflict', async ({ site, agent }) => {
	const prepared = await agent.call('prepare-plan-step', at(await agent.create([retitle])));
	await site.php("wp_set_post_lock(2); wp_update_post(['ID' => 1, 'post_title' => 'Elsewhere']);");
	expect(await agent.call('apply-plan-step', at(prepared))).toMatchObject({ complete: true });
	expect(await title(site)).toBe('By the agent');
});
