import { readFileSync } from 'node:fs';
import { newPages, pageStep } from '../journal/helpers';
import { at, expect, Refusal, test, type Reply } from '../support';
import { adminOf, onSave, type Admin } from './helpers';

const ALL = ['read', 'plans', 'content'];

interface Withdrawal {
	take: (admin: Admin, id: string) => Promise<unknown>;
	giveBack: (admin: Admin, id: string) => Promise<unknown>;
	reason: RegExp;
}

const withdrawals: Record<string, Withdrawal> = {
	'a scope': {
		take: (admin, id) => admin('narrow-connection', { id, scopes: ['read', 'plans'] }),
		giveBack: (admin, id) => admin('narrow-connection', { id, scopes: ALL }),
		reason: /forbidden.*"content" scope/,
	},
	'a write gate': {
		take: (admin) => admin('save-settings', { gates: { content: false } }),
		giveBack: (admin) => admin('save-settings', { gates: { content: true } }),
		reason: /forbidden.*write gate for "content"/,
	},
	'the pause switch': {
		take: (admin) => admin('save-settings', { paused: true }),
		giveBack: (admin) => admin('save-settings', { paused: false }),
		reason: /forbidden.*paused/,
	},
};

for (const [what, { take, giveBack, reason }] of Object.entries(withdrawals)) {
	test(`A prepared step and its dry run are stopped by ${what}, and go on afterwards`, async ({ site, connect }) => {
		const admin = await adminOf(site);
		const { token, connection } = await admin('create-connection', { name: 'Agent', scopes: ALL });
		const agent = await connect({ token });
		const prepared = await agent.call('prepare-plan-step', at(await agent.create([pageStep('one')])));

		await take(admin, connection.id);
		const before = await site.checksum(['plans', 'steps']);
		expect(await agent.refusal('apply-plan-step', { ...at(prepared), dry_run: true })).toMatch(reason);
		expect(await agent.refusal('apply-plan-step', at(prepared))).toMatch(reason);
		expect(await agent.refusal('run-plan', at(prepared))).toMatch(reason);
		await agent.call('get-plan', { plan_id: prepared.id });
		expect(await site.checksum(['plans', 'steps'])).toEqual(before);

		await giveBack(admin, connection.id);
		await agent.call('apply-plan-step', at(prepared));
		expect(await newPages(site)).toEqual(['one']);
	});
}

const settingsRow = (json: string) =>
	`INSERT INTO wp_options (option_name, option_value, autoload) VALUES ('site_plans_settings', '${json}', 'off')`;
const withoutCapability = (name: string) =>
	`UPDATE wp_options SET option_value = REPLACE(option_value, '"${name}";b:1', '"${name}";b:0') WHERE option_name = 'wp_user_roles'`;

/** Straight in the database, where another request's change would be, out of sight of the running one's caches. */
const midRun: Record<string, string> = {
	'a scope is taken away': "UPDATE wp_site_plans_connections SET scopes = 'read,plans'",
	'the plans scope is taken away': "UPDATE wp_site_plans_connections SET scopes = 'read,content'",
	'the token is revoked': 'UPDATE wp_site_plans_connections SET revoked_at = 1',
	'the token expires': 'UPDATE wp_site_plans_connections SET expires_at = 1',
	'a write gate closes': settingsRow('{"gates":{"content":false}}'),
	'the site is paused': settingsRow('{"paused":true}'),
	'the user becomes an editor': `UPDATE wp_usermeta SET meta_value = 'a:1:{s:6:"editor";b:1;}' WHERE meta_key = 'wp_capabilities'`,
	'the role loses a capability': withoutCapability('publish_pages'),
};

