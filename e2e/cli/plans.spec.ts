import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { statusOfPost, step } from '../gates/helpers';
import { newPages, pageStep, paragraph } from '../journal/helpers';
import { at, expect, planOf, type Site, type Step, test } from '../support';

function planFile(site: Site, content: Step[] | string, title?: string): string {
	const path = join(site.contentDir, 'uploads/plan.json');
	writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(planOf(content, title), null, 2));
	return path;
}

function wp(site: Site, args: string[], input = '') {
	return site.wp(['site-plans', ...args, '--user=admin'], input);
}

async function json(site: Site, args: string[]) {
	const { stdout, stderr, code } = await wp(site, [...args, '--format=json']);
	expect(code, stderr).toBe(0);
	return JSON.parse(stdout);
}

test('preview prints a coloured diff, in which a plan’s text stays text', async ({ site }) => {
	const edits = [{ find: 'Have fun!', replace: '100%G \u001b[2J' }];
	const file = planFile(site, [pageStep('about'), step('save_content', { id: 2, edits }, 'sample')]);
	const before = await site.checksum(['plans']);
	const { code, stdout } = await wp(site, ['preview', file, '--color']);

	expect(code).toBe(0);
	expect(stdout).toContain('\u001b[32;1m+ about\u001b[0m: create page "about"');
	expect(stdout).toContain('100%G \uFFFD[2J');
	expect(stdout).toContain('1 to create, 1 to update, 0 to delete, 0 unchanged.');
	expect(await site.checksum(['plans'])).toEqual(before);
});

test('A file with a BOM, CRLF and any script gives the same result as a clean one', async ({ site }) => {
	const title = 'Crème 🥐 𠮷 مرحبا <script>';
	const clean = JSON.stringify(planOf([pageStep('about', { title })]), null, 2);
	const expected = await json(site, ['preview', planFile(site, clean)]);
	const file = planFile(site, `\uFEFF${clean.replaceAll('\n', '\r\n')}`);
	expect(await json(site, ['preview', file])).toEqual(expected);
	expect(JSON.parse((await wp(site, ['preview', '-', '--format=json'], clean)).stdout)).toEqual(expected);
	await json(site, ['run', file, '--yes']);
	expect(await newPages(site, 'post_title')).toEqual([title]);
});

test('A bad file, a bad plan and a missing user each exit with 1 and name the cause', async ({ site }) => {
	const failure = (text: string) => ({ code: 1, stderr: expect.stringContaining(text) });
	expect(await wp(site, ['run', planFile(site, '{\n"version": 1,\n}')])).toMatchObject(failure('line 3'));
	expect(await wp(site, ['preview', planFile(site, [pageStep('a', { titel: 'A' })])])).toMatchObject(
		failure('"title"'),
	);
	expect(await wp(site, ['run', 'missing.json'])).toMatchObject(failure('missing.json'));
	expect(await site.wp(['site-plans', 'run', planFile(site, [pageStep('a')])])).toMatchObject(failure('--user'));
	expect(await newPages(site)).toEqual([]);
});

test('A plan is run, listed, shown, undone and discarded', async ({ site }) => {
	const file = planFile(site, [pageStep('about', { content: paragraph('Hello') })], '=1+1');
	const run = await wp(site, ['run', file]);
	const [id] = run.stdout.match(/plan_\w+/)!;
	expect(run).toMatchObject({ code: 0, stdout: `Success: ${id} is complete.\n` });
	expect(await json(site, ['list'])).toMatchObject([{ id, title: '=1+1', status: 'complete' }]);
	expect((await wp(site, ['list', '--format=csv'])).stdout).toContain(`${id},'=1+1,complete`);
	expect((await wp(site, ['show', id])).stdout).toContain(`${site.url}/about/`);
	expect((await wp(site, ['show', id, '--step=about'])).stdout).toContain('Hello');

	expect((await wp(site, ['undo', id, '--dry-run'])).stdout).toContain('- about: delete');
	expect((await wp(site, ['undo', id], 'n\n')).code).toBe(1);
	expect(await newPages(site)).toEqual(['about']);
	expect((await wp(site, ['undo', id], 'y\n')).code).toBe(0);
	expect(await newPages(site)).toEqual([]);
	expect(await wp(site, ['discard', id])).toMatchObject({ code: 0 });
});

