import type { Kind } from '../engine/operation';
import { FACETS } from '../listings/definitions';
import { queriesThat } from '../listings/dependents';
import { removalHazard } from '../model/usage';
import { definitionKind } from '../storage/definition-kind';

const facet: Kind = {
	...definitionKind({
		shelf: FACETS,
		noun: 'facet',
		capability: 'manage_options',
		summary: ['label', 'type', 'taxonomy', 'field'],
	}),
	name: 'facet',
	area: 'listings',
	hazards: (change, site) => {
		if (change.before === null || change.after !== null) {
			return [];
		}
		const users = queriesThat(site, (query) => query.facets.includes(change.key));
		return [removalHazard(change, `facet "${change.key}"`, users, 'Visitors can no longer filter by it.')];
	},
};
export default facet;
