import { adminOf, basic, bearer, post } from '../access/helpers';
import { changeSettings } from '../journal/helpers';
import { at, expect, type Reply, Refusal, test } from '../support';
import { PURGE, decide, passTime, statusOfPost, step, tokenOf } from './helpers';

const BAD_TOKEN = /^invalid_or_expired_token: /;

test(
	'A proposal changes nothing, and its token trashes the post once',
	{ tag: '@transport' },
	async ({ site, agent }) => {
		const before = await site.checksum();
		const proposal = await agent.call('propose-delete-post', { post_id: 2, permanent: 'false' });
		expect(proposal).toMatchObject({ post_id: 2, title: 'Sample Page', status: 'publish', risk: 'destructive' });
		expect(proposal.effect).toBe('Moves the page "Sample Page" to the trash.');
		expect(proposal.approval_url).toBeUndefined();
		expect(await site.checksum()).toEqual(before);
		expect(JSON.stringify(await site.sql('SELECT * FROM wp_site_plans_proposals'))).not.toContain(
			proposal.confirmation_token,
		);

		await agent.reconnect();
		await agent.run([step('clear_site_cache', {})]);
		const done = await agent.call('confirm-delete-post', tokenOf(proposal));
		expect(done).toMatchObject({ deleted: true, post_id: 2 });
		expect(await statusOfPost(site)).toBe('trash');

		await agent.call('undo-plan', at(await agent.call('get-plan', { plan_id: done.plan_id })));
		expect(await agent.refusal('confirm-delete-post', tokenOf(proposal))).toMatch(BAD_TOKEN);
		expect(await statusOfPost(site)).toBe('publish');
	},
);

test('A token works only for its own user, connection and action', async ({ site, agent, connect }) => {
	const otherUser = await connect({ user: await site.createUser('administrator') });
	const otherConnection = await connect({ user: site.admin });
	const token = tokenOf(await agent.call('propose-delete-post', { post_id: 2 }));
	const before = await site.checksum();

	expect(await agent.refusal('confirm-delete-post', { confirmation_token: `spc_${'0'.repeat(48)}` })).toMatch(
		BAD_TOKEN,
	);
	expect(await otherUser.refusal('confirm-delete-post', token)).toMatch(BAD_TOKEN);
	expect(await otherConnection.refusal('confirm-delete-post', token)).toMatch(BAD_TOKEN);
	for (const action of ['delete-user', 'change-setting', 'plan']) {
		expect(await agent.refusal(`confirm-${action}`, token)).toMatch(BAD_TOKEN);
	}
	expect(await site.checksum()).toEqual(before);
	expect(await agent.call('confirm-delete-post', token)).toMatchObject({ deleted: true });
});

test('A token lasts five minutes, and not past an edit of its target', async ({ site, agent }) => {
	const propose = async () => tokenOf(await agent.call('propose-delete-post', { post_id: 2 }));
	const expired = await propose();
	await passTime(site, 301);
	expect(await agent.refusal('confirm-delete-post', expired)).toMatch(/^invalid_or_expired_token: .*expired/);

	const overtaken = await propose();
	await site.php("return wp_update_post(['ID' => 2, 'post_content' => 'Worth keeping']);");
	expect(await agent.refusal('confirm-delete-post', overtaken)).toMatch(/^invalid_or_expired_token: .*edited/);
	expect(await statusOfPost(site)).toBe('publish');

	const fresh = await propose();
	await passTime(site, 200);
	expect(await agent.call('confirm-delete-post', fresh)).toMatchObject({ deleted: true });
});

test('Of sixteen parallel confirms, one deletes', async ({ site, agent, connect }) => {
	const proposal = await agent.call('propose-delete-post', PURGE);
	await decide(site, proposal);
	const clients = await Promise.all(Array.from({ length: 16 }, () => connect()));
	const outcomes = await Promise.all(clients.map((client) => client.outcome('confirm-delete-post', tokenOf(proposal))));

	const refusals = outcomes.filter((outcome) => outcome instanceof Refusal);
	expect(refusals.filter(({ message }) => /^(invalid_or_expired_token|busy): /.test(message))).toHaveLength(15);
	expect(await site.sql('SELECT status FROM wp_site_plans_steps')).toEqual([{ status: 'completed' }]);
	expect(await statusOfPost(site)).toBe('gone');
});

test('A critical action waits for a person, whom no token or password can stand in for', async ({ site, agent }) => {
	const admin = await adminOf(site);
	const proposal = await agent.call('propose-delete-post', PURGE);
	expect(proposal.approval_url).toContain(`${site.url}/wp-admin/`);
	await passTime(site, 3600);
	expect(await agent.refusal('confirm-delete-post', tokenOf(proposal))).toMatch(/^approval_required: .*wp-admin/);

	const { stdout: token } = await site.wp([
		'site-plans',
		'connection',
		'create',
		'Agent',
		'--user=admin',
		'--porcelain',
	]);
	const { password } = await site.applicationPassword();
	for (const headers of [bearer(token.trim()), basic(site.admin, password)]) {
		const url = `${site.url}/wp-json/site-plans/v1/admin/decide-proposal`;
		expect([401, 403]).toContain((await post(url, headers, { id: proposal.approval_id, approve: true })).status);
	}
	const editor = await adminOf(site, await site.createUser('editor'));
	await expect(editor('decide-proposal', { id: proposal.approval_id, approve: true })).rejects.toThrow();
	await expect(agent.call('decide-proposal', { id: proposal.approval_id, approve: true })).rejects.toThrow();
	expect(await agent.refusal('confirm-delete-post', tokenOf(proposal))).toMatch(/^approval_required: /);
	expect(await statusOfPost(site)).toBe('publish');

	await decide(site, proposal);
	await passTime(site, 200);
	await agent.call('confirm-delete-post', tokenOf(proposal));
	expect(await statusOfPost(site)).toBe('gone');
	const log = JSON.stringify(await admin('list-activity'));
	expect(['approved', 'approval_required', 'confirm-delete-post'].filter((word) => !log.includes(word))).toEqual([]);
});

