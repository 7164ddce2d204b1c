/** A filtered listing with counts, against core's Query Loop block, on 10,000 items. */

import { Agent } from '../../scripts/lib/agent';
import { block } from '../listings/studios';
import { steps } from '../model/steps';
import { Installation, type SiteOptions } from '../support/installation';
import { Site } from '../support/site';

const ITEMS = 10_000;
const ROUNDS = 41;

export interface Timing {
	name: string;
	milliseconds: number;
	/** To the Query Loop page in the same order. */
	ratio: number;
}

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

/** Medians, with the rivals taking turns so that a noisy machine slows them alike. */
export default async function listing(options: SiteOptions = {}): Promise<Timing[]> {
	const installation = await Installation.start(options);
	try {
		const site = new Site(installation);
		const authorization = `Basic ${btoa(`${site.admin.login}:${installation.applicationPassword}`)}`;
		const agent = await Agent.connect({ urls: [site.url], endpoint: 'own', authorization });
		await agent.run(plan);
		await agent.close();
		await site.php(seed, ITEMS);
		return await race(site);
	} finally {
		await installation.stop();
	}
}

async function race(site: Site): Promise<Timing[]> {
	const filters = '?region[]=r1&glaze[]=g1&glaze[]=g2&price_min=50&price_max=400';
	const change = "update_post_meta(1000, 'price', mt_rand());";
	const rivals = [
		{ name: 'Query Loop by date', path: '/latest-loop/', against: 0 },
		{ name: 'Listing by date, filtered', path: `/latest/${filters}`, against: 0 },
		{ name: 'Query Loop by title', path: '/loop/', against: 2 },
		{ name: 'Listing by title, filtered', path: `/listing/${filters}`, against: 2 },
		{ name: 'The same, first view after a price changes', path: `/listing/${filters}`, against: 2, before: change },
	].map((rival) => ({ ...rival, times: [] as number[] }));
	for (let round = 0; round < ROUNDS; round++) {
		for (const { path, before, times } of rivals) {
			if (before) {
				await site.php(before);
			}
			const start = performance.now();
			const html = await (await fetch(site.url + path)).text();
			times.push(performance.now() - start);
			if (html.match(/>Studio \d+</g)?.length !== 12) {
				throw new Error(`${path} does not show 12 items.`);
			}
		}
	}
	const medians = rivals.map(({ times }) => times.toSorted((a, b) => a - b)[(ROUNDS - 1) / 2]);
	return rivals.map(({ name, against }, index) => ({
		name,
		milliseconds: medians[index],
		ratio: medians[index] / medians[against],
	}));
}
