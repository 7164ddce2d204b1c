import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { adminOf } from '../access/helpers';
import { entries, post, publishContact, valid } from '../forms/contact';
import { pageStep } from '../journal/helpers';
import { expect, test } from './screen';

test('A form entry is read as text, downloaded and deleted', async ({ site, agent, page, admin }) => {
	await admin.open({ view: 'entries' });
	await admin.shows('This site has no forms yet');
	await publishContact(agent);
	await post(site, { ...valid, s: 'Do you ship <b>teapots</b>?\nThank you.' });
	await page.reload();
	await expect(admin.link('Contact us (1)')).toBeVisible();
	await admin.shows(/Message\s*Do you ship <b>teapots<\/b>\?/);
	await admin.audit('entries');

	const downloading = page.waitForEvent('download');
	await admin.button('Download as CSV').click();
	expect(readFileSync(await (await downloading).path(), 'utf8')).toContain('ada@example.com');

	await admin.button('Delete').click();
	await admin.button('Delete for good').click();
	await admin.shows('No entries here');
	expect(await entries(site)).toEqual([]);
});

test('Settings are saved and reach agents, a bad one is refused, and the activity log shows it all', async ({
	site,
	agent,
	page,
	admin,
}) => {
	admin.allowed.push(/status of 400/);
	await admin.open({ view: 'settings' });
	await admin.audit('settings');
	await page.getByLabel('Stop all changes').check();
	await page.getByLabel('Every change').check();
	await page.getByLabel('Menus').uncheck();
	await page.getByLabel('Size of a plan, in KB').fill('1024');
	await page.getByLabel('Hosts that files').fill('not a host');
	await admin.button('Save settings').click();
	await admin.shows('"not a host" is not a host name');
	await page.getByLabel('Hosts that files').fill('https://images.example.com/\n');
	await admin.button('Save settings').click();
	await admin.shows('Settings saved.');
	await admin.shows('Site Plans is paused');
	expect(await (await adminOf(site))('get-settings')).toMatchObject({
		paused: true,
		ask_before: 'every',
		gates: { navigation: false, content: true },
		limits: { document_bytes: 1024 * 1024, steps: 100 },
		import_hosts: ['images.example.com'],
	});
	await expect(agent.create([pageStep('a')])).rejects.toThrow('forbidden');

	await admin.link('Activity').click();
	const rows = admin.root.locator('tbody tr');
	await expect(rows).toContainText([/Create a plan.*Refused/, /Save the settings.*Done/]);
	await admin.audit('activity');
	await admin.root.getByRole('combobox', { name: 'Outcome' }).selectOption('Refused');
	await page.reload();
	await expect(rows).toHaveText([/Create a plan/]);
	await page.getByLabel('Words').fill('no such words');
	await page.keyboard.press('Enter');
	await admin.shows('Nothing matches these filters');
});

test('The catalogue lists every ability and operation, with its schemas and an example', async ({
	agent,
	page,
	admin,
}) => {
	await admin.open({ view: 'abilities' });
	for (const { name } of (await agent.client.listTools()).tools.filter((tool) => tool.name.startsWith('site-plans-'))) {
		await admin.shows(name.replace('site-plans-', ''));
	}
	await admin.root.getByLabel('Search').fill('term');
	await admin.button('Save term save_term').click();
	await expect(page).toHaveURL(/name=save_term/);
	await admin.shows(/It takes.+taxonomy string\s+category, post_tag.+It gives back.+"taxonomy": "category"/s);
	await admin.audit('abilities');
});

test('A view shows that it is loading, then why it failed, and loads when asked again', async ({ page, admin }) => {
	admin.allowed.push(/status of 502/);
	let release = () => {};
	const held = new Promise<void>((resolve) => (release = resolve));
	await page.route(/list-activity/, (route) => held.then(() => route.fulfill({ status: 502, body: 'Bad gateway' })), {
		times: 1,
	});
	await admin.open({ view: 'activity' });
	await admin.shows('Loading…');
	release();
	await admin.shows('The server gave no answer');
	await admin.button('Try again').click();
	await admin.shows('Nothing has happened yet');
});

test('Our scripts load on our screen only, weigh under 100 KB gzipped, and are translated', async ({
	site,
	page,
	admin,
}) => {
	const bodies: Promise<Buffer>[] = [];
	page.on('response', (response) => response.url().includes('/plugins/site-plans/') && bodies.push(response.body()));
	await page.goto('/wp-admin/users.php');
	expect(bodies).toEqual([]);
	await site.removePlugin('no-palette');

	const folder = join(site.contentDir, 'languages/plugins');
	const messages = { '': { domain: 'messages' }, Approvals: ['Freigaben'], 'Steps in a plan': ['Schritte je Plan'] };
	mkdirSync(folder, { recursive: true });
	writeFileSync(
		join(folder, `site-plans-de_DE-${createHash('md5').update('build/admin.js').digest('hex')}.json`),
		JSON.stringify({ locale_data: { messages } }),
	);
	await site.plugin('german', "add_filter('locale', fn () => 'de_DE');");
	await admin.open({ view: 'settings' });
	await expect(admin.link('Freigaben')).toBeVisible();
	await expect(page.getByLabel('Schritte je Plan')).toBeVisible();
	const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
	expect(sizes).toHaveLength(2);
	expect(sizes[0] + sizes[1]).toBeLessThan(100_000);
});
