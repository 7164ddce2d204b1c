/** Which saved queries would miss a part of the content model, or a facet. */

import type { Change, Hazard, Site } from '../engine/operation';
import { plannedDefinitions } from '../storage/definitions';
import { removalHazard, usedBy } from '../support/hazards';
import { FACETS, QUERIES, type Facet, type Query } from './definitions';

/** Words such as `query "studios"` for each query that passes the test. */
export function queriesThat(site: Site, test: (query: Query) => boolean): readonly string[] {
	return Object.entries(plannedDefinitions<Query>(QUERIES, site))
		.filter((entry) => test(entry[1]))
		.map((entry) => `query "${entry[0]}"`);
}

/** Those that filter, sort or offer a facet by this field or taxonomy, or show it. */
export function queriesUsing(
	site: Site,
	source: 'field' | 'taxonomy',
	key: string,
	postType: string | null,
): readonly string[] {
	const facets = plannedDefinitions<Facet>(FACETS, site);
	const names = (user: { readonly field?: string | null; readonly taxonomy?: string | null } | undefined): boolean =>
		(source === 'field' ? user?.field : user?.taxonomy) === key;
	return queriesThat(
		site,
		(query) =>
			(postType === null || query.post_type === postType) &&
			(query.show.includes(key) ||
				(source === 'field' && query.order_by === key) ||
				query.filters.some((filter) => names(filter)) ||
				query.facets.some((facet) => names(facets[facet]))),
	);
}

/** A query or facet holds nobody's data, and undo brings it back. Only an undo, which is final, can be critical. */
export function listingRemoval(change: Change, users: readonly string[], effect: string): Hazard {
	const hazard = removalHazard(`Removes the ${change.kind} "${change.key}"`, usedBy(users), effect);
	return change.undo === true ? hazard : { ...hazard, risk: 'destructive' };
}
