import { expect, test } from '../support';
import { visit } from './helpers';

test.use({ siteOptions: { redis: true } });

test('Clearing the cache reaches the object cache, the rewrite rules and the page-cache plugins that are there', async ({
	site,
	agent,
}) => {
	await site.plugin(
		'caches',
		`function rocket_clean_domain() { add_option('cleared_by_function', 1); }
		add_action('litespeed_purge_all', fn() => add_option('cleared_by_action', 1));
		add_action('init', fn() => register_post_type('book', ['public' => true, 'has_archive' => 'books']));`,
	);
	await site.php("wp_cache_set('kept', 'yes', 'test');");
	const state = () =>
		site.php(
			"return [wp_cache_get('kept', 'test'), get_option('cleared_by_function'), get_option('cleared_by_action')];",
		);

	const journal = await agent.create([{ id: 'clear', tool: 'clear_site_cache', arguments: {} }]);
	expect(await state()).toEqual(['yes', false, false]);
	expect((await visit(`${site.url}/books/`)).status).toBe(404);

	const { results } = await agent.finish(journal);
	expect(results.clear.layers).toEqual(['object_cache', 'rewrite_rules', 'wp-rocket', 'litespeed-cache']);
	expect((await state()).map(Number)).toEqual([0, 1, 1]);
	expect((await visit(`${site.url}/books/`)).status).toBe(200);
});
