import { undo } from '../content/steps';
import { at, expect, test } from '../support';
import { attachmentCount, image, inline, problemOf, saveAsset, uploadedFiles } from './files';

test('An image reaches visitors with its sizes and exact texts, is unchanged again, and undo leaves no file', async ({
	site,
	agent,
}) => {
	const bytes = await image(site, 'png', 400);
	const texts = { alt: 'D:\\kilns & "glaze" 🥐', title: 'Crème \\u0026', caption: 'Tea & cake' };
	const steps = [
		inline(bytes, texts),
		{
			id: 'page',
			tool: 'save_content',
			arguments: {
				post_type: 'page',
				slug: 'kiln-room',
				title: 'Kiln room',
				featured_image: { $ref: 'asset.id' },
				content: { $concat: ['<img src="', { $ref: 'asset.url' }, '">'] },
			},
		},
	];
	const untouched = await site.checksum();
	expect(await agent.preview(steps)).toMatchObject({ valid: true, summary: { create: 2 } });
	expect(await site.checksum()).toEqual(untouched);
	expect(uploadedFiles(site)).toEqual([]);

	const journal = await agent.run(steps);
	const { id, url } = journal.results.asset;
	expect(Buffer.from(await (await fetch(url)).arrayBuffer())).toEqual(bytes);
	expect(uploadedFiles(site).join()).toMatch(/kiln-150x150\.png.*kiln-300x225\.png.*kiln\.png/);
	expect((await agent.call('read', { kind: 'asset', key: 'kiln' })).state).toMatchObject(texts);
	expect((await agent.call('find', { kind: 'asset', search: 'glaze' })).items).toMatchObject([{ id, url }]);
	expect((await agent.preview(steps)).summary).toMatchObject({ create: 0, update: 0, unchanged: 2 });

	await undo(agent, journal);
	expect(await attachmentCount(site)).toBe(0);
	expect(uploadedFiles(site)).toEqual([]);
});

test('Base64 is the same file as a data URL, wrapped, URL-safe or unpadded', async ({ site, agent }) => {
	const bytes = await image(site, 'png', 41, true);
	const base64 = bytes.toString('base64');
	await agent.run([inline(bytes)]);
	const variants = [`data:image/png;base64,${base64}`, base64.replace(/.{76}/g, '$&\r\n'), bytes.toString('base64url')];
	const { summary } = await agent.preview(
		variants.map((text, index) => saveAsset({ filename: 'kiln.png', base64: text }, `variant${index}`)),
	);
	expect(summary).toMatchObject({ create: 0, unchanged: 3 });
});

test('The preview refuses a file that is cut short, disguised, forbidden or too large', async ({ site, agent }) => {
	for (const format of ['png', 'jpeg', 'gif', 'webp', 'bmp']) {
		const bytes = await image(site, format, 40, true);
		const filename = `kiln.${format}`;
		expect(await problemOf(agent, inline(bytes, { filename }))).toBe('');
		expect(await problemOf(agent, inline(bytes.subarray(0, -30), { filename }))).toMatch(/^invalid_input: .*cut short/);
	}
	const pdf = Buffer.from('%PDF-1.4\n1 0 obj<<>>endobj\ntrailer<<>>\n%%EOF\n');
	expect(await problemOf(agent, inline(pdf, { filename: 'menu.pdf' }))).toBe('');
	expect(await problemOf(agent, inline(pdf.subarray(0, -9), { filename: 'menu.pdf' }))).toContain('cut short');
	const text = Buffer.from('Opening hours: nine to five.');
	const cut = text.toString('base64').slice(0, 22);
	expect(await problemOf(agent, inline(text, { filename: 'hours.txt' }))).toBe('');
	expect(await problemOf(agent, saveAsset({ filename: 'hours.txt', base64: cut }))).toContain('cut short');
	expect(await problemOf(agent, inline(text))).toContain('contents are not image/png');
	expect(await problemOf(agent, inline(text, { filename: 'hours.php' }))).toContain('does not accept');
	expect(await problemOf(agent, inline(text, { url: 'https://example.com/a.png' }))).toContain('one source');
	await site.plugin('limit', "add_filter('upload_size_limit', fn() => 10);");
	expect(await problemOf(agent, inline(text, { filename: 'hours.txt' }))).toMatch(/^limit_exceeded: /);
});

test('A file that can run scripts needs a person', async ({ agent }) => {
	const html = Buffer.from('<!DOCTYPE html><html><body><p>Hours</p></body></html>');
	const { steps } = await agent.preview([inline(html, { filename: 'hours.html' })]);
	expect(steps[0].risk).toBe('critical');
});

test('A new file under a key leaves the old attachment, and undo gives the key back', async ({ site, agent }) => {
	const first = (await agent.run([inline(await image(site), { alt: 'A kiln' })])).results.asset;
	const journal = await agent.run([inline(await image(site, 'png', 44))]);
	const read = () => agent.call('read', { kind: 'asset', key: 'kiln' });
	expect(journal.results.asset.id).not.toBe(first.id);
	expect(await read()).toMatchObject({ id: journal.results.asset.id, state: { alt: 'A kiln' } });
	expect((await fetch(first.url)).status).toBe(200);

	await undo(agent, journal);
	expect(await read()).toMatchObject({ id: first.id });
	expect(uploadedFiles(site)).toHaveLength(1);
});

test('Undo needs a person while something outside the plan shows the asset', async ({ site, agent }) => {
	const journal = await agent.run([inline(await image(site))]);
	const { id, url } = journal.results.asset;
	const needsPerson = async () =>
		Boolean((await agent.call('propose-plan', { plan_id: journal.id, undo: true })).approval_url);
	const uses = [
		["set_post_thumbnail(1, $args['id']);", 'delete_post_thumbnail(1);'],
		["update_option('site_icon', $args['id']);", "delete_option('site_icon');"],
		["wp_update_post(['ID' => 2, 'post_content' => $args['url']]);", 'wp_trash_post(2);'],
	];
	for (const [start, end] of uses) {
		await site.php(start, { id, url });
		expect(await needsPerson(), start).toBe(true);
		await site.php(end);
		expect(await needsPerson(), end).toBe(false);
	}
});

for (const hook of ['add_attachment', 'wp_handle_upload', 'image_make_intermediate_size']) {
	test(`A retry after PHP dies at ${hook} makes one attachment and no stray file`, async ({ site, agent }) => {
		const created = await agent.create([inline(await image(site, 'png', 400))]);
		await site.plugin('die', `add_filter('${hook}', fn() => posix_kill(getmypid(), 9));`);
		await expect(agent.call('run-plan', at(created))).rejects.toThrow();
		await site.removePlugin('die');

		const interrupted = await agent.call('get-plan', { plan_id: created.id });
		await agent.call('recover-plan-step', { ...at(interrupted), resolution: 'retry' });
		await agent.finish(await agent.call('get-plan', { plan_id: created.id }));
		expect(await attachmentCount(site)).toBe(1);
		expect(uploadedFiles(site).map((file) => file.slice(8))).toEqual([
			'kiln-150x150.png',
			'kiln-300x225.png',
			'kiln.png',
		]);
	});
}