for (const [event, query] of Object.entries(midRun)) {
	test(`One run stops before its next step when ${event}`, async ({ site, connect }) => {
		const { token } = await (await adminOf(site))('create-connection', { name: 'Agent', scopes: ALL });
		const agent = await connect({ token });
		await onSave(site, 'two', `$wpdb->query(base64_decode('${btoa(query)}'));`);
		const outcome = await agent.outcome(
			'run-plan',
			at(await agent.create(['one', 'two', 'three'].map((slug) => pageStep(slug)))),
		);
		expect(outcome instanceof Refusal ? outcome.message : JSON.stringify(outcome)).toContain('forbidden');
		expect(await newPages(site)).toEqual(['one', 'two']);
		const steps = await site.sql('SELECT status FROM wp_site_plans_steps ORDER BY ordinal');
		expect(steps.map(({ status }) => status)).toEqual(['completed', 'completed', 'pending']);
	});
}

test('One run stops before its next step when its application password is deleted', async ({ site, agent }) => {
	await onSave(site, 'one', `$wpdb->query("DELETE FROM wp_usermeta WHERE meta_key = '_application_passwords'");`);
	await agent.outcome('run-plan', at(await agent.create(['one', 'two'].map((slug) => pageStep(slug)))));
	expect(await newPages(site)).toEqual(['one']);
});

/** These also change the caches of the running request, but not the user that it holds. */
const byWordPress: Record<string, string> = {
	'demotes the user': "(new WP_User(1))->set_role('editor');",
	'takes a capability from the role': "(new WP_Roles())->remove_cap('administrator', 'publish_pages');",
};

for (const [event, code] of Object.entries(byWordPress)) {
	test(`One run stops when a hook of its first step ${event}`, async ({ site, agent }) => {
		// A second row, as a migration can leave. WordPress goes by the first.
		await site.php("add_user_meta(1, 'wp_capabilities', ['editor' => true]);");
		await onSave(site, 'one', code);
		const journal = await agent.create(['one', 'two'].map((slug) => pageStep(slug)));
		expect(await agent.call('run-plan', at(journal))).toMatchObject({ stopped: 'forbidden' });
		expect(await newPages(site)).toEqual(['one']);
	});
}

test('One run sees a pause, and a page of its next slug, that come just after a step is read back', async ({
	site,
	agent,
}) => {
	const justAfter = (code: string) =>
		site.plugin(
			'late',
			`add_filter('page_link', function ($link, $id) {
				static $calls = 0;
				if (get_post($id)->post_name === 'one' && $calls++ === 0) { ${code} }
				return $link;
			}, 10, 2);`,
		);
	const run = async () => agent.call('run-plan', at(await agent.create(['one', 'two'].map((slug) => pageStep(slug)))));
	const restore = await site.snapshot();
	await justAfter("wp_insert_post(['post_type' => 'page', 'post_name' => 'two', 'post_title' => 'Theirs']);");
	expect(await run()).toMatchObject({ stopped: 'conflict', next_step: 1 });
	await restore();
	await justAfter(`update_option('site_plans_settings', '{"paused":true}');`);
	expect(await run()).toMatchObject({ stopped: 'forbidden', next_step: 1 });
	await restore();
	// As if another request pauses the site, while this one waits without a query of its own.
	await justAfter(`global $wpdb;
		$wpdb->query(base64_decode('${btoa(settingsRow('{"paused":true}'))}'));
		$wpdb->num_queries--;
		usleep(20000);`);
	expect(await run()).toMatchObject({ stopped: 'forbidden', next_step: 1 });
});

test('A run stops at the write limit, says how long to wait, and goes on in the next minute', async ({
	site,
	agent,
	connect,
}) => {
	const admin = await adminOf(site);
	const journal = await agent.create(['one', 'two', 'three'].map((slug) => pageStep(slug)));
	await site.sql('DELETE FROM wp_site_plans_slots');
	await admin('save-settings', { limits: { writes_per_minute: 2 } });

	const stopped = await agent.call('run-plan', at(journal));
	expect(stopped).toMatchObject({ stopped: 'rate_limited', next_step: 2 });
	expect(await agent.refusal('run-plan', at(stopped))).toMatch(/^rate_limited: .*Wait \d+ seconds/);
	expect(await agent.refusal('prepare-plan-step', { ...at(stopped), dry_run: true })).toMatch(/^rate_limited/);
	await agent.call('get-plan', { plan_id: journal.id });
	await (await connect({ user: site.admin })).create([pageStep('elsewhere')]);
	expect(await newPages(site)).toEqual(['one', 'two']);

	await site.sql('UPDATE wp_site_plans_slots SET started_at = started_at - 60');
	expect((await agent.call('run-plan', at(stopped))).complete).toBe(true);
});

