import { adminOf } from '../access/helpers';
import { expect, test } from '../support';
import { entries, fields, post, publishContact, saveForm, showForms, valid } from './contact';

test('An administrator lists and deletes entries, even of a removed form; an editor and an agent cannot', async ({
	site,
	agent,
}) => {
	await agent.run([saveForm(), showForms()]);
	await site.plugin('limit', "add_filter('site_plans_form_rate_limit', fn() => 21);");
	for (let n = 1; n <= 21; n++) {
		await post(site, { ...valid, name: `Ada ${n}` });
	}
	expect(JSON.stringify(await agent.call('read', { kind: 'form', key: 'contact' }))).not.toContain(valid.email);
	expect((await agent.client.listTools()).tools.map(({ name }) => name).join()).not.toContain('entr');
	await agent.run([{ id: 'gone', tool: 'remove', arguments: { kind: 'form', key: 'contact' } }]);

	const editor = await adminOf(site, await site.createUser('editor'));
	await expect(editor('list-entries', { form: 'contact' })).rejects.toThrow(/forbidden/);
	const call = await adminOf(site);
	expect((await call('list-entry-forms', {})).forms).toEqual([
		{ key: 'contact', title: 'Contact us', status: 'removed', entries: 21 },
	]);
	const last = await call('list-entries', { form: 'contact', page: 2 });
	expect(last).toMatchObject({ total: 21, pages: 2, entries: [{ mail: 'sent' }] });
	expect(last.entries[0].answers[0]).toEqual({ name: 'name', label: 'Your name', value: 'Ada 1' });
	expect(await call('delete-entries', { ids: [last.entries[0].id] })).toEqual({ deleted: 1 });
	expect((await entries(site))[0].name).toBe('Ada 2');
});

test('The CSV holds every entry and every field that the form has had, and no formula', async ({
	site,
	agent,
	page,
}) => {
	await publishContact(agent);
	await post(site, { ...valid, name: '=1+1', p: '-5', s: '@Crème, "two"\nlines' });
	await agent.run([saveForm({ fields: [{ name: 'town' }, fields[0]] })]);
	await post(site, { name: 'Grace', town: 'Leeds' });
	await site.php(`$entry = $wpdb->get_row('SELECT * FROM wp_site_plans_entries WHERE id = 2', ARRAY_A);
		for ($n = 3; $n < 603; $n++) {
			$wpdb->insert('wp_site_plans_entries', ['id' => $n, 'submission' => $n, 'slot' => $n] + $entry);
		}`);
	await site.login(page);
	const nonce = await (await page.request.get('/wp-admin/admin-ajax.php?action=rest-nonce')).text();
	const request = { data: { form: 'contact' }, headers: { 'X-WP-Nonce': nonce } };
	const { url } = await (await page.request.post('/wp-json/site-plans/v1/admin/export-entries', request)).json();
	const lines = (await (await page.request.get(url)).text()).trimEnd().split('\r\n');
	expect(lines[0]).toBe(
		'\uFEFF"Entry","Sent","Town","Your name","Email","Phone","Places","Topic","Glazes","Message","You may reply to me"',
	);
	expect(lines[1]).toContain(`,"","'=1+1","ada@example.com","","-5","","","'@Crème, ""two""\nlines","Yes"`);
	expect(lines.filter((line) => line.includes('"Leeds","Grace"'))).toHaveLength(601);
	expect(await (await fetch(url)).text()).not.toContain('Grace');
	expect((await page.request.get(url.replace(/_wpnonce=\w+/, ''))).status()).toBe(403);
});

test("WordPress's privacy tools export and erase the entries of one address", async ({ site, agent }) => {
	await publishContact(agent);
	await post(site, { ...valid, email: 'Ada@Example.com', s: '<b>Mine</b>' });
	await post(site, { ...valid, email: 'nada@example.com' });
	const tool = (kind: string) =>
		site.php(
			`return apply_filters('wp_privacy_personal_data_${kind}', [])['site-plans-entries']['callback']('ada@example.com', 1);`,
		);
	const { data, done } = await tool('exporters');
	expect(done).toBe(true);
	expect(data).toHaveLength(1);
	expect(data[0].data).toContainEqual({ name: 'Message', value: '&lt;b&gt;Mine&lt;/b&gt;' });
	expect(await tool('erasers')).toMatchObject({ items_removed: true, done: true });
	expect(await entries(site)).toMatchObject([{ email: 'nada@example.com' }]);
});
