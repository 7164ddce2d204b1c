import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { adminOf, basic, bearer, OWN, ping } from '../access/helpers';
import { post, valid } from '../forms/contact';
import { newPages, statuses } from '../journal/helpers';
import { uploadedFiles } from '../media/files';
import { carryOn, undoPlan } from '../recovery/crash';
import { at, expect, type Journal, type Site, test } from '../support';
import type { Row } from '../support/servers/database';

interface Dump {
	options: Row[];
	/** The administrator's. */
	usermeta: Row[];
	/** Ours come with the statement that made them at the time. */
	tables: Record<string, { create?: string; rows: Row[] }>;
}

const dump: Dump = JSON.parse(readFileSync(join(__dirname, 'format-1.json'), 'utf8'));

async function load(site: Site): Promise<void> {
	const put = (table: string, row: Row) =>
		site.sql(`REPLACE INTO ${table} (??) VALUES (?)`, [Object.keys(row), Object.values(row)]);
	for (const [table, { create, rows }] of Object.entries(dump.tables)) {
		for (const statement of create ? [`DROP TABLE IF EXISTS ${table}`, create] : [`DELETE FROM ${table}`]) {
			await site.sql(statement);
		}
		for (const row of rows) {
			await put(table, row);
		}
	}
	for (const row of dump.options) {
		await put('wp_options', row);
	}
	await site.sql("DELETE FROM wp_usermeta WHERE meta_key = '_application_passwords'");
	for (const row of dump.usermeta) {
		await put('wp_usermeta', { user_id: '1', ...row });
	}
	// However long ago it was stored, the open proposal was made just now.
	const now = Math.floor(Date.now() / 1000);
	await site.sql('UPDATE wp_site_plans_proposals SET created_at = ?, expires_at = ?', [now, now + 300]);
	await site.php('wp_cache_flush();');
}

const pageAt = async (site: Site, path: string) => (await fetch(site.url + path, { redirect: 'manual' })).text();

test.beforeEach(({ site }) => load(site));

test('Format 1: connections, settings, the content model, forms and entries are all there', async ({
	site,
	connect,
}) => {
	expect((await ping(site.url + OWN, bearer('siteplans_retired'))).text).toContain('revoked');
	const narrowed = await connect({ password: 'narrowed' });
	expect(await narrowed.call('read', { kind: 'post', id: 2 })).toMatchObject({ state: { title: 'Renamed' } });
	expect(await narrowed.refusal('list-plans')).toMatch(/^forbidden: /);
	const headers = basic(site.admin, 'narrowed');
	expect((await fetch(`${site.url}/wp-json/wp/v2/settings`, { headers })).status).toBe(401);

	const admin = await adminOf(site);
	expect(JSON.stringify(await admin('get-settings'))).toMatch(/"steps":250,.*"import_hosts":\["images.example.com"\]/);
	expect(JSON.stringify(await admin('list-activity'))).toContain('Directory');

	expect(await pageAt(site, '/studio/acorn/')).toContain('Acorn Café');
	expect(await pageAt(site, '/find/?region[]=north')).toMatch(/\.cards \{ margin: 0; \}.*North.*Acorn Café/s);
	await post(site, { ...valid, name: 'Newest' });
	const { entries } = await admin('list-entries', { form: 'contact' });
	expect(entries).toMatchObject(['Newest', 'Grace', 'Ada'].map(() => ({ mail: 'sent' })));
	expect(entries[2].answers).toContainEqual({ name: 's', label: 'Message', value: 'Crème, "two"\nlines' });

	const agent = await connect({ token: 'siteplans_builder' });
	await agent.call('confirm-change-setting', { confirmation_token: 'confirmation' });
	expect(await site.php("return get_option('blog_public');")).toBe('0');
});

test('Format 1: journals in every state are resumed, recovered and undone', async ({ site, connect }) => {
	const agent = await connect({ token: 'siteplans_builder' });
	const plans: Journal[] = (await agent.call('list-plans')).plans;
	expect(Object.fromEntries(plans.map(({ title, status }) => [title, status]))).toEqual({
		Directory: 'complete',
		Contact: 'complete',
		Design: 'complete',
		Ready: 'ready',
		Prepared: 'in_progress',
		Confirmed: 'ready',
		Conflict: 'conflict',
		Killed: 'interrupted',
		Failed: 'interrupted',
		'Half undone': 'undoing',
		Undone: 'undone',
	});
	const plan = Object.fromEntries(plans.map((journal) => [journal.title, journal]));
	const read = async (kind: string, selector: object) => (await agent.call('read', { kind, ...selector })).state;

	expect(await agent.call('recover-plan-step', at(plan.Killed))).toMatchObject({ finding: 'partial' });
	expect(await agent.call('apply-plan-step', at(plan.Prepared))).toMatchObject({ complete: true });
	await agent.call('recover-plan-step', { ...at(plan.Conflict), resolution: 'skip' });
	for (const title of ['Ready', 'Confirmed', 'Conflict', 'Killed', 'Failed']) {
		await carryOn(agent, plan[title].id, 'run-plan');
	}
	expect(statuses(await carryOn(agent, plan['Half undone'].id, 'undo-plan'))).toEqual(['undone', 'undone']);
	expect(uploadedFiles(site)).toEqual([expect.stringContaining('kiln.png')]);
	expect(await read('post', { id: 1 })).toMatchObject({ title: 'By a person' });
	expect(await read('post', { id: 3 })).toMatchObject({ status: 'trash' });
	expect(await read('post', { post_type: 'page', slug: 'killed' })).toMatchObject({ meta: { a: '1', b: '2' } });

	for (const title of ['Design', 'Directory', 'Prepared']) {
		expect(await undoPlan(agent, plan[title].id), title).toMatchObject({ status: 'undone', cannot_undo: [] });
	}
	expect(await read('post', { id: 2 })).toMatchObject({ title: 'Sample Page' });
	expect(await pageAt(site, '/')).not.toMatch(/Pots for the table|\.kiln|\.cards|#fdf6ec/);
	expect((await fetch(`${site.url}/studios/`)).status).toBe(404);
	expect(await newPages(site)).toEqual(['privacy-policy__trashed', 'contact', 'killed', 'left', 'after', 'vetoed']);
});
