import type { Kind } from '../engine/operation';
import { queriesUsing } from '../listings/dependents';
import { TAXONOMIES, type Taxonomy } from '../model/definitions';
import { modelKind } from '../model/kind';
import { useTaxonomy } from '../model/registry';
import { countTerms, counted } from '../model/usage';
import { removalHazard, usedBy } from '../support/hazards';

const taxonomy: Kind = {
	...modelKind<Taxonomy>(
		{
			shelf: TAXONOMIES,
			noun: 'taxonomy',
			isRegistered: (key) => taxonomy_exists(key),
			summary: ['label', 'plural', 'post_types'],
		},
		useTaxonomy,
	),
	name: 'taxonomy',
	area: 'model',
	hazards: (change, site) => {
		if (change.before === null || change.after !== null) {
			return [];
		}
		const users = [
			...counted(countTerms(site, change.key), 'term', 'terms'),
			...queriesUsing(site, 'taxonomy', change.key, null),
		];
		return [
			removalHazard(
				`Removes the taxonomy "${change.key}"`,
				usedBy(users),
				'Its terms are kept, but their addresses stop working.',
			),
		];
	},
};
export default taxonomy;
