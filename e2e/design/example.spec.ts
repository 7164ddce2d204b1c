import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { at, expect, test, type Reply, type Site } from '../support';
import { undo, visit, skipIfUnshipped } from './support';

const plan = JSON.parse(readFileSync(join(__dirname, '../../examples/small-business.json'), 'utf8'));

/** The site's content, files and home page. Opening an editor adds an auto-draft. */
async function contentOf(site: Site) {
	return {
		posts: await site.sql(
			"SELECT ID, post_type, post_status, post_name, post_content FROM wp_posts WHERE post_status <> 'auto-draft' ORDER BY ID",
		),
		categories: await site.sql("SELECT term_id, count FROM wp_term_taxonomy WHERE taxonomy = 'category'"),
		files: readdirSync(join(site.contentDir, 'uploads'), { recursive: true, withFileTypes: true })
			.filter((entry) => entry.isFile())
			.map(({ name }) => name),
		home: (await visit(site.url)).replace(/\s+/g, ' '),
	};
}

/** The blocks of each text that the editor on this page finds invalid or does not know. */
function faultyBlocks(page: Page, texts: string[]): Promise<string[]> {
	return page.evaluate((all) => {
		const { blocks, data } = (window as Reply).wp;
		const faults = (list: Reply[]): string[] =>
			list.flatMap((block) => [
				...(block.isValid && !['core/missing', 'core/freeform'].includes(block.name)
					? []
					: [`${block.name}: ${block.originalContent}`]),
				...faults(block.innerBlocks),
			]);
		return faults([...data.select('core/block-editor').getBlocks(), ...all.flatMap((markup) => blocks.parse(markup))]);
	}, texts);
}

for (const theme of ['ipsum', 'twentytwentyfive']) {
	test(`On ${theme}, the small-business example builds in two calls, is valid in the editor, repeats as a no-op and undoes`, async ({
		site,
		agent,
		page,
	}) => {
		skipIfUnshipped(theme);
		test.slow();
		expect(plan.steps.length).toBeGreaterThanOrEqual(30);
		await site.useTheme(theme);
		await visit(site.url);
		const fresh = await contentOf(site);

		const journal = await agent.call('run-plan', at(await agent.call('create-plan', { plan })));
		expect(journal, JSON.stringify(journal.stopped)).toMatchObject({ complete: true });

		await page.goto('/');
		await expect(page.getByRole('heading', { level: 1 })).toContainText('Pots for the table');
		await expect(page.locator('header .custom-logo')).toBeVisible();
		const links = await page
			.locator('a[href^="http"], img')
			.evaluateAll((all) => all.map((each: Reply) => each.href ?? each.src));
		for (const url of new Set(links)) {
			await visit(url);
		}

		const built = await site.checksum();
		const again = await agent.call('create-plan', { plan });
		await agent.finish(again);
		expect((await agent.call('preview-plan', { plan })).summary).toEqual({
			create: 0,
			update: 0,
			delete: 0,
			unchanged: plan.steps.length,
		});
		expect(await site.checksum()).toEqual(built);

		const rows = await site.sql(
			"SELECT ID, post_name, post_content FROM wp_posts WHERE guid LIKE '%site-plans=%' AND post_content LIKE '<!-- wp:%'",
		);
		expect(rows.length).toBeGreaterThanOrEqual(17);
		await site.login(page);
		await page.goto(`/wp-admin/post.php?action=edit&post=${rows.find((row) => row.post_name === 'home')?.ID}`);
		await page.waitForFunction(() => (window as Reply).wp?.data?.select('core/block-editor')?.getBlockCount() > 0);
		expect(
			await faultyBlocks(
				page,
				rows.map((row) => String(row.post_content)),
			),
		).toEqual([]);
		await page.goto('about:blank');

		await undo(agent, journal);
		expect(await contentOf(site)).toEqual(fresh);
	});
}
