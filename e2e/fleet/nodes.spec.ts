import { at, expect, test } from '../support';
import { newPages, pageStep, stallSave } from '../journal/helpers';
import { image, saveAsset } from '../media/files';
import { steps } from '../model/steps';
import { adminOf, bearer, OWN, ping } from '../access/helpers';
import { statusOfPost, tokenOf } from '../gates/helpers';

test.describe('On two web nodes', () => {
	test.use({ siteOptions: { redis: true } });

	test('A content type made on one is used and shown by the other, and its removal too', async ({ site, connect }) => {
		const other = await site.secondNode();
		const [here, there] = [await connect(), await connect({ urls: [other] })];
		const acorn = { post_type: 'studio', slug: 'acorn', title: 'Acorn', status: 'publish', meta: { price: 9 } };
		const add = steps(['save_content', { ...acorn, terms: { region: ['north'] } }]);
		expect(await there.preview(add)).toMatchObject({ valid: false });
		expect((await fetch(`${other}/studios/`)).status).toBe(404);

		await here.run(
			steps(
				['save_post_type', { key: 'studio', label: 'Studio', plural: 'Studios', archive: 'studios' }],
				['save_taxonomy', { key: 'region', label: 'Region', plural: 'Regions', post_types: ['studio'] }],
				['save_field', { key: 'price', post_type: 'studio', label: 'Price', type: 'number' }],
				['save_term', { taxonomy: 'region', slug: 'north', name: 'North' }],
				['save_post_type', { key: 'kiln', label: 'Kiln', plural: 'Kilns' }],
			),
		);
		await there.run(add);
		for (const url of [`${other}/studios/`, `${other}/region/north/`, `${site.url}/studio/acorn/`]) {
			expect(await (await fetch(url, { redirect: 'manual' })).text(), url).toContain('Acorn');
		}

		const fire = steps(['save_content', { post_type: 'kiln', slug: 'anagama', title: 'Anagama' }]);
		expect(await here.preview(fire)).toMatchObject({ valid: true });
		await there.run(steps(['remove', { kind: 'post_type', key: 'kiln' }]));
		expect(await here.preview(fire)).toMatchObject({ valid: false });
	});

	test('A file sent to one is saved by the other', async ({ site, connect }) => {
		const other = await site.secondNode();
		const [here, there] = [await connect(), await connect({ urls: [other] })];
		const body = await image(site);
		const { url, upload_id } = await there.call('create-upload', { filename: 'kiln.png' });
		expect((await fetch(url, { method: 'PUT', body })).status).toBe(201);

		const { asset } = (await there.finish(await here.create([saveAsset({ upload_id })]))).results;
		const stored = await fetch(asset.url.replace(site.url, other));
		expect(body.equals(Buffer.from(await stored.arrayBuffer()))).toBe(true);
		expect((await here.run([saveAsset({ upload_id })])).results.asset).toEqual(asset);
	});

	test('A writer on one holds up a writer on the other', async ({ site, connect }) => {
		const [here, there] = [await connect(), await connect({ urls: [await site.secondNode()] })];
		const waiting = await there.create([pageStep('waiting')]);
		const stall = await stallSave(site, 'slow');
		const run = here.run([pageStep('slow')]);
		await stall.reached();
		expect(await there.refusal('run-plan', at(waiting))).toMatch(/^busy: /);
		stall.release();
		await run;
		await there.finish(waiting);
		expect(await newPages(site)).toEqual(['slow', 'waiting']);
	});

	test('A pause and a revocation made on one hold on the other at once', async ({ site, connect }) => {
		const other = await site.secondNode();
		const admin = await adminOf(site);
		const { token, connection } = await admin('create-connection', { name: 'Builder' });
		const there = await connect({ token, urls: [other] });
		const journal = await there.create([pageStep('about')]);
		await admin('save-settings', { paused: true });
		expect(await there.refusal('run-plan', at(journal))).toMatch(/^forbidden: .*paused/);
		await admin('save-settings', { paused: false });
		await there.finish(journal);
		await admin('revoke-connection', { id: connection.id });
		expect((await ping(other + OWN, bearer(token))).status).toBe(401);
	});
});

test.describe('On a network with two web nodes', () => {
	test.use({ siteOptions: { multisite: true, redis: true }, twoNodes: true });

	test("One site's connections, confirmations, uploads, model and pause are unknown to the next", async ({
		site,
		agent,
		connect,
	}) => {
		const north = await site.addSite('north');
		const neighbour = await connect({ site: north });
		const admin = await adminOf(site);

		const { token } = await admin('create-connection', { name: 'Builder' });
		await (
			await adminOf(north)
		)('create-connection', { name: 'Builder' });
		expect((await ping(north.url + OWN, bearer(token))).status).toBe(401);
		expect((await ping(site.url + OWN, bearer(token))).status).toBe(200);

		const confirmation = tokenOf(await agent.call('propose-delete-post', { post_id: 2 }));
		expect(await neighbour.refusal('confirm-delete-post', confirmation)).toMatch(/^invalid_or_expired_token: /);
		await agent.call('confirm-delete-post', confirmation);
		expect([await statusOfPost(site), await north.php('return get_post_status(2);')]).toEqual(['trash', 'publish']);

		const { url, upload_id } = await agent.call('create-upload', { filename: 'kiln.png' });
		await fetch(url, { method: 'PUT', body: await image(site) });
		await agent.run(steps(['save_post_type', { key: 'studio', label: 'Studio', plural: 'Studios' }]));
		const uses = [saveAsset({ upload_id }), pageStep('acorn', { post_type: 'studio' })];
		expect((await neighbour.preview(uses)).problems).toMatchObject([{ step: 'asset' }, { step: 'acorn' }]);
		expect(await agent.run(uses)).toMatchObject({ complete: true });

		await admin('save-settings', { paused: true });
		expect(await neighbour.run([pageStep('northern')])).toMatchObject({ complete: true });
	});
});
