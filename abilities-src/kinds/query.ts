import type { Kind } from '../engine/operation';
import { QUERIES } from '../listings/definitions';
import { removalHazard } from '../model/usage';
import { definitionKind } from '../storage/definition-kind';
import { firstUse } from '../support/usage';

const query: Kind = {
	...definitionKind({ shelf: QUERIES, noun: 'query', capability: 'manage_options', summary: ['post_type', 'facets'] }),
	name: 'query',
	area: 'listings',
	hazards: (change, site) => {
		if (change.before === null || change.after !== null) {
			return [];
		}
		const block = `/wp:site-plans\\/listing\\s+\\{(?:(?!-->).)*?"key"\\s*:\\s*"${preg_quote(change.key, '/')}"/s`;
		const user = firstUse(site, ['wp:site-plans/listing'], block);
		return [
			removalHazard(change, `query "${change.key}"`, user === null ? [] : [user], 'Its listing will show nothing.'),
		];
	},
};
export default query;
