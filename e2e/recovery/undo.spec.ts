import { changeSettings, newPages, pageStep, paragraph, statuses, takeStep } from '../journal/helpers';
import { at, expect, type Reply, test } from '../support';
import { confirmPlan, raiseIds, siteState, undoPlan } from './crash';

const edit = (id: string, args: object) => ({ id, tool: 'save_content', arguments: args });

test('Apply then undo restores every field', { tag: '@transport' }, async ({ site, agent }) => {
	await raiseIds(site);
	const author = await site.createUser('editor');
	const original = await siteState(site);
	const journal = await agent.run([
		{ id: 'news', tool: 'save_term', arguments: { taxonomy: 'category', slug: 'news', name: 'News' } },
		edit('post', {
			id: 1,
			slug: 'moved',
			title: 'D:\\menus & more',
			content: paragraph('Short'),
			excerpt: 'An excerpt',
			date: '2020-02-02 02:02:02',
			author: author.id,
			terms: { category: [{ $ref: 'news.id' }] },
			meta: { mood: 'calm' },
		}),
		pageStep('parent'),
		edit('page', { id: 2, parent: { $ref: 'parent.id' }, menu_order: 4, template: 'page-no-title' }),
		edit('hide', { id: 1, status: 'private' }),
		{ id: 'drop', tool: 'delete_content', arguments: { id: 2 } },
	]);
	const applied = await site.checksum(['plans', 'steps']);

	const rehearsal = await agent.call('undo-plan', { ...at(journal), dry_run: true });
	expect(rehearsal.preview.steps.map((step: Reply) => `${step.action} ${step.id}`)).toEqual([
		'update drop',
		'update hide',
		'update page',
		'delete parent',
		'update post',
		'delete news',
	]);
	expect(rehearsal.needs).toBe('token');
	expect(await agent.refusal('undo-plan', at(journal))).toMatch(/^confirmation_required: /);
	expect(await site.checksum(['plans', 'steps'])).toEqual(applied);

	const undone = await undoPlan(agent, journal.id);
	expect(undone).toMatchObject({ stopped: 'complete', status: 'undone', cannot_undo: [] });
	expect(await siteState(site)).toEqual(original);
	expect(await agent.refusal('run-plan', at(undone))).toContain('undo');
});

test('An undo of updates alone needs no token', async ({ agent }) => {
	const journal = await agent.run([edit('title', { id: 2, title: 'New' })]);
	expect(statuses(await agent.call('undo-plan', at(journal)))).toEqual(['undone']);
	expect((await agent.call('read', { kind: 'post', id: 2 })).state.title).toBe('Sample Page');
});

test('After a person’s edit, undo stops and overwrites nothing, unless told to skip that step', async ({
	site,
	agent,
}) => {
	const journal = await agent.run([
		pageStep('first'),
		edit('sample', { id: 2, title: 'By the agent' }),
		pageStep('last'),
	]);
	await site.php("return wp_update_post(['ID' => 2, 'post_content' => 'By a person']);");
	const edited = (await agent.call('read', { kind: 'post', id: 2 })).state;

	const check = await agent.call('check-plan', { plan_id: journal.id });
	expect(check).toMatchObject({
		drifted: 1,
		drift: [{ step: 'sample', changes: [{ field: 'content', after: 'By a person' }] }],
	});
	expect(check.review.map((review: Reply) => review.url)).toContain(`${site.url}/first/`);

	const stopped = await undoPlan(agent, journal.id);
	expect(stopped).toMatchObject({ stopped: 'conflict', complete: false, next_step: 1 });
	expect(stopped.message).toContain('content');
	expect(statuses(stopped)).toEqual(['completed', 'conflict', 'undone']);

	expect(await agent.refusal('undo-plan', { ...at(stopped), skip: ['sampel'] })).toMatch(/^not_found: /);
	const rest = await agent.call('undo-plan', { ...at(stopped), skip: ['sample'] });
	expect(statuses(rest)).toEqual(['undone', 'completed', 'undone']);
	expect((await agent.call('read', { kind: 'post', id: 2 })).state).toEqual(edited);
	expect(await newPages(site)).toEqual([]);
});

