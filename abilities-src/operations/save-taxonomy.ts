import type { Operation } from '../engine/operation';
import { TAXONOMIES, type Taxonomy } from '../model/definitions';
import { labelFromKey, plainLabel, requireFreeKey, requirePublicType } from '../model/names';
import { requireFreeBase } from '../model/paths';
import { definitionChange, reportKey, type KeyResult } from '../storage/definition-kind';
import { plannedDefinition } from '../storage/definitions';

interface Arguments {
	/**
	 * Lower case, and the first part of each term's address.
	 * @pattern ^[a-z][a-z0-9_-]*$
	 * @maxLength 32
	 */
	readonly key: string;
	/**
	 * What one term is called. A new taxonomy defaults to the key.
	 * @maxLength 100
	 */
	readonly label?: string;
	/**
	 * What several are called. A new taxonomy defaults to the label.
	 * @maxLength 100
	 */
	readonly plural?: string;
	/**
	 * The post types that it classifies. Replaces the list; a new taxonomy needs it.
	 * @minItems 1
	 * @maxItems 50
	 */
	readonly post_types?: readonly string[];
	/** Whether terms can have a parent, as categories can. */
	readonly hierarchical?: boolean;
}

const saveTaxonomy: Operation<Arguments, KeyResult> = {
	name: 'save_taxonomy',
	description: 'Creates or updates a public taxonomy. Later steps of the plan can add its terms with save_term.',
	area: 'model',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<KeyResult>(),
	example: { key: 'region', label: 'Region', plural: 'Regions', post_types: ['post'], hierarchical: true },
	plan(args, site) {
		const before = plannedDefinition<Taxonomy>(TAXONOMIES, args.key, site);
		if (before === null) {
			requireFreeKey(args.key);
			requireFreeBase(args.key, site);
		}
		for (const [index, postType] of (args.post_types ?? []).entries()) {
			requirePublicType(postType, `post_types[${index}]`);
		}
		const postTypes =
			args.post_types ??
			before?.post_types ??
			fail('invalid_input', 'A new taxonomy needs "post_types". List the types that it classifies.', 'post_types');
		const label = plainLabel(args.label ?? before?.label ?? labelFromKey(args.key), 'label');
		const after: Taxonomy = {
			label,
			plural: plainLabel(args.plural ?? before?.plural ?? label, 'plural'),
			post_types: array_values(array_unique(postTypes)),
			hierarchical: args.hierarchical ?? before?.hierarchical ?? false,
		};
		return { changes: [definitionChange(TAXONOMIES, args.key, after, site)] };
	},
	report: (changes) => reportKey(changes),
};
export default saveTaxonomy;
