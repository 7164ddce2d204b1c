import { expect, test } from '../support';
import { attachmentCount, changeSettings, image, problemOf, saveAsset, upload, uploadedFiles } from './files';

const put = (url: string, body: Buffer<ArrayBuffer>) => fetch(url, { method: 'PUT', body });

test('A 2 MB photo gets in without passing through the plan, once, through any web node', async ({ site, agent }) => {
	// A network's own limit is 1,500 KB.
	await site.php("update_site_option('fileupload_maxk', 8000);");
	const photo = await image(site, 'jpeg', 1200, true);
	expect(photo.length).toBeGreaterThan(2_000_000);
	const { url, upload_id } = await agent.call('create-upload', { filename: 'Shop front.jpg' });
	const steps = [saveAsset({ upload_id })];
	expect(await problemOf(agent, steps[0])).toContain('No file has come');

	const elsewhere = url.replace(site.url, await site.secondNode());
	expect(await (await put(elsewhere, photo.subarray(0, 1_000_000))).text()).toContain('cut short');
	const racers = await Promise.all([put(elsewhere, photo), put(url, photo)]);
	expect(racers.map(({ status }) => status).sort()).toEqual([201, 403]);
	expect(uploadedFiles(site)).toEqual([]);

	const { asset } = (await agent.run(steps)).results;
	expect(asset.url).toMatch(/Shop-front\.jpg$/);
	expect(photo.equals(Buffer.from(await (await fetch(asset.url)).arrayBuffer()))).toBe(true);
	expect((await agent.run(steps)).results.asset).toEqual(asset);
	expect(await attachmentCount(site)).toBe(1);
});

test('A multipart file and a raw POST are the same source, even after they expire', async ({ site, agent }) => {
	const bytes = await image(site);
	const multipart = new FormData();
	multipart.set('any-name', new Blob([bytes]), 'ignored.bin');
	const raw = { body: bytes, headers: { 'content-type': 'application/x-www-form-urlencoded' } };
	const ids = [];
	for (const request of [{ body: multipart }, raw]) {
		const { url, upload_id } = await agent.call('create-upload', { filename: 'kiln.png' });
		expect((await fetch(url, { method: 'POST', ...request })).status).toBe(201);
		ids.push(upload_id);
	}
	await agent.run([saveAsset({ upload_id: ids[0] })]);

	const unused = await agent.call('create-upload', { filename: 'late.png' });
	await site.sql('UPDATE wp_site_plans_uploads SET expires = 1');
	expect((await put(unused.url, bytes)).status).toBe(403);
	await site.php("do_action('wp_scheduled_delete');");
	expect(await site.sql('SELECT part FROM wp_site_plans_upload_parts')).toEqual([]);
	const { summary } = await agent.preview(ids.map((upload_id) => saveAsset({ upload_id }, upload_id)));
	expect(summary).toMatchObject({ create: 0, unchanged: 2 });
	expect(await problemOf(agent, saveAsset({ key: 'other', upload_id: ids[0] }))).toContain('has expired');
});

test('An upload belongs to its connection, and ends with it', async ({ site, agent, connect }) => {
	const bytes = await image(site);
	const step = saveAsset({ upload_id: await upload(agent, 'kiln.png', bytes) });
	const other = await connect({ user: site.admin });
	expect(await problemOf(other, step)).toMatch(/^not_found: /);
	expect(await problemOf(agent, step)).toBe('');

	const { url } = await other.call('create-upload', { filename: 'kiln.png' });
	await site.php('WP_Application_Passwords::delete_all_application_passwords(1);');
	expect(await (await put(url, bytes)).text()).toContain('revoked');
});

test('Uploads obey the pause switch, the gate, the size limit and the write limit', async ({ site, agent }) => {
	const bytes = await image(site);
	const input = { filename: 'kiln.png' };
	const { url } = await agent.call('create-upload', input);
	for (const settings of [{ paused: true }, { gates: { media: false } }]) {
		await changeSettings(site, settings);
		expect(await agent.refusal('create-upload', input)).toMatch(/^forbidden: /);
		expect((await put(url, bytes)).status).toBe(403);
	}
	await changeSettings(site, { limits: { writes_per_minute: 1 } });
	await site.plugin('limit', "add_filter('upload_size_limit', fn() => 10);");
	expect((await put(url, bytes)).status).toBe(413);
	await site.removePlugin('limit');
	expect((await put(url, bytes)).status).toBe(201);
	// The minute may turn between two calls, but not twice.
	const outcomes = [await agent.outcome('create-upload', input), await agent.outcome('create-upload', input)];
	expect(outcomes.map(String).join()).toContain('rate_limited');
});
