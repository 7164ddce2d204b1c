import fs from 'node:fs';
import { expect, type Site, test, type User } from '../support';
import { send } from './http';

const ROUTE = '/wp-json/site-plans/v1/admin/';

/** The headers that wp-admin sends for this user. */
function session(site: Site, user: User): Promise<Record<string, string | undefined>> {
	return site
		.php(
			`$_COOKIE[LOGGED_IN_COOKIE] = wp_generate_auth_cookie($args, time() + 600, 'logged_in');
			wp_set_current_user($args);
			return ['Cookie' => LOGGED_IN_COOKIE . '=' . rawurlencode($_COOKIE[LOGGED_IN_COOKIE]), 'X-WP-Nonce' => wp_create_nonce('wp_rest')];`,
			user.id,
		)
		.then((headers) => ({ ...headers, Authorization: undefined }));
}

test('An administrator in wp-admin calls abilities and admin actions, and gets errors by code', async ({ site }) => {
	const headers = await session(site, site.admin);
	const call = (name: string, input: unknown) => send(site, input, { path: ROUTE + name, headers });
	expect((await call('list-plans', {})).status).toBe(200);

	const catalogue = (await call('catalogue', {})).json;
	const built = JSON.parse(fs.readFileSync('.cache/catalog.json', 'utf8'));
	const asBuilt = catalogue.abilities.map((entry: Record<string, string>) => ({
		name: entry.name,
		input: JSON.parse(entry.input_schema),
	}));
	expect(built.abilities).toMatchObject(asBuilt);
	expect(catalogue.operations.map(({ name }: { name: string }) => name)).toContain('save_content');

	expect(await call('get-plan', { plan: 'a' })).toMatchObject({ status: 400, json: { code: 'invalid_input' } });
	expect(await call('list-plans', '{')).toMatchObject({ status: 400, json: { code: 'invalid_input' } });
	expect(await call('nothing', {})).toMatchObject({ status: 404, json: { code: 'not_found' } });
});

test('Nobody else reaches the admin route, and no admin action is a tool', async ({ site, agent }) => {
	const admin = await session(site, site.admin);
	const others = [
		{}, // The administrator's application password.
		{ 'X-WP-Nonce': admin['X-WP-Nonce'] },
		{ Authorization: undefined },
		{ ...admin, 'X-WP-Nonce': undefined },
		await session(site, await site.createUser('editor')),
	];
	for (const headers of others) {
		expect((await send(site, {}, { path: `${ROUTE}catalogue`, headers })).status).toBe(403);
	}
	expect((await send(site, {}, { path: `${ROUTE}catalogue`, headers: admin })).status).toBe(200);
	await expect(agent.call('catalogue')).rejects.toThrow(/Unknown tool|not found/);
});
