import type { Operation, Site } from '../engine/operation';
import { FACETS, type Facet, type FacetType } from '../listings/definitions';
import { queriesThat } from '../listings/dependents';
import { suits, suitsField } from '../listings/facets';
import { publicFields } from '../model/fields';
import { filledLabel, labelFromKey, publicTypes, refuseUnknown, requireOneOf } from '../model/names';
import { definitionChange, reportKey, type KeyResult } from '../storage/definition-kind';
import { plannedDefinition } from '../storage/definitions';

interface Arguments {
	/**
	 * Lower case. It names the facet in a query's `facets`, and in the URL.
	 * @pattern ^[a-z][a-z0-9_-]*$
	 * @maxLength 64
	 */
	readonly key: string;
	/**
	 * What visitors see. A new facet defaults to the key.
	 * @maxLength 100
	 */
	readonly label?: string;
	/** A range needs a number or date field. A search looks in titles and text, or in one text field. A new facet defaults to checkboxes. */
	readonly type?: FacetType;
	/** The taxonomy whose terms are the choices. */
	readonly taxonomy?: string;
	/** The key of the field to filter by, in place of a taxonomy. */
	readonly field?: string;
}

const saveFacet: Operation<Arguments, KeyResult> = {
	name: 'save_facet',
	description:
		'Creates or updates a control by which visitors filter a listing. Name it in the `facets` of save_query.',
	area: 'listings',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<KeyResult>(),
	example: { key: 'topic', label: 'Topic', type: 'checkboxes', taxonomy: 'category' },
	plan(args, site) {
		const before = plannedDefinition<Facet>(FACETS, args.key, site);
		const type = args.type ?? before?.type ?? 'checkboxes';
		const keepsSource =
			args.taxonomy === undefined && args.field === undefined && (type === 'search') === (before?.type === 'search');
		const after: Facet = {
			label: filledLabel(args.label ?? before?.label ?? labelFromKey(args.key), 'label'),
			type,
			taxonomy: keepsSource ? (before?.taxonomy ?? null) : (args.taxonomy ?? null),
			field: keepsSource ? (before?.field ?? null) : (args.field ?? null),
		};
		requireSource(after);
		return {
			changes: [definitionChange(FACETS, args.key, after, site)],
			warnings: unsuitedWarnings(args.key, after, site),
		};
	},
	report: (changes) => reportKey(changes),
};
export default saveFacet;

function requireSource(facet: Facet): void {
	if (facet.taxonomy !== null && facet.field !== null) {
		fail('invalid_input', 'A facet filters by one thing. Give "taxonomy" or "field", not both.', 'field');
	}
	if (facet.field !== null) {
		requireField(facet, facet.field);
	} else if (facet.taxonomy !== null) {
		if (facet.type === 'range' || facet.type === 'search') {
			fail('invalid_input', `A taxonomy cannot be a ${facet.type}. Use checkboxes or select.`, 'type');
		}
		const taxonomies = Object.keys(get_taxonomies()).filter((name) => is_taxonomy_viewable(name));
		requireOneOf(facet.taxonomy, taxonomies, 'public taxonomy', 'save_taxonomy', 'taxonomy');
	} else if (facet.type !== 'search') {
		fail('invalid_input', 'The facet has nothing to filter by. Give "taxonomy" or "field".', 'field');
	}
}

function requireField(facet: Facet, key: string): void {
	const all = publicTypes().flatMap((postType) => Object.entries(publicFields(postType)));
	const named = all.filter((entry) => entry[0] === key);
	if (named.length === 0) {
		refuseUnknown(
			key,
			all.map((entry) => entry[0]),
			'field',
			'save_field',
			'field',
		);
	}
	if (!named.some((entry) => suitsField(facet, entry[1]))) {
		const needed = facet.type === 'range' ? 'number or date' : 'text';
		fail(
			'invalid_input',
			`A ${facet.type} needs a ${needed} field, and "${key}" is not one. Use checkboxes or select.`,
			'type',
		);
	}
}

function unsuitedWarnings(key: string, facet: Facet, site: Site): readonly string[] {
	return queriesThat(
		site,
		(query) => query.facets.includes(key) && !suits(facet, query.post_type, publicFields(query.post_type)),
	).map(
		(query) =>
			`The post type of the ${query} has nothing that this facet can filter by, so its listing leaves the facet out.`,
	);
}
