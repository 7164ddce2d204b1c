import { pageStep, pageSteps, paragraph, watchSaves } from '../journal/helpers';
import { at, expect, type Reply, test } from '../support';

const edit = (id: string, args: object) => ({ id, tool: 'save_content', arguments: args });
const changeOf = (step: Reply, field: string) => step.changes.find((change: Reply) => change.field === field);

test('A preview follows references and earlier steps on the same target, and adds no row', async ({ site, agent }) => {
	const before = await site.checksum(['plans', 'steps']);
	const preview = await agent.preview([
		pageStep('about'),
		pageStep('team', {
			parent: { $ref: 'about.id' },
			content: { $concat: ['<p><a href="', { $ref: 'about.url' }, '">Page ', { $ref: 'about.id' }, '</a></p>'] },
		}),
		edit('retitle', { id: { $ref: 'about.id' }, title: 'About us' }),
		edit('again', { post_type: 'page', slug: 'about', title: 'About us' }),
		{ id: 'drop', tool: 'delete_content', arguments: { id: 2 } },
	]);

	expect(preview.summary).toEqual({ create: 2, update: 1, delete: 1, unchanged: 1 });
	const [, team, retitle, , drop] = preview.steps;
	expect(team.url).toBe(`${site.url}/about/team/`);
	expect(changeOf(team, 'parent').after).toBe('(known after apply)');
	expect(changeOf(team, 'content').after).toBe(`<p><a href="${site.url}/about/">Page (known after apply)</a></p>`);
	expect(retitle.changes).toEqual([{ field: 'title', before: 'about', after: 'About us' }]);
	expect(preview.steps.map((step: Reply) => step.risk)).toEqual([...Array(4).fill('routine'), 'destructive']);
	expect(drop.reasons[0]).toContain('Sample Page');
	expect(await site.checksum(['plans', 'steps'])).toEqual(before);
});

test('A change to long text is shown as the lines that differ', async ({ agent }) => {
	const lines = Array.from({ length: 3000 }, (_, index) => paragraph(`Line ${index} 🥐`));
	const wide = paragraph(`${'é'.repeat(3000)} needle ${'é'.repeat(3000)}`);
	await agent.run([pageStep('long', { content: [...lines, wide].join('\n') })]);
	const diffOf = async (find: string, replace: string) => {
		const { steps } = await agent.preview([pageStep('long', { edits: [{ find, replace }] })]);
		return changeOf(steps[0], 'content').diff;
	};

	expect(await diffOf('Line 2500 ', 'Row ')).toBe(`@@ 2501\n- ${lines[2500]}\n+ ${paragraph('Row 🥐')}`);
	expect(await diffOf('needle', 'thread')).toMatch(/^@@ 3001\n- …é+ needle é+…\n\+ …é+ thread é+…$/);
});

test('A finished plan, sent again, is all unchanged and writes nothing', async ({ site, agent }) => {
	const id = { $ref: 'draft.id' };
	const steps = [
		pageStep('draft', { status: 'draft', content: paragraph('Soon') }),
		pageStep('child', { parent: id, status: 'draft' }),
		edit('finish', { id, slug: 'final', status: 'publish', content: paragraph('Now') }),
		edit('polish', { id, edits: [{ find: 'Now', replace: 'Today' }] }),
		{ id: 'front', tool: 'set_site_pages', arguments: { show_on_front: 'page', page_on_front: id } },
		{ id: 'tag', tool: 'save_term', arguments: { taxonomy: 'post_tag', slug: 'old', name: 'Tag' } },
		edit('tagged', { post_type: 'post', slug: 'tagged', title: 'Tagged', terms: { post_tag: ['old'] } }),
		{ id: 'retag', tool: 'save_term', arguments: { id: { $ref: 'tag.id' }, slug: 'new' } },
		{ id: 'drop', tool: 'delete_content', arguments: { id: 1 } },
	];
	const first = await agent.run(steps);
	const saves = await watchSaves(site);
	// WordPress rebuilds its rewrite rules in the request after a new front page.
	await fetch(site.url);
	const before = await site.checksum();

	for (let round = 0; round < 2; round++) {
		const journal = await agent.create(steps);
		expect(journal.summary).toEqual({ create: 0, update: 0, delete: 0, unchanged: steps.length });
		expect((await agent.finish(journal)).results.draft.id).toBe(first.results.draft.id);
	}
	expect(saves()).toEqual([]);
	expect(await site.checksum()).toEqual(before);

	await site.php("return wp_update_post(['ID' => $args, 'post_title' => 'By a person']);", first.results.draft.id);
	expect((await agent.preview(steps)).summary.unchanged).toBeLessThan(steps.length);
});

