import type { Kind } from '../engine/operation';
import { QUERIES } from '../listings/definitions';
import { listingRemoval } from '../listings/dependents';
import { definitionKind } from '../storage/definition-kind';
import { blockUse } from '../support/usage';

const query: Kind = {
	...definitionKind({ shelf: QUERIES, noun: 'query', capability: 'manage_options', summary: ['post_type', 'facets'] }),
	name: 'query',
	area: 'listings',
	hazards: (change, site) => {
		if (change.before === null || change.after !== null) {
			return [];
		}
		const user = blockUse(site, 'wp:site-plans/listing', change.key);
		return [listingRemoval(change, user === null ? [] : [user], 'Its listing will show nothing.')];
	},
};
export default query;
