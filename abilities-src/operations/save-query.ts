import type { Operation, Site } from '../engine/operation';
import { FACETS, QUERIES, type Compare, type Facet, type Query } from '../listings/definitions';
import { publicTaxonomies, suits } from '../listings/facets';
import { normalFilter } from '../listings/saved-filters';
import { publicFields } from '../model/fields';
import { refuseUnknown, requireOneOf, requirePublicType } from '../model/names';
import { definitionChange, reportKey } from '../storage/definition-kind';
import { plannedDefinition, plannedDefinitions } from '../storage/definitions';

interface FilterInput {
	/** The key of a field, with `compare` and `value`. */
	readonly field?: string;
	/** Defaults to "=". Only numbers and dates are above or below each other. */
	readonly compare?: Compare;
	/** The empty text stands for "has no value". */
	readonly value?: string | number | boolean;
	/** A taxonomy, with `terms`. */
	readonly taxonomy?: string;
	/**
	 * Slugs or IDs. An item needs one of them, or a descendant of one.
	 * @minItems 1
	 * @maxItems 100
	 */
	readonly terms?: readonly (string | int)[];
}

interface Arguments {
	/**
	 * Lower case. `<!-- wp:site-plans/listing {"key":"…"} /-->` shows the query.
	 * @pattern ^[a-z0-9]+(?:[_-][a-z0-9]+)*$
	 * @maxLength 64
	 */
	readonly key: string;
	/** Whose published items it lists. A new query needs it. */
	readonly post_type?: string;
	/**
	 * Conditions that all must hold. Replaces the list.
	 * @maxItems 20
	 */
	readonly filters?: readonly FilterInput[];
	/** "title", "date" or the key of a field. A new query is by date. */
	readonly order_by?: string;
	/** Unless it is given, dates are newest first and anything else ascends. */
	readonly order?: 'asc' | 'desc' | 'ASC' | 'DESC';
	/**
	 * A new query has 12.
	 * @minimum 1
	 * @maximum 100
	 */
	readonly per_page?: int;
	/**
	 * The keys of the facets to offer, in order. Replaces the list.
	 * @maxItems 20
	 */
	readonly facets?: readonly string[];
	/**
	 * The fields and taxonomies to show with each item, in order. Replaces the list.
	 * @maxItems 20
	 */
	readonly show?: readonly string[];
}

interface Result {
	readonly key: string;
	/** The markup that shows the listing. */
	readonly block: string;
}

const USUAL_PER_PAGE = 12;

const saveQuery: Operation<Arguments, Result> = {
	name: 'save_query',
	description: 'Creates or updates a saved query, which the listing block shows with its facets and paging.',
	area: 'listings',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<Result>(),
	exampleSetup: [{ tool: 'save_facet', arguments: { key: 'keyword', label: 'Search', type: 'search' } }],
	example: {
		key: 'articles',
		post_type: 'post',
		order_by: 'title',
		per_page: 10,
		facets: ['keyword'],
		show: ['category'],
	},
	plan(args, site) {
		const before = plannedDefinition<Query>(QUERIES, args.key, site);
		const postType =
			args.post_type ??
			before?.post_type ??
			fail('invalid_input', 'A new query needs "post_type". Name the type to list.', 'post_type');
		requirePublicType(postType, 'post_type');
		const after: Query = {
			post_type: postType,
			filters: (args.filters ?? before?.filters ?? []).map((filter, index) =>
				normalFilter(filter, postType, site, `filters[${index}]`),
			),
			order_by: args.order_by ?? before?.order_by ?? null,
			order: args.order === undefined ? (before?.order ?? null) : strtolower(args.order) === 'asc' ? 'asc' : 'desc',
			per_page: args.per_page ?? before?.per_page ?? USUAL_PER_PAGE,
			facets: array_values(array_unique(args.facets ?? before?.facets ?? [])),
			show: array_values(array_unique(args.show ?? before?.show ?? [])),
		};
		requireParts(after, site);
		return { changes: [definitionChange(QUERIES, args.key, after, site)] };
	},
	report(changes) {
		const { key } = reportKey(changes);
		return { key, block: `<!-- wp:site-plans/listing {"key":"${key}"} /-->` };
	},
};
export default saveQuery;

function requireParts(query: Query, site: Site): void {
	const fields = publicFields(query.post_type);
	const owner = `of "${query.post_type}" called`;
	requireOneOf(
		query.order_by ?? 'date',
		['title', 'date', ...Object.keys(fields)],
		`field ${owner}`,
		'save_field',
		'order_by',
	);
	const showable = [...Object.keys(fields), ...publicTaxonomies(query.post_type)];
	for (const [index, key] of query.show.entries()) {
		requireOneOf(key, showable, `field or taxonomy ${owner}`, 'save_field or save_taxonomy', `show[${index}]`);
	}
	const facets = plannedDefinitions<Facet>(FACETS, site);
	for (const [index, key] of query.facets.entries()) {
		const path = `facets[${index}]`;
		const facet = facets[key] ?? refuseUnknown(key, Object.keys(facets), 'facet', 'save_facet', path);
		if (!suits(facet, query.post_type, fields)) {
			const source = facet.taxonomy ?? facet.field ?? '';
			fail(
				'invalid_input',
				`The facet "${key}" cannot filter "${query.post_type}" by "${source}". Add that to the post type, or leave the facet out.`,
				path,
			);
		}
	}
}
