import fs from 'node:fs';
import { expect, type Site, test } from '../support';

const { tables } = JSON.parse(fs.readFileSync('.cache/catalog.json', 'utf8')) as { tables: string[] };
const ALL = tables.toSorted();

async function tablesOf(site: Site, prefix = 'wp_'): Promise<string[]> {
	const names: string[] = await site.php(`return $wpdb->get_col('SHOW TABLES');`);
	return names.flatMap((name) => name.match(`^${prefix}site_plans_(.*)`)?.[1] ?? []).sort();
}

function dropTables(site: Site): Promise<unknown> {
	return site.php(`foreach ($args as $name) { $wpdb->query("DROP TABLE {$wpdb->prefix}site_plans_$name"); }`, ALL);
}

test('Parallel first calls install the tables once, and a visitor installs nothing', async ({ site, agent }) => {
	expect(await tablesOf(site)).toEqual(ALL);
	await dropTables(site);
	await site.php(`delete_option('site_plans_storage');`);
	await site.plugin('counter', `add_action('site_plans_installed', fn() => add_option('installed_' . uniqid(), 1));`);

	expect((await fetch(`${site.url}/`)).status).toBe(200);
	expect(await tablesOf(site)).toEqual([]);

	await Promise.all(Array.from({ length: 6 }, () => agent.call('list-plans')));
	expect(await tablesOf(site)).toEqual(ALL);
	expect(await site.sql(`SELECT option_id FROM wp_options WHERE option_name LIKE 'installed%'`)).toHaveLength(1);
});

test('Changed table definitions are applied at the next call, and the rows stay', async ({ site, agent }) => {
	const journal = await agent.create([
		{ id: 'a', tool: 'save_content', arguments: { post_type: 'page', slug: 'a', title: 'A' } },
	]);
	await site.php(
		`$wpdb->query("ALTER TABLE wp_site_plans_activity DROP COLUMN detail"); update_option('site_plans_storage', '1:older');`,
	);
	expect((await agent.call('get-plan', { plan_id: journal.id })).revision).toBe(journal.revision);
	expect(await site.sql('SELECT detail FROM wp_site_plans_activity WHERE id = 0')).toEqual([]);
});

test('Data of a later storage format is left alone', async ({ site, agent }) => {
	await site.php(`update_option('site_plans_storage', '2:newer');`);
	expect(await agent.refusal('list-plans')).toMatch(/^unavailable: A newer version of Site Plans/);
	expect(await site.php(`return get_option('site_plans_storage');`)).toBe('2:newer');
});

test('Activating again brings back tables that were dropped', async ({ site }) => {
	await dropTables(site);
	await site.php(`do_action('activate_' . plugin_basename(SITE_PLANS_FILE));`);
	expect(await tablesOf(site)).toEqual(ALL);
});

test.describe('On a network', () => {
	test.use({ siteOptions: { multisite: true } });

	test("a site's tables come with its first call and go with the site", async ({ site, connect }) => {
		const shop = await site.addSite('shop');
		const agent = await connect({ site: shop });
		await agent.call('list-plans', { site_id: shop.id });
		expect(await agent.refusal('list-plans', { site_id: site.id })).toMatch(/^forbidden: /);
		expect(await tablesOf(site, `wp_${shop.id}_`)).toEqual(ALL);

		await site.php('wp_delete_site($args);', shop.id);
		expect(await tablesOf(site, `wp_${shop.id}_`)).toEqual([]);
		expect(await tablesOf(site)).toEqual(ALL);
	});
});
