import type { Kind } from '../engine/operation';
import { FACETS } from '../listings/definitions';
import { listingRemoval, queriesThat } from '../listings/dependents';

import { definitionKind } from '../storage/definition-kind';
import { unsafeMarkup } from '../support/hazards';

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
			return unsafeMarkup(change.before, change.after);
		}
		const users = queriesThat(site, (query) => query.facets.includes(change.key));
		return [listingRemoval(change, users, 'Visitors can no longer filter by it.')];
	},
};
export default facet;
