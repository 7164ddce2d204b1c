import { readFileSync } from 'node:fs';
import { adminOf } from '../access/helpers';
import { changeSettings, newPages, pageStep, pageSteps, paragraph, stallSave } from '../journal/helpers';
import { at, planOf } from '../support';
import { expect, test } from './screen';

test('A plan shows its steps, what they depend on and each changed word, and its progress moves while an agent works', async ({
	site,
	agent,
	page,
	admin,
}) => {
	await admin.open({ view: 'plans' });
	await admin.shows('No plans yet');
	await admin.audit('plans-empty');
	await agent.run([pageStep('link', { content: paragraph('<a href="/old">Old</a>') })]);
	const long = Array.from({ length: 30 }, (_, index) => paragraph(`Paragraph ${index} stays.`)).join('\n');
	await agent.run([pageStep('about', { content: `${long}\n${paragraph('We open on Monday at nine.')}` })]);
	const plan = await agent.create([
		pageStep('about', { edits: [{ find: 'on Monday', replace: 'every single Tuesday' }] }),
		pageStep('team', { parent: { $ref: 'about.id' } }),
		pageStep('jobs', { content: '<!-- wp:acme/missing /-->' }),
		pageStep('link', { content: paragraph('<a href="/elsewhere">New</a>') }),
	]);

	await page.reload();
	const progress = admin.root.getByRole('progressbar').first();
	await expect(progress).toHaveAttribute('value', '0');
	const stall = await stallSave(site, 'jobs');
	const running = agent.call('run-plan', at(plan));
	await stall.reached();
	await expect(progress).toHaveAttribute('value', '2');
	await admin.shows('In progress');
	await admin.audit('plans');
	stall.release();
	await running;
	await expect(progress).toHaveAttribute('value', '4');

	await admin.root.locator(`a[href*="${plan.id}"]`).click();
	await expect(admin.root.getByRole('heading', { level: 2 })).toBeFocused();
	await expect(admin.step('page "team"').getByRole('link', { name: 'View' })).toHaveAttribute(
		'href',
		`${site.url}/about/team/`,
	);
	await expect(admin.step('page "jobs"').locator('.sp-warning')).toContainText('acme/missing');
	await admin.step('page "team"').getByRole('link', { name: 'step 1' }).click();
	const about = admin.step('Change page "about"');
	await expect(about.locator('del')).toHaveText(['on Monday']);
	await expect(about.locator('ins')).toHaveText(['every single Tuesday']);
	await expect(about).not.toContainText('Paragraph 3 stays');
	await admin.audit('plan');
	await admin.button('Show all text').click();
	await expect(about).toContainText('Paragraph 3 stays');
	await expect(about).not.toContainText('<p>');
	await admin.button('Show the code').click();
	await expect(about).toContainText('<p>Paragraph 3 stays');
	await admin.button('4 Change page "link"').click();
	await expect(admin.step('page "link"').locator('ins'), 'Changed markup is never hidden').toHaveText([
		'elsewhere',
		'New',
	]);
	await page.goBack();
	await page.goBack();
	await expect(admin.link('Add a plan')).toBeVisible();
});

for (const [hook, choice] of [
	['wp_insert_post_data', 'Do it again when I resume'],
	['wp_after_insert_post', 'Count it as done'],
]) {
	test(`An administrator finishes a plan whose agent crashed at ${hook} and left`, async ({ site, agent, admin }) => {
		const plan = await agent.create([pageStep('one'), pageStep('two'), pageStep('three')]);
		await site.plugin(
			'killer',
			`add_filter('${hook}', fn ($value) => did_action('save_post_page') === ${hook === 'wp_insert_post_data' ? 1 : 2} ? posix_kill(getmypid(), 9) : $value);`,
		);
		await expect(agent.call('run-plan', at(plan))).rejects.toThrow();
		await site.removePlugin('killer');

		await admin.open({ view: 'plans', id: plan.id });
		await admin.shows('Step 2 did not finish');
		await admin.shows(/Page "two": (Not saved|Saved as planned)/);
		await expect(admin.button('Resume')).toHaveCount(0);
		await admin.audit(`recovery-${hook}`);
		await admin.button(choice).click();
		await admin.button('Resume').click();
		await admin.shows('3 of 3 steps');
		expect(await newPages(site)).toEqual(['one', 'two', 'three']);
	});
}

test('A step that meets someone’s edit stops, shows what it would overwrite, and goes on only when told', async ({
	site,
	agent,
	admin,
}) => {
	const plan = await agent.create([pageStep('sample-page', { title: 'Planned' })]);
	await site.php("wp_update_post(['ID' => 2, 'post_title' => 'Edited']);");
	await admin.open({ view: 'plans', id: plan.id });
	await admin.button('Run plan').click();
	await admin.shows('Step 1 stopped, because the site has changed');
	await expect(admin.root.locator('.sp-repair del')).toHaveText('Edited');
	await expect(admin.root).not.toContainText('prepare-plan-step');
	await admin.audit('conflict');
	expect(await site.php('return get_the_title(2);')).toBe('Edited');

	await admin.button('Apply it when I resume').click();
	await admin.button('Run plan').click();
	await admin.shows('1 of 1 step');
	expect(await site.php('return get_the_title(2);')).toBe('Planned');
});