test('Replies stay small at 100 steps of 4 KB, and the plan takes two calls', async ({ agent }) => {
	const content = paragraph('Wheel-thrown stoneware. '.repeat(165));
	const steps = pageSteps(100).map((step) => ({ ...step, arguments: { ...step.arguments, content } }));
	const bytes = (reply: Reply) => Buffer.byteLength(JSON.stringify(reply).replaceAll('/', '\\/'));

	const prepared = await agent.call('prepare-plan-step', at(await agent.create(steps)));
	const applied = await agent.call('apply-plan-step', at(prepared));
	const run = await agent.call('run-plan', at(applied));
	const read = await agent.call('get-plan', { plan_id: run.id });

	expect(run).toMatchObject({ complete: true, stopped: 'complete', next_step: null });
	expect(read.steps.filter((step: Reply) => step.result?.url)).toHaveLength(100);
	expect(Math.max(bytes(prepared), bytes(applied))).toBeLessThan(8000);
	expect(Math.max(bytes(run), bytes(read))).toBeLessThan(16000);
	const { step } = await agent.call('get-plan', { plan_id: run.id, step: 'page-99' });
	expect(JSON.parse(step.arguments).content).toBe(content);
});

test('Results that do not fit in one reply are paged', async ({ agent }) => {
	const steps = pageSteps(60).map((step) => pageStep(step.id, { slug: `${step.id}-${'long'.repeat(45)}` }));
	const first = await agent.call('run-plan', at(await agent.create(steps)));
	const rest = await agent.call('get-plan', { plan_id: first.id, results_from: first.more_results_from });
	const withResults = (reply: Reply) => reply.steps.filter((step: Reply) => step.result).map((step: Reply) => step.id);
	expect([...withResults(first), ...withResults(rest)]).toEqual(steps.map((step) => step.id));
});

test('A run stops between steps when its time is up, and the next call goes on', async ({ site, agent }) => {
	await site.plugin('budget', "add_filter('site_plans_time_budget', fn () => 0);");
	const first = await agent.call('run-plan', at(await agent.create(pageSteps(2))));
	expect(first).toMatchObject({ stopped: 'time_budget', next_step: 1, complete: false });
	expect(await agent.call('run-plan', at(first))).toMatchObject({ stopped: 'complete', complete: true });
});

test('if_version stops a step whose page was edited after it was read', async ({ site, agent }) => {
	const { version } = await agent.call('read', { kind: 'post', id: 2 });
	await site.php("return wp_update_post(['ID' => 2, 'post_content' => 'By a person']);");
	const stale = await agent.create([edit('save', { id: 2, title: 'By the agent', if_version: version })]);
	expect(stale.preview.steps[0].conflict).toContain('if_version');
	const stopped = await agent.call('run-plan', at(stale));
	expect(stopped).toMatchObject({ stopped: 'conflict', steps: [{ status: 'conflict' }] });
	expect((await agent.call('prepare-plan-step', at(stopped))).steps[0].status).toBe('conflict');

	const now = await agent.call('read', { kind: 'post', id: 2 });
	expect(now.state).toMatchObject({ title: 'Sample Page', content: 'By a person' });
	await agent.run([edit('save', { id: 2, title: 'By the agent', if_version: now.version })]);
	expect((await agent.call('read', { kind: 'post', id: 2 })).state.title).toBe('By the agent');
});

test('What another plugin alters on the way in is reported', async ({ site, agent }) => {
	await site.plugin('alter', "add_filter('wp_insert_post_data', fn ($post) => ['post_title' => 'Altered'] + $post);");
	const { steps } = await agent.run([pageStep('about')]);
	expect(steps[0]).toMatchObject({ differences: [{ field: 'title', before: 'about', after: 'Altered' }] });
});

test.describe('With a persistent object cache', () => {
	test.use({ siteOptions: { redis: true } });

	test('An edit is caught though the cache holds the old page', async ({ site, agent }) => {
		const journal = await agent.create([edit('save', { id: 2, title: 'By the agent' })]);
		await site.php('return get_post(2)->ID;');
		await site.sql("UPDATE wp_posts SET post_content = 'Behind the cache' WHERE ID = 2");
		expect(await site.php('return get_post(2)->post_content;')).not.toBe('Behind the cache');

		const stopped = await agent.call('run-plan', at(journal));
		expect(stopped.stopped).toBe('conflict');
		await agent.call('run-plan', at(await agent.call('prepare-plan-step', at(stopped))));
		expect(await site.sql('SELECT post_title, post_content FROM wp_posts WHERE ID = 2')).toEqual([
			{ post_title: 'By the agent', post_content: 'Behind the cache' },
		]);
	});
});
