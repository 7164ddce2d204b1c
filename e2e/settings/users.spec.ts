import { adminOf } from '../access/helpers';
import { changeSettings } from '../journal/helpers';
import { expect, test, type Agent, type Site } from '../support';
import { problemsOf } from './helpers';

const writePost = (site: Site, author: number) =>
	site.php<number>(
		"return wp_insert_post(['post_title' => 'Theirs', 'post_status' => 'publish', 'post_author' => $args]);",
		author,
	);

async function remove(agent: Agent, input: object) {
	const { confirmation_token, effect } = await agent.call('propose-delete-user', input);
	await agent.call('confirm-delete-user', { confirmation_token });
	return effect;
}

test("A user's content passes to the heir, or goes with them, as the proposal says", async ({ site, agent }) => {
	await changeSettings(site, { ask_before: 'never' });
	const [first, second] = [await site.createUser('author'), await site.createUser('author')];
	const post = await writePost(site, first.id);
	const postRow = async () => (await site.sql('SELECT post_author, post_status FROM wp_posts WHERE ID = ?', [post]))[0];

	expect(await remove(agent, { user_id: first.id, reassign: second.id })).toContain(
		`(1 item) passes to "${second.login}"`,
	);
	expect(await postRow()).toEqual({ post_author: String(second.id), post_status: 'publish' });
	expect(await remove(agent, { user_id: second.id })).toContain('(1 item) goes too');
	expect((await postRow()).post_status).toBe('trash');
	expect(await site.sql('SELECT ID FROM wp_users')).toEqual([{ ID: '1' }]);
});

test('No plan removes a user, and no proposal the caller or the last administrator', async ({
	site,
	agent,
	connect,
}) => {
	const manager = await site.createUser('editor');
	await site.php(
		"foreach (['delete_users', 'list_users', 'manage_options'] as $name) { get_userdata($args)->add_cap($name); }",
		manager.id,
	);
	const asManager = await connect({ user: manager });
	const before = await site.checksum();

	expect(await problemsOf(agent, [{ id: 'user', tool: 'delete_user', arguments: { user_id: manager.id } }])).toContain(
		'unknown_tool',
	);
	expect(await agent.refusal('propose-delete-user', { user_id: 1 })).toMatch(/^forbidden: .*its own user/);
	expect(await asManager.refusal('propose-delete-user', { user_id: 1 })).toMatch(/^forbidden: .*last administrator/);
	expect(await agent.refusal('propose-delete-user', { user_id: 99 })).toMatch(/^not_found/);
	for (const reassign of [manager.id, 99]) {
		expect(await agent.refusal('propose-delete-user', { user_id: manager.id, reassign })).toMatch(
			/^invalid_input: .*another user/,
		);
	}
	expect(await site.checksum()).toEqual(before);

	await site.createUser('administrator');
	expect((await asManager.call('propose-delete-user', { user_id: 1 })).approval_url).toContain('wp-admin');
});

test('A token does not cover content that the user wrote after the proposal', async ({ site, agent }) => {
	await changeSettings(site, { ask_before: 'never' });
	const author = await site.createUser('author');
	const { confirmation_token } = await agent.call('propose-delete-user', { user_id: author.id });
	await writePost(site, author.id);
	const before = await site.checksum();
	expect(await agent.refusal('confirm-delete-user', { confirmation_token })).toMatch(
		/^(invalid_or_expired_token|conflict)/,
	);
	expect(await site.checksum()).toEqual(before);
});

test('Deleting content with its author needs the content scope too', async ({ site, connect }) => {
	const { token } = await (await adminOf(site))('create-connection', { name: 'Settings', scopes: ['settings'] });
	const agent = await connect({ token });
	const author = await site.createUser('author');
	await writePost(site, author.id);
	expect(await agent.refusal('propose-delete-user', { user_id: author.id })).toMatch(/^forbidden: .*"content" scope/);
	await agent.call('propose-delete-user', { user_id: author.id, reassign: 1 });
});

test.describe('On multisite', () => {
	test.use({ siteOptions: { multisite: true } });

	test("A site's administrator removes a user from that site only, and the content stays", async ({
		site,
		connect,
	}) => {
		await changeSettings(site, { ask_before: 'never' });
		const agent = await connect({ user: await site.createUser('administrator') });
		const author = await site.createUser('author');
		const post = await writePost(site, author.id);
		expect(JSON.stringify(await agent.call('find', { kind: 'user', search: 'author' }))).toContain(author.login);

		expect(await remove(agent, { user_id: author.id })).toContain('from this site');
		expect(
			await site.php(
				'return [(bool) get_userdata($args[0]), is_user_member_of_blog($args[0]), get_post_status($args[1])];',
				[author.id, post],
			),
		).toEqual([true, false, 'publish']);
		expect(await agent.refusal('read', { kind: 'user', id: author.id })).toMatch(/^not_found/);
	});
});
