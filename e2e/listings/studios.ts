import { steps } from '../model/steps';
import type { Agent, Site } from '../support';

export const block = (key: string) => `<!-- wp:site-plans/listing {"key":"${key}"} /-->`;

export const model: [string, object][] = [
	['save_post_type', { key: 'studio' }],
	['save_taxonomy', { key: 'region', post_types: ['studio'], hierarchical: true }],
	['save_field', { key: 'price', post_type: 'studio', type: 'number' }],
	['save_field', { key: 'glaze', post_type: 'studio', choices: [{ value: 'raku', label: 'Raku' }, 'Salt & ash'] }],
	['save_field', { key: 'open', post_type: 'studio', type: 'boolean' }],
	['save_field', { key: 'founded', post_type: 'studio', type: 'date' }],
	['save_field', { key: 'town', post_type: 'studio', type: 'text' }],
	['save_facet', { key: 'keyword', label: 'Search', type: 'search' }],
	['save_facet', { key: 'region', taxonomy: 'region' }],
	['save_facet', { key: 'glaze', type: 'select', field: 'glaze' }],
	['save_facet', { key: 'price', type: 'range', field: 'price' }],
	['save_facet', { key: 'founded', type: 'range', field: 'founded' }],
	['save_facet', { key: 'open', field: 'open' }],
	['save_facet', { key: 'town', field: 'town' }],
];

const salt = 'Salt & ash';
const hidden = { regions: ['north', 'secret'], meta: { price: 1, glaze: 'raku', town: 'Hidden' } };
const studios = [
	{
		title: 'Anvil',
		regions: ['north', 'fells'],
		meta: { price: 100, glaze: 'raku', open: true, founded: '2001-05-01', town: 'Mile 10' },
	},
	{
		title: 'Bellows',
		regions: ['fells'],
		meta: { price: 9, glaze: salt, open: false, founded: '2010-01-01', town: 'Mile 9' },
	},
	{ title: 'Cinder Kiln', regions: ['north'], meta: { price: 10, glaze: 'raku', open: true, founded: '2019-12-31' } },
	{ title: 'Dune Kiln', regions: ['south'], meta: { price: 9.5, glaze: salt, town: '<b>[gallery]</b>' } },
	{ title: 'Ember', regions: ['south'], meta: { price: '' } },
	{ title: 'Draft Kiln', post: { post_status: 'draft' }, ...hidden },
	{ title: 'Private Kiln', post: { post_status: 'private' }, ...hidden },
	{ title: 'Locked Kiln', post: { post_password: 'secret' }, ...hidden },
];

/** Five public studios and three hidden ones, listed by the query "studios" on the page /find/. */
export async function listStudios(
	site: Site,
	agent: Agent,
	query: object = {},
	content = block('studios'),
): Promise<void> {
	await agent.run(
		steps(
			...model,
			['save_term', { taxonomy: 'region', slug: 'north', name: 'North' }],
			['save_term', { taxonomy: 'region', slug: 'fells', name: 'Fells', parent: { $ref: `s${model.length}.id` } }],
			['save_term', { taxonomy: 'region', slug: 'south', name: 'South' }],
			['save_term', { taxonomy: 'region', slug: 'secret', name: 'Secret' }],
			[
				'save_query',
				{
					key: 'studios',
					post_type: 'studio',
					order_by: 'title',
					facets: ['keyword', 'region', 'glaze', 'price'],
					...query,
				},
			],
			['save_content', { post_type: 'page', slug: 'find', title: 'Find', status: 'publish', content }],
		),
	);
	await site.php(
		`foreach ($args as $studio) {
			$id = wp_insert_post(($studio['post'] ?? []) + ['post_type' => 'studio', 'post_status' => 'publish', 'post_title' => $studio['title'], 'meta_input' => $studio['meta']]);
			wp_set_object_terms($id, $studio['regions'], 'region');
		}`,
		studios,
	);
}

/** The titles, and the options with their counts, that an anonymous visitor is sent. */
export async function visit(site: Site, query = '') {
	const response = await fetch(`${site.url}/find/?${query}`);
	const html = await response.text();
	const texts = (pattern: RegExp) =>
		[...html.matchAll(pattern)].map((match) =>
			match[1]
				.replace(/<[^>]+>/g, '')
				.replace('&amp;', '&')
				.trim(),
		);
	return {
		status: response.status,
		html,
		titles: texts(/<h2 class="site-plans-listing__title">(.*?)<\/h2>/g),
		boxes: texts(/<label[^>]*>(<input type="checkbox".*?)<\/label>/g),
		options: texts(/<option value="[^"]+"[^>]*>(.*?)<\/option>/g),
	};
}