test('A rejected proposal is void, and an unanswered one is dropped after a day', async ({ site, agent }) => {
	const rejected = await agent.call('propose-delete-post', PURGE);
	await decide(site, rejected, false);
	expect(await agent.refusal('confirm-delete-post', tokenOf(rejected))).toMatch(
		/^invalid_or_expired_token: .*rejected/,
	);
	await expect(decide(site, rejected)).rejects.toThrow('not waiting');

	const unanswered = await agent.call('propose-delete-post', PURGE);
	await passTime(site, 86_000);
	expect(await agent.refusal('confirm-delete-post', tokenOf(unanswered))).toMatch(/^approval_required: /);
	await passTime(site, 401);
	await expect(decide(site, unanswered)).rejects.toThrow('expired');
	expect(await agent.refusal('confirm-delete-post', tokenOf(unanswered))).toMatch(BAD_TOKEN);
	expect(await statusOfPost(site)).toBe('publish');
});

test('"Ask a person before" decides which changes wait, also for a token already given', async ({ site, agent }) => {
	const waiting = async () => {
		const proposals: Reply[] = [
			await agent.call('propose-change-setting', { name: 'blogname', value: 'New' }),
			await agent.call('propose-delete-post', { post_id: 2 }),
			await agent.call('propose-delete-post', PURGE),
		];
		return proposals.map((proposal) => proposal.approval_url !== undefined);
	};
	const early = await agent.call('propose-delete-post', { post_id: 2 });
	const expected = { never: 0, critical: 1, destructive: 2, every: 3 };
	for (const [setting, count] of Object.entries(expected)) {
		await changeSettings(site, { ask_before: setting });
		expect(await waiting(), setting).toEqual([count > 2, count > 1, count > 0]);
	}
	expect(await agent.refusal('confirm-delete-post', tokenOf(early))).toMatch(/^approval_required: /);
	const routine = await agent.create([step('save_content', { id: 2, title: 'New' })]);
	expect(routine.needs).toBe('approval');
	expect(await agent.refusal('run-plan', at(routine))).toMatch(/^confirmation_required: /);
});

test('A setting is changed by its pair, and one that hands over control needs a person', async ({ site, agent }) => {
	const title = await agent.call('propose-change-setting', { name: 'blogname', value: 'Kiln' });
	expect(title.effect).toMatch(/^Change setting blogname from ".+" to "Kiln"\.$/);
	expect(await agent.call('confirm-change-setting', tokenOf(title))).toMatchObject({ changed: true, name: 'blogname' });
	expect(await agent.refusal('propose-change-setting', { name: 'siteurl', value: 'https://example.com' })).toMatch(
		/^invalid_input: /,
	);

	const role = await agent.call('propose-change-setting', { name: 'default_role', value: 'author' });
	expect(await agent.refusal('confirm-change-setting', tokenOf(role))).toMatch(/^approval_required: /);
	await decide(site, role);
	await agent.call('confirm-change-setting', tokenOf(role));
	expect(await site.php("return [get_option('blogname'), get_option('default_role')];")).toEqual(['Kiln', 'author']);
});

test('A user is removed only by the pair, with approval, and never the caller', async ({ site, agent }) => {
	const { id } = await site.createUser('author');
	expect((await agent.preview([step('delete_user', { user_id: id })])).problems).toMatchObject([
		{ code: 'unknown_tool' },
	]);
	expect(await agent.refusal('propose-delete-user', { user_id: 1 })).toMatch(/^(forbidden|invalid_input): /);

	const proposal = await agent.call('propose-delete-user', { user_id: id, reassign: 1 });
	expect(await agent.refusal('confirm-delete-user', tokenOf(proposal))).toMatch(/^approval_required: /);
	await decide(site, proposal);
	expect(await agent.call('confirm-delete-user', tokenOf(proposal))).toMatchObject({ deleted: true, user_id: id });
	expect(await site.php('return get_userdata($args);', id)).toBe(false);
});

test('An editor can trash a page with the pair, and an author cannot', async ({ site, connect }) => {
	const author = await connect({ user: await site.createUser('author') });
	const editor = await connect({ user: await site.createUser('editor') });
	expect(await author.refusal('propose-delete-post', { post_id: 2 })).toMatch(/^forbidden: /);
	expect(await editor.refusal('propose-delete-post', { post_id: 999 })).toMatch(/^not_found: /);
	await editor.call('confirm-delete-post', tokenOf(await editor.call('propose-delete-post', { post_id: 2 })));
	expect(await statusOfPost(site)).toBe('trash');
});

test('Where there is no trash, trashing is critical and says that it is permanent', async ({ site, agent }) => {
	await site.constants({ EMPTY_TRASH_DAYS: 0 });
	const proposal = await agent.call('propose-delete-post', { post_id: 2 });
	expect(proposal).toMatchObject({ risk: 'critical', effect: expect.stringMatching(/permanent/i) });
	expect(await agent.refusal('confirm-delete-post', tokenOf(proposal))).toMatch(/^approval_required: /);
});
