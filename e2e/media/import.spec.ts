import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { at, expect, test as base } from '../support';
import { attachmentCount, changeSettings, image, problemOf, saveAsset, uploadedFiles } from './files';

/** A server on loopback that the site may reach as 127.0.0.1 and as localhost. */
const test = base.extend<{ server: { url: string; requests: string[] } }>({
	server: async ({ site }, use) => {
		const bytes = await image(site);
		const requests: string[] = [];
		const server = createServer((request, response) => {
			requests.push(request.url ?? '');
			const location = new URL(request.url ?? '', 'http://localhost').searchParams.get('to');
			if (location !== null) {
				response.writeHead(302, { location }).end();
			} else {
				response.writeHead(request.url === '/gone.png' ? 404 : 200).end(bytes);
			}
		});
		await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
		const { port } = server.address() as AddressInfo;
		await site.constants({ WP_ACCESSIBLE_HOSTS: '127.0.0.1,localhost' });
		await site.plugin(
			'loopback',
			`add_filter('http_request_host_is_external', fn($is, $host) => $host === 'localhost', 10, 2);
			add_filter('http_allowed_safe_ports', fn() => [${port}]);`,
		);
		await use({ url: `http://127.0.0.1:${port}`, requests });
		server.close();
	},
});

test('An import waits for its host to be listed, makes no request in a preview, and fetches once', async ({
	site,
	agent,
	server,
}) => {
	const step = saveAsset({ url: `${server.url}/old%20kiln.png?to=/new.png` });
	expect(await problemOf(agent, step)).toMatch(/^forbidden: Importing from 127\.0\.0\.1/);
	await changeSettings(site, { import_hosts: ['127.0.0.1'] });
	expect(await problemOf(agent, step)).toBe('');
	expect(server.requests).toEqual([]);

	const { asset } = (await agent.run([step])).results;
	expect(asset.url).toMatch(/old-kiln\.png$/);
	expect((await agent.run([step])).results.asset).toEqual(asset);
	expect(server.requests).toEqual(['/old%20kiln.png?to=/new.png', '/new.png']);
});

test('An imported image gets the extension of its bytes', async ({ site, agent, server }) => {
	await changeSettings(site, { import_hosts: ['127.0.0.1'] });
	const { asset } = (await agent.run([saveAsset({ url: `${server.url}/kiln.jpg` })])).results;
	expect(asset.url).toMatch(/kiln\.png$/);
});

test('A redirect is followed only to a listed host, and a failed import leaves nothing', async ({
	site,
	agent,
	server,
}) => {
	const redirected = `${server.url}/kiln.png?to=${server.url.replace('127.0.0.1', 'localhost')}/moved.png`;
	const outcomeOf = async (url: string) => {
		const journal = await agent.create([saveAsset({ url })]);
		await agent.outcome('run-plan', at(journal));
		return JSON.stringify(await agent.call('get-plan', { plan_id: journal.id }));
	};
	await changeSettings(site, { import_hosts: ['127.0.0.1'] });
	expect(await outcomeOf(redirected)).toContain('Importing from localhost is not allowed');
	expect(await outcomeOf(`${server.url}/gone.png`)).toContain('HTTP 404');
	expect(server.requests).not.toContain('/moved.png');
	expect(await attachmentCount(site)).toBe(0);
	expect(uploadedFiles(site)).toEqual([]);

	await changeSettings(site, { import_hosts: ['127.0.0.1', 'localhost'] });
	await agent.run([saveAsset({ key: 'moved', url: redirected })]);
	expect(server.requests).toContain('/moved.png');
});

test("Listing a host does not lift WordPress's own refusal of local ports", async ({ site, agent, server }) => {
	await changeSettings(site, { import_hosts: ['127.0.0.1'] });
	await site.removePlugin('loopback');
	await expect(agent.run([saveAsset({ url: `${server.url}/kiln.png` })])).rejects.toThrow(/could not be fetched/);
	expect(server.requests).toEqual([]);
});