test('A critical plan asks at the terminal, where only a yes approves it', async ({ site }) => {
	const file = planFile(site, [step('delete_content', { id: 2, permanent: true })]);
	for (const answer of ['n\n', '']) {
		const refused = await wp(site, ['run', file], answer);
		expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('Go ahead? [y/n]') });
	}
	expect(await statusOfPost(site)).toBe('publish');
	expect(await json(site, ['list'])).toEqual([]);
	expect((await wp(site, ['run', file], 'y\n')).code).toBe(0);
	expect(await statusOfPost(site)).toBe('gone');
});

test('resume finishes the plan of an agent that crashed, and goes over an edit only when told to', async ({
	site,
	agent,
}) => {
	const journal = await agent.create([pageStep('one'), step('save_content', { id: 2, title: 'By the plan' })]);
	await site.plugin('fault', "add_action('save_post_page', fn () => posix_kill(getmypid(), 9));");
	await agent.call('run-plan', at(journal)).catch(() => {});
	await site.removePlugin('fault');
	await site.php("return wp_update_post(['ID' => 2, 'post_title' => 'By a person']);");

	const stopped = await wp(site, ['resume', journal.id, '--yes']);
	expect(stopped).toMatchObject({
		code: 1,
		stdout: expect.stringContaining('is applied'),
		stderr: expect.stringContaining('conflict'),
	});
	expect((await wp(site, ['resume', journal.id, '--yes'])).stderr).toContain('--resolution=retry');
	expect(await site.php('return get_the_title(2);')).toBe('By a person');

	expect(await json(site, ['resume', journal.id, '--resolution=retry'])).toMatchObject({ complete: true });
	expect(await site.php('return get_the_title(2);')).toBe('By the plan');
	expect(await newPages(site)).toEqual(['one']);
});

test('An undo that stops says how to go on with the same steps skipped', async ({ site, agent }) => {
	const { id, results } = await agent.run([pageStep('kept'), pageStep('edited'), pageStep('gone')]);
	await site.php("return wp_update_post(['ID' => $args, 'post_title' => 'Mine']);", results.edited.id);
	const stopped = await wp(site, ['undo', id, '--skip=kept', '--yes']);
	expect(stopped).toMatchObject({ code: 1, stderr: expect.stringContaining(`undo ${id} --skip=kept\n`) });
	expect((await wp(site, ['undo', id, '--skip=kept,edited', '--yes'])).code).toBe(0);
	expect(await newPages(site)).toEqual(['kept', 'edited']);
});

test('A run goes on in a new process after a step that needs one', async ({ site }) => {
	await site.plugin('books', "add_action('init', fn() => register_post_type('book', ['public' => true]));");
	await site.php("update_option('permalink_structure', '');");
	const permalinks = step('update_settings', { values: { permalink_structure: '/blog/%postname%/' } });
	const file = planFile(site, [permalinks, pageStep('news', { post_type: 'book' })]);
	const { steps } = await json(site, ['run', file, '--yes']);
	expect(steps[1].result.url).toBe(`${site.url}/blog/book/news/`);
	expect(await site.sql("SELECT id FROM wp_site_plans_activity WHERE action_name = 'run-plan'")).toHaveLength(2);
});

test('At a terminal, a run shows a progress bar', async ({ site }) => {
	const file = planFile(site, [pageStep('one'), pageStep('two')]);
	const { command, args } = site.wpCommand(['site-plans', 'run', file, '--user=admin']);
	// WP-CLI takes this variable's word for whether its output is piped.
	const { stdout } = await promisify(execFile)(command, args, { env: { ...process.env, SHELL_PIPE: '0' } });
	expect(stdout).toMatch(/Applying\s+100%/);
});

test('Without mbstring the plugin stays off, and WordPress goes on working', async ({ site }) => {
	const { command, args } = site.wpCommand(['site-plans', 'list', '--user=admin']);
	const run = (...options: string[]) => promisify(execFile)(command, [...options, ...args]);
	await run();
	await expect(run('-d', 'disable_functions=mb_strcut')).rejects.toThrow("'site-plans' is not a registered wp command");
});
