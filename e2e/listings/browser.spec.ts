import AxeBuilder from '@axe-core/playwright';
import { steps } from '../model/steps';
import { expect, test } from '../support';
import { block, listStudios } from './studios';

const title = '.site-plans-listing__title';

test.describe('Without JavaScript', () => {
	test.use({ javaScriptEnabled: false });

	test('A visitor pages and filters by keyboard, and a new filter returns to page 1', async ({ site, agent, page }) => {
		await listStudios(site, agent, { per_page: 2 });
		await page.goto('/find/');
		await page.getByRole('link', { name: 'Next' }).press('Enter');
		await expect(page.locator(title)).toHaveText(['Cinder Kiln', 'Dune Kiln']);
		await expect(page.getByRole('status')).toHaveText('3–4 of 5 results');
		await page.keyboard.press('Tab');
		await expect(page.getByRole('link', { name: 'Cinder Kiln' })).toBeFocused();

		await page.getByRole('searchbox', { name: 'Search' }).focus();
		for (const key of ['Tab', 'Space', 'Enter']) {
			await page.keyboard.press(key);
		}
		await expect(page.locator(title)).toHaveText(['Anvil', 'Bellows']);
		expect(new URL(page.url()).searchParams.getAll('region[]')).toEqual(['north']);
		await page.getByRole('link', { name: 'Page 2' }).click();
		await expect(page.locator(title)).toHaveText(['Cinder Kiln']);
		await expect(page.getByRole('checkbox', { name: 'North' })).toBeChecked();
		await page.getByRole('link', { name: 'Clear filters' }).click();
		await expect(page.getByRole('status')).toHaveText('1–2 of 5 results');
	});

	test('Two listings on one page keep apart, under plain permalinks too', async ({ site, agent, page }) => {
		await listStudios(site, agent, { per_page: 2 }, block('studios') + block('studios'));
		await page.goto(
			await site.php(
				"update_option('permalink_structure', ''); return home_url('?page_id=' . get_page_by_path('find')->ID);",
			),
		);
		const [first, second] = await page.locator('.site-plans-listing').all();
		await second.getByRole('checkbox', { name: 'South' }).check();
		await second.getByRole('button', { name: 'Apply filters' }).click();
		await expect(second.locator(title)).toHaveText(['Dune Kiln', 'Ember']);
		await first.getByRole('link', { name: 'Next' }).click();
		await expect(first.locator(title)).toHaveText(['Cinder Kiln', 'Dune Kiln']);
		await second.getByRole('link', { name: 'Clear filters' }).click();
		await expect(second.locator(title)).toHaveText(['Anvil', 'Bellows']);
		await expect(first.locator(title)).toHaveText(['Cinder Kiln', 'Dune Kiln']);
	});

	test('A facet whose name WordPress uses is prefixed, and text stays text', async ({ site, agent, page }) => {
		await listStudios(site, agent);
		await agent.run(
			steps(
				['save_facet', { key: 'name', field: 'town' }],
				['save_query', { key: 'studios', facets: ['keyword', 'name'], show: ['town'] }],
			),
		);
		await page.goto('/find/');
		await page.getByRole('checkbox', { name: '<b>[gallery]</b>' }).check();
		await page.getByRole('button', { name: 'Apply filters' }).click();
		await expect(page.getByRole('definition')).toHaveText(['<b>[gallery]</b>']);
		expect(page.url()).toContain('studios_name');
		const typed = `"><b>[gallery] &amp; it's C:\\`;
		await page.goto(`/find/?keyword=${encodeURIComponent(typed)}`);
		await expect(page.getByRole('searchbox', { name: 'Search' })).toHaveValue(typed);
	});
});

for (const theme of ['twentytwentyfive', 'twentytwentyone']) {
	test(`On a phone in ${theme}, a listing fits, is accessible and takes the theme's font`, async ({
		site,
		agent,
		page,
	}) => {
		await site.useTheme(theme);
		await listStudios(site, agent, {
			per_page: 2,
			facets: ['keyword', 'region', 'glaze', 'price', 'founded'],
			show: ['region', 'price'],
		});
		await page.setViewportSize({ width: 320, height: 640 });
		await page.goto('/find/');
		await expect(page.locator('.site-plans-listing__items')).toHaveCSS('display', 'grid');
		expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(320);
		const font = await page.evaluate<string>('getComputedStyle(document.body).fontFamily');
		await expect(page.locator('.site-plans-listing__item').first()).toHaveCSS('font-family', font);
		expect((await new AxeBuilder({ page }).include('.site-plans-listing').analyze()).violations).toEqual([]);
	});
}

test('A person inserts a listing in the block editor and sees it there', async ({ site, agent, page }) => {
	await listStudios(site, agent);
	await site.login(page);
	await page.goto('/wp-admin/post-new.php');
	await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
	await page.getByRole('button', { name: 'Block Inserter' }).click();
	await page.getByRole('searchbox', { name: 'Search' }).fill('Listing');
	await page.getByRole('option', { name: 'Listing' }).click();
	const canvas = page.frameLocator('[name="editor-canvas"]');
	await canvas.getByRole('combobox', { name: 'Listing' }).selectOption('studios');
	await expect(canvas.locator(title)).toHaveCount(5);
	await expect(canvas.locator('.site-plans-listing__items')).toHaveCSS('display', 'grid');
});
