/** A filtered listing with counts, against core's Query Loop block, on 10,000 items. */

import { block } from '../listings/studios';
import { steps } from '../model/steps';
import { BenchSite } from './bench-site';
import { race, time, timesAsLong, type Row } from './measure';

const ITEMS = 10_000;
const ROUNDS = 41;

/** The same items, order and details as the listing, with no filter and no count. */
const queryLoop = (
	orderBy: string,
	order: string,
) => `<!-- wp:query {"queryId":1,"query":{"postType":"studio","perPage":12,"orderBy":"${orderBy}","order":"${order}","inherit":false}} --><div class="wp-block-query">
<!-- wp:post-template --><!-- wp:post-title {"isLink":true} /--><!-- wp:post-excerpt /--><!-- wp:post-terms {"term":"region"} /--><!-- /wp:post-template -->
<!-- wp:query-pagination --><!-- wp:query-pagination-numbers /--><!-- /wp:query-pagination --></div><!-- /wp:query -->`;

const page = (slug: string, content: string): [string, object] => [
	'save_content',
	{ post_type: 'page', slug, title: slug, status: 'publish', content },
];

const plan = steps(
	['save_post_type', { key: 'studio' }],
	['save_taxonomy', { key: 'region', post_types: ['studio'], hierarchical: true }],
	['save_field', { key: 'price', post_type: 'studio', type: 'number' }],
	['save_field', { key: 'glaze', post_type: 'studio', choices: ['g0', 'g1', 'g2', 'g3', 'g4', 'g5'] }],
	['save_facet', { key: 'region', taxonomy: 'region' }],
	['save_facet', { key: 'glaze', field: 'glaze' }],
	['save_facet', { key: 'price', type: 'range', field: 'price' }],
	[
		'save_query',
		{ key: 'studios', post_type: 'studio', order_by: 'title', facets: ['region', 'glaze', 'price'], show: ['region'] },
	],
	['save_query', { key: 'latest', post_type: 'studio', facets: ['region', 'glaze', 'price'], show: ['region'] }],
	page('listing', block('studios')),
	page('latest', block('latest')),
	page('loop', queryLoop('title', 'asc')),
	page('latest-loop', queryLoop('date', 'desc')),
);

/** Four regions of five places each. Rows go in by SQL, since WordPress's functions would take minutes. */
const seed = `$places = [];
for ($region = 0; $region < 4; $region++) {
	$parent = wp_insert_term("r$region", 'region')['term_id'];
	for ($place = 0; $place < 5; $place++) {
		$places[] = wp_insert_term("r$region-$place", 'region', ['parent' => $parent])['term_taxonomy_id'];
	}
}
mt_srand(1);
foreach (array_chunk(range(1000, 999 + $args), 500) as $ids) {
	$rows = fn($row) => implode(',', array_map($row, $ids));
	$text = str_repeat('Clay and fire. ', 30);
	$wpdb->query("INSERT INTO $wpdb->posts (ID, post_author, post_type, post_status, post_name, post_title, post_excerpt, post_content, post_date, post_date_gmt, to_ping, pinged, post_content_filtered) VALUES " .
		$rows(fn($id) => "($id, 1, 'studio', 'publish', 's$id', 'Studio " . mt_rand() . "', 'A studio.', '$text', '2025-01-01', '2025-01-01', '', '', '')"));
	$wpdb->query("INSERT INTO $wpdb->postmeta (post_id, meta_key, meta_value) VALUES " .
		$rows(fn($id) => "($id, 'price', " . mt_rand(1, 500) . "), ($id, 'glaze', 'g" . mt_rand(0, 5) . "')"));
	$wpdb->query("INSERT INTO $wpdb->term_relationships (object_id, term_taxonomy_id) VALUES " .
		$rows(fn($id) => "($id, " . $places[mt_rand(0, 19)] . ')'));
}`;

const FILTERS = '?region[]=r1&glaze[]=g1&glaze[]=g2&price_min=50&price_max=400';

export function listing(): Promise<Row[]> {
	return BenchSite.with(async (site) => {
		await site.run(plan);
		await site.php(seed, ITEMS);
		const view = (path: string) => () =>
			time(async () => {
				const html = await (await fetch(site.url + path)).text();
				if (html.match(/>Studio \d+</g)?.length !== 12) {
					throw new Error(`${path} does not show 12 items.`);
				}
			});
		const times = await race(ROUNDS, {
			loopByDate: view('/latest-loop/'),
			byDate: view(`/latest/${FILTERS}`),
			loopByTitle: view('/loop/'),
			byTitle: view(`/listing/${FILTERS}`),
			changed: () => site.php("update_post_meta(1000, 'price', mt_rand());").then(view(`/listing/${FILTERS}`)),
		});
		return [
			timesAsLong(
				'A listing of 10,000 items, filtered by three facets, against a Query Loop page',
				times.byDate,
				times.loopByDate,
				1.5,
			),
			timesAsLong('The same, both by title', times.byTitle, times.loopByTitle, 1.5),
			timesAsLong('The same, in the first view after a value changes', times.changed, times.loopByTitle),
		];
	});
}