test('An undo is previewed, leaves a later edit alone, and asks before it removes anything', async ({
	site,
	agent,
	admin,
}) => {
	const plan = await agent.run([pageStep('kept'), pageStep('gone')]);
	await site.php("wp_update_post(['ID' => $args, 'post_title' => 'Mine now']);", plan.results.kept.id);
	await admin.open({ view: 'plans', id: plan.id, part: 'check' });
	await admin.shows('1 item is no longer as the plan left it.');
	await expect(admin.root.locator('ins')).toHaveText('Mine now');
	await admin.audit('check');

	await admin.link('Undo…').click();
	await admin.shows('has been edited since');
	await expect(admin.button('Undo these steps')).toBeDisabled();
	await admin.button('Delete page "gone"').click();
	await admin.shows('What is removed');
	await admin.audit('undo');
	await admin.root.getByLabel('Leave step “kept” as it is').click();
	await admin.button('Undo these steps').click();
	await expect(admin.dialog).toContainText('1 to delete');
	expect(await newPages(site)).toEqual(['kept', 'gone']);
	await admin.button('Yes, undo it').click();
	await expect(admin.step('page "gone"')).toContainText('Undone');
	expect(await newPages(site)).toEqual(['kept']);
});

test('A pasted plan is previewed and its critical step confirmed, and a faulty one is explained', async ({
	site,
	page,
	admin,
}) => {
	await admin.open({ view: 'plans', part: 'add' });
	const paste = async (text: string) => {
		await page.getByLabel('Paste the plan').fill(text);
		await admin.button('Preview').click();
	};
	await paste('{"version": 1, "steps": [');
	await admin.shows('This plan cannot run');
	await paste(JSON.stringify(planOf([{ id: 'a', tool: 'save_contnet', arguments: {} }])));
	await admin.shows('Did you mean "save_content"?');
	await expect(admin.button('Run plan')).toHaveCount(0);
	await admin.audit('add-faulty');

	await paste(
		JSON.stringify(
			planOf([pageStep('new'), { id: 'old', tool: 'delete_content', arguments: { id: 1, permanent: true } }]),
		),
	);
	await admin.button('2 Delete post "Hello world!"').click();
	await admin.shows('Welcome to WordPress');
	await admin.audit('add');
	await admin.button('Run plan').click();
	await expect(admin.dialog).toContainText('Critical');
	await admin.audit('confirm');
	await page.keyboard.press('Escape');
	await expect(admin.button('Run plan')).toBeEnabled();
	expect((await (await adminOf(site))('list-proposals')).proposals).toEqual([]);
	expect(await newPages(site)).toEqual([]);

	await admin.button('Run plan').click();
	await admin.button('Yes, run it').click();
	await admin.shows('2 of 2 steps');
	expect(await site.php('return get_post_status(1);')).toBe(false);
	expect(await newPages(site)).toEqual(['new']);
});

test('A plan is downloaded, handed over, discarded, and uploaded again', async ({
	site,
	agent,
	connect,
	page,
	admin,
}) => {
	const steps = [pageStep('one'), pageStep('two', { parent: { $ref: 'one.id' } })];
	const plan = await agent.create(steps);
	const heir = await connect({ token: (await (await adminOf(site))('create-connection', { name: 'Heir' })).token });
	await admin.open({ view: 'plans', id: plan.id });
	const downloading = page.waitForEvent('download');
	await admin.button('Download').click();
	const file = await (await downloading).path();
	expect(JSON.parse(readFileSync(file, 'utf8')).steps).toEqual(steps);

	await admin.button('Hand over…').click();
	await admin.dialog.getByLabel('Heir (as admin)').check();
	await admin.audit('hand-over');
	await admin.button('Hand over').click();
	await admin.shows('Heir (as admin)');
	expect((await heir.call('get-plan', { plan_id: plan.id })).status).toBe('ready');
	expect(await agent.refusal('get-plan', { plan_id: plan.id })).toContain('not_found');

	await admin.button('Discard…').click();
	await admin.button('Discard').click();
	await admin.shows('No plans yet');

	await admin.link('Add a plan').click();
	await admin.root.locator('input[type=file]').setInputFiles(file);
	await admin.shows('2 to create');
	await admin.button('Save for later').click();
	await admin.shows('Not started');
	expect(await newPages(site)).toEqual([]);
});

test('A plan of 1,000 steps opens without its contents, and a rewritten page of 400 KB is compared', async ({
	site,
	agent,
	page,
	admin,
}) => {
	await changeSettings(site, { limits: { steps: 1000, document_bytes: 2_000_000 } });
	const text = (seed: number) =>
		Array.from({ length: 4000 }, (_, line) =>
			paragraph(Array.from({ length: 9 }, (__, word) => `w${(line * seed + word * seed * 7) % 9973}`).join(' ')),
		).join('\n');
	await site.php("wp_update_post(['ID' => 2, 'post_content' => $args]);", text(3));
	const steps = pageSteps(999).map((step) => ({
		...step,
		arguments: { ...step.arguments, content: paragraph('Secret recipe') },
	}));
	const plan = await agent.create([pageStep('sample-page', { content: text(11) }), ...steps]);

	const replies: Promise<string>[] = [];
	page.on('response', (response) => response.url().includes('/site-plans/v1/') && replies.push(response.text()));
	await admin.open({ view: 'plans', id: plan.id, paged: '20' });
	await admin.shows('Create page "page-998"');
	await admin.shows('Page 20 of 20');
	const loaded = (await Promise.all(replies)).join('');
	expect(loaded).not.toContain('Secret recipe');
	expect(loaded.length).toBeLessThan(30_000);
	page.removeAllListeners('response');

	await admin.open({ view: 'plans', id: plan.id, step: '1' });
	await expect(admin.root.locator('ins').last()).toContainText(text(11).slice(-60, -30));
});