test('An undo that cannot take its first step is not complete', async ({ site, agent }) => {
	const journal = await agent.run([edit('title', { id: 2, title: 'New' })]);
	await site.sql("UPDATE wp_posts SET post_title = 'By a person' WHERE ID = 2");
	const stopped = await agent.call('undo-plan', at(journal));
	expect(stopped).toMatchObject({ stopped: 'conflict', complete: false, next_step: 0 });
	const { preview } = await agent.call('undo-plan', { ...at(stopped), dry_run: true });
	expect(preview.steps).toMatchObject([{ target: 'page "New"', conflict: expect.stringContaining('title') }]);
});

test('Templates and menus are applied and undone only under the theme that the step saw', async ({ site, agent }) => {
	const part = (slug: string) => ({
		id: slug,
		tool: 'save_template',
		arguments: { slug, type: 'part', content: paragraph(slug) },
	});
	const menu = {
		id: 'menu',
		tool: 'save_menu',
		arguments: { slug: 'side', name: 'Side', items: [{ title: 'Home', url: '/' }] },
	};
	const done = [await agent.run([part('promo')]), await agent.run([menu])];
	const waiting = await agent.create([part('later')]);
	await site.useTheme('twentytwentyfour');

	const stopped = { stopped: 'conflict', message: expect.stringContaining('"twentytwentyfive"') };
	expect(await agent.call('run-plan', at(waiting))).toMatchObject(stopped);
	for (const { id } of done) {
		expect(await undoPlan(agent, id)).toMatchObject(stopped);
	}
	await site.useTheme('twentytwentyfive');
	for (const { id } of done) {
		expect(await undoPlan(agent, id)).toMatchObject({ status: 'undone' });
	}
	expect(await site.sql("SELECT ID FROM wp_posts WHERE post_name IN ('promo', 'side', 'later')")).toEqual([]);
});

test('A half-finished plan is undone as far as it got', async ({ site, agent }) => {
	const journal = await takeStep(agent, await agent.create([pageStep('one'), pageStep('two')]));
	expect(statuses(await undoPlan(agent, journal.id))).toEqual(['undone', 'pending']);
	expect(await newPages(site)).toEqual([]);
	expect((await agent.call('list-plans', { unfinished: true })).plans).toEqual([]);
});

test('Undo names what cannot be undone, and undoes the rest', async ({ site, agent }) => {
	await changeSettings(site, { ask_before: 'never' });
	const journal = await agent.run([
		pageStep('about'),
		edit('retitle', { id: 2, title: 'Doomed' }),
		{ id: 'purge', tool: 'delete_content', arguments: { id: 2, permanent: true } },
	]);
	const undone = await undoPlan(agent, journal.id);
	expect(undone.cannot_undo.map((left: Reply) => left.step)).toEqual(['purge', 'retitle']);
	expect(statuses(undone)).toEqual(['undone', 'completed', 'completed']);
});

test('A term that one step creates and another deletes is gone after the undo', async ({ site, agent }) => {
	const term = { taxonomy: 'category', slug: 'news' };
	const journal = await agent.run([
		{ id: 'make', tool: 'save_term', arguments: { ...term, name: 'News' } },
		{ id: 'drop', tool: 'delete_term', arguments: term },
	]);
	expect(await undoPlan(agent, journal.id)).toMatchObject({ stopped: 'complete', cannot_undo: [] });
	expect(await site.php("return term_exists('news', 'category');")).toBeNull();
});

test('An undo that runs out of time resumes under the same confirmation', async ({ site, agent }) => {
	const { id } = await agent.run([pageStep('one'), pageStep('two')]);
	await site.plugin('budget', "add_filter('site_plans_time_budget', fn () => 0);");
	const half = await agent.call('undo-plan', at(await confirmPlan(agent, id, { undo: true })));
	expect(half).toMatchObject({ stopped: 'time_budget', status: 'undoing', complete: false });
	expect(await agent.call('undo-plan', at(half))).toMatchObject({ stopped: 'complete', complete: true });
	expect(await newPages(site)).toEqual([]);
});
