import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DevelopmentSite } from '../../scripts/lib/development-site';
import { runExample } from '../../scripts/lib/example';
import { resumeFrontPagePlan } from '../journal/front-page';
import { Agent, expect, test as base } from '../support';
import { isOurNotice, readLog } from '../support/notices';

const test = base.extend<{ developmentSite: DevelopmentSite }>({
	baseURL: ({}, use) => use(undefined),
	developmentSite: async ({}, use) => {
		const site = new DevelopmentSite(mkdtempSync(join(tmpdir(), 'wp-env-test-')));
		await use(site);
		await site.stop();
		const log = readLog(join(site.core, 'wp-content/debug.log'));
		rmSync(site.home, { recursive: true });
		expect(log.filter(isOurNotice)).toEqual([]);
	},
});

test.setTimeout(300_000);

test(
	'Under wp-env on PHP 8.1, a plan carries on after a lost connection',
	{ tag: '@transport' },
	async ({ developmentSite, endpoint, page }) => {
		const { url, token } = await developmentSite.start({ adapter: process.env.MCP_ADAPTER });
		const agent = await Agent.connect({ urls: [url], endpoint, authorization: `Bearer ${token}` });
		await resumeFrontPagePlan(agent, page, url);
		await agent.close();
		await expect(page.locator('#wpadminbar')).toHaveCount(0);
	},
);

for (const php of ['8.1', '8.5']) {
	test(`Under wp-env on PHP ${php}, both examples run, and only the printed password signs in`, async ({
		developmentSite,
	}) => {
		const { url, token, password } = await developmentSite.start({ php });
		const agent = await Agent.connect({ urls: [url], endpoint: 'own', authorization: `Bearer ${token}` });
		for (const [example, path, text] of [
			['small-business.json', '/', 'Pots for the table'],
			['directory.json', '/studios/', 'Acorn Kiln'],
		]) {
			await runExample(agent, example, () => {});
			const response = await fetch(url + path);
			expect(response.headers.get('x-powered-by')).toContain(`PHP/${php}.`);
			expect(await response.text()).toContain(text);
		}
		await agent.close();

		const signIn = async (pwd: string) => {
			const body = new URLSearchParams({ log: 'admin', pwd });
			return (await fetch(`${url}/wp-login.php`, { method: 'POST', body, redirect: 'manual' })).status;
		};
		expect([await signIn('password'), await signIn(password)]).toEqual([200, 302]);
	});
}
