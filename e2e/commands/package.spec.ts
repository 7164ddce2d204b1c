import AdmZip from 'adm-zip';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { writeArchive } from '../../scripts/lib/archive';
import { runExample } from '../../scripts/lib/example';
import { pluginDir } from '../../scripts/lib/paths';
import { expect, test } from '../support';

test('The zip holds what runs, with its readme, licence and strings, and no sources', async ({}, testInfo) => {
	const file = testInfo.outputPath('site-plans.zip');
	writeArchive(file);
	const zip = new AdmZip(file);
	const names = zip.getEntries().map((entry) => entry.entryName);
	const read = (name: string) => zip.readAsText(`site-plans/${name}`);

	expect(names.filter((name) => !/^site-plans\/.+\.(php|js|css|json|txt|pot|svg)$/.test(name))).toEqual([]);
	expect(names.filter((name) => /tsconfig|node_modules|vendor/.test(name))).toEqual([]);
	expect(read('readme.txt')).toContain(`Stable tag: ${/Version: +(.+)/.exec(read('site-plans.php'))?.[1]}\n`);
	expect(read('license.txt')).toMatch(/^\s*GNU GENERAL PUBLIC LICENSE\s+Version 2.*END OF TERMS AND CONDITIONS/s);
	const strings = read('languages/site-plans.pot');
	expect(strings).toMatch(/#: site-plans\.php:\d+\nmsgid "Site Plans needs WordPress/);
	expect(strings).toMatch(/#: build\/[\w-]+\.js:\d+\nmsgid "/);
});

test.describe('On a clean site', () => {
	test.use({ siteOptions: { bare: true }, endpoint: 'own' });

	test('The zip is uploaded, activated, and runs the examples', async ({ site, page, connect }, testInfo) => {
		const file = testInfo.outputPath('site-plans.zip');
		writeArchive(file);
		await site.login(page);
		await page.goto('/wp-admin/plugin-install.php?tab=upload');
		await page.locator('#pluginzip').setInputFiles(file);
		await page.getByRole('button', { name: 'Install Now' }).click();
		await page.getByRole('link', { name: 'Activate Plugin' }).click();
		await expect(page.getByText('Plugin activated.')).toBeVisible();

		const progress: string[] = [];
		const agent = await connect();
		await runExample(agent, 'front-page.json', (line) => progress.push(line));
		expect(progress).toEqual([
			expect.stringMatching(/1\/2 +save_content/),
			expect.stringMatching(/2\/2 +set_site_pages/),
		]);
		await page.goto('/');
		await expect(page.getByText('Hand-thrown stoneware')).toBeVisible();

		await runExample(agent, 'small-business.json', () => {});
		await page.goto('/');
		await expect(page.getByText('Pots for the table')).toBeVisible();
		await runExample(agent, 'directory.json', () => {});
		await page.goto('/studios/');
		await page.getByRole('link', { name: 'Acorn Kiln' }).click();
		await expect(page.getByRole('textbox', { name: /email/i })).toBeVisible();
	});
});

test.describe('On a WordPress before 6.9', () => {
	const wordpress = process.env.OLD_WORDPRESS_DIR;
	test.skip(!wordpress, 'Set OLD_WORDPRESS_DIR to a copy of WordPress 6.8.');
	test.use({ siteOptions: { bare: true, wordpress } });

	test('The plugin shows a notice, and the site goes on working', async ({ site, page }) => {
		symlinkSync(pluginDir, join(site.contentDir, 'plugins/site-plans'));
		// WordPress would refuse to activate it. A site that was rolled back has it active already.
		await site.php("update_option('active_plugins', ['site-plans/site-plans.php']);");
		await site.login(page);
		await page.goto('/wp-admin/users.php');
		await expect(page.locator('.notice-error')).toContainText('Site Plans needs WordPress 6.9');
		expect((await page.goto('/sample-page/'))?.status()).toBe(200);
		expect((await fetch(`${site.url}/wp-json/`)).status).toBe(200);
	});
});
