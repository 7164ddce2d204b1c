import { expect, test } from '../support';
import { bearer, OWN, ping } from './helpers';

test('WP-CLI creates, lists and revokes a connection', async ({ site }) => {
	const connection = (...args: string[]) => site.wp(['site-plans', 'connection', ...args]);
	const editor = await site.createUser('editor');

	const created = await connection(
		'create',
		'My agent',
		`--user=${editor.login}`,
		'--scopes=content, read',
		'--porcelain',
	);
	expect(created).toMatchObject({ code: 0, stdout: expect.stringMatching(/^siteplans_\w+\n$/) });
	const headers = bearer(created.stdout.trim());
	expect((await ping(site.url + OWN, headers)).status).toBe(200);

	expect(JSON.parse((await connection('list', '--format=json')).stdout)).toMatchObject([
		{ name: 'My agent', user: editor.login, scopes: 'read,content', status: 'active' },
		{ user: 'admin', status: 'unconfined' },
	]);

	expect(await connection('revoke', 'My agent')).toMatchObject({ code: 0 });
	expect((await ping(site.url + OWN, headers)).status).toBe(401);
	expect(await connection('revoke', 'My agent')).toMatchObject({
		code: 1,
		stderr: expect.stringContaining('not_found'),
	});
});

test('WP-CLI refuses a connection without a user, or with an unknown scope', async ({ site }) => {
	const create = ['site-plans', 'connection', 'create', 'Agent', '--porcelain'];
	expect(await site.wp(create)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('--user=LOGIN') });
	expect(await site.wp([...create, '--user=admin', '--scopes=read,contnt'])).toMatchObject({
		code: 1,
		stdout: '',
		stderr: expect.stringContaining('"content"'),
	});
	expect(await site.sql('SELECT id FROM wp_site_plans_connections')).toEqual([]);
});
