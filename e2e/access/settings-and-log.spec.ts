import { expect, test } from '../support';
import { adminOf } from './helpers';

test('Settings start safe, change one at a time, and limits rise tenfold at most', async ({ site }) => {
	const admin = await adminOf(site);
	const limits = {
		steps: 100,
		document_bytes: 524288,
		journal_bytes: 4194304,
		unfinished_journals: 20,
		writes_per_minute: 600,
	};
	const defaults = await admin('get-settings');
	expect(defaults).toMatchObject({ paused: false, ask_before: 'critical', import_hosts: [], limits });

	for (const [name, value] of Object.entries(limits)) {
		await expect(admin('save-settings', { paused: true, limits: { [name]: value * 10 + 1 } })).rejects.toThrow(
			`invalid_input: limits.${name}`,
		);
	}
	await expect(admin('save-settings', { import_hosts: ['not a host'] })).rejects.toThrow(
		/^invalid_input: import_hosts/,
	);
	await expect(admin('save-settings', { pause: true })).rejects.toThrow(/Did you mean "paused"/);
	expect(await admin('get-settings')).toEqual(defaults);

	await admin('save-settings', { limits: { steps: 1000 }, gates: { design: false } });
	await admin('save-settings', {
		import_hosts: ['https://Images.Example.com/a.png', 'images.example.com', '', '*.example.org'],
	});
	expect(await admin('get-settings')).toEqual({
		...defaults,
		limits: { ...limits, steps: 1000 },
		gates: { ...defaults.gates, design: false },
		import_hosts: ['images.example.com', '*.example.org'],
	});
	expect((await admin('list-activity', { search: 'limits.steps' })).entries).toMatchObject([
		{
			action: 'save-settings',
			user_login: 'admin',
			connection: 'wp-admin',
			detail: 'gates.design: true to false; limits.steps: 100 to 1000',
		},
	]);
	expect(await site.php("return isset(wp_load_alloptions()['site_plans_settings']);")).toBe(false);
});

test('The activity log names who was refused what, and is paged and filtered', async ({ site, connect }) => {
	const admin = await adminOf(site);
	const { token, connection } = await admin('create-connection', { name: 'Reader', scopes: ['read'] });
	const agent = await connect({ token });
	for (const planId of ['a', 'b', 'c']) {
		await agent.refusal('get-plan', { plan_id: planId });
	}

	const first = await admin('list-activity', { outcome: 'refused', connection: connection.id, limit: 2 });
	expect(first.entries).toMatchObject([
		{
			plan_id: 'c',
			action: 'get-plan',
			connection_name: 'Reader',
			user_login: 'admin',
			detail: expect.stringMatching(/^forbidden/),
		},
		{ plan_id: 'b' },
	]);
	expect(await admin('list-activity', { outcome: 'refused', limit: 2, before: first.next })).toMatchObject({
		entries: [{ plan_id: 'a' }],
		next: null,
	});
	expect((await admin('list-activity', { outcome: 'done', user_id: 1 })).entries).toMatchObject([
		{ action: 'create-connection' },
	]);
	expect((await admin('list-activity', { search: '%' })).entries).toEqual([]);
});

test('A flood of refusals neither fills the log nor hides other entries, and old entries go', async ({ site }) => {
	const admin = await adminOf(site);
	await site.php(
		`$log = fn($connection, $outcome) => SitePlans\\Access\\Activity::logActivity(
			['userId' => 1, 'connection' => $connection, 'name' => $connection, 'scopes' => [], 'isPerson' => false],
			['action' => 'run-plan', 'outcome' => $outcome, 'planId' => null, 'detail' => str_repeat('🥐', 5000)]
		);
		for ($count = 0; $count < 130; $count++) { $log('flood', 'refused'); }
		$log('flood', 'done');
		$log('quiet', 'refused');`,
	);
	const entries = async () => (await admin('list-activity', { limit: 200 })).entries;
	const flooded = await entries();
	expect(flooded).toHaveLength(102);
	expect(flooded.slice(0, 3)).toMatchObject([
		{ connection: 'quiet', detail: '🥐'.repeat(1000) },
		{ outcome: 'done' },
		{ detail: expect.stringContaining('not recorded') },
	]);

	await site.sql('UPDATE wp_site_plans_activity SET created_at = created_at - 15 * 86400');
	expect(await entries()).toMatchObject([{ outcome: 'done' }]);
	await site.sql('UPDATE wp_site_plans_activity SET created_at = created_at - 76 * 86400');
	expect(await entries()).toEqual([]);
});