for (const sqlite of [false, true]) {
	test.describe(sqlite ? 'On SQLite' : 'On MariaDB', () => {
		test.use({ siteOptions: sqlite ? { sqlite } : {} });

		test('Of 16 parallel calls, exactly as many as the limit allows get a slot', async ({ site, agent }) => {
			await (
				await adminOf(site)
			)('save-settings', { limits: { writes_per_minute: 5 } });
			// First with no row for the connection, then with one whose minute is over.
			for (let round = 0; round < 2; round++) {
				const outcomes = await Promise.all(
					Array.from({ length: 16 }, () => agent.outcome('create-upload', { filename: 'photo.png' })),
				);
				const refusals = outcomes
					.filter((outcome) => outcome instanceof Refusal)
					.map(({ message }) => message.split(':')[0]);
				expect(refusals).toEqual(Array(11).fill('rate_limited'));
				await site.sql('UPDATE wp_site_plans_slots SET started_at = started_at - 60');
			}
		});
	});
}

const abilities: { name: string; capability: string; scope: string | null; example: Reply }[] = JSON.parse(
	readFileSync(`${__dirname}/../../.cache/catalog.json`, 'utf8'),
).abilities;

test('A subscriber is refused every ability, and an editor all that are for administrators', async ({
	site,
	agent,
	connect,
}) => {
	const [subscriber, editor] = [
		await connect({ user: await site.createUser('subscriber') }),
		await connect({ user: await site.createUser('editor') }),
	];
	const before = await site.checksum(['plans', 'steps', 'proposals']);
	for (const { name, example } of abilities) {
		expect(await subscriber.refusal(name, example), name).toMatch(
			name.startsWith('confirm-') ? /^(forbidden|invalid_or_expired_token)/ : /^forbidden/,
		);
		if (/plan|setting|user/.test(name)) {
			expect(await editor.refusal(name, example), name).toMatch(/^(forbidden|invalid_or_expired_token)/);
		}
	}
	for (const kind of ['option', 'user']) {
		expect(await editor.refusal('find', { kind })).toMatch(/^forbidden/);
	}
	expect(await site.checksum(['plans', 'steps', 'proposals'])).toEqual(before);

	await editor.call('propose-delete-post', { post_id: 1 });
	for (const { name, example } of abilities) {
		const outcome = await agent.outcome(name, example);
		expect(outcome instanceof Refusal ? outcome.message : 'done', name).not.toMatch(/^forbidden/);
	}
});

test('A connection without scopes learns what it lacks, and is refused every other ability', async ({
	site,
	connect,
}) => {
	const admin = await adminOf(site);
	const { token, connection } = await admin('create-connection', { name: 'Agent' });
	await admin('narrow-connection', { id: connection.id, scopes: [] });
	await site.createUser('author');
	const agent = await connect({ token });
	expect(JSON.stringify(await agent.call('describe-operations'))).toContain('"granted":false');
	for (const { name, example } of abilities.filter((ability) => ability.name !== 'describe-operations')) {
		expect(
			await agent.refusal(
				name,
				name === 'propose-delete-post' ? { post_id: 1 } : name === 'propose-delete-user' ? { user_id: 2 } : example,
			),
			name,
		).toMatch(name.startsWith('confirm-') ? /^(forbidden|invalid_or_expired_token)/ : /^forbidden: .*scope/);
	}
});
