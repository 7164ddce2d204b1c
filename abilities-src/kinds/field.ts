import type { Kind } from '../engine/operation';
import { queriesUsing } from '../listings/dependents';
import { FIELDS, metaKeyOf, type Field } from '../model/definitions';
import { modelKind } from '../model/kind';
import { useField } from '../model/registry';
import { countValues, counted } from '../model/usage';
import { typed } from '../storage/definitions';
import { removalHazard, unsafeMarkup, usedBy } from '../support/hazards';

const field: Kind = {
	...modelKind<Field>(
		{
			shelf: FIELDS,
			noun: 'field',
			summary: ['post_type', 'label', 'type'],
			answersTo: (key, given) => metaKeyOf(key) === given,
		},
		useField,
	),
	name: 'field',
	area: 'model',
	label: (key, state) => describe(key, typed<Field>(state)),
	hazards: (change, site) => {
		if (change.before === null || change.after !== null) {
			return unsafeMarkup(change.before, change.after);
		}
		const before = typed<Field>(change.before);
		const metaKey = metaKeyOf(change.key);
		const items = countValues(site, before.post_type, metaKey);
		const users = [...counted(items, 'item', 'items'), ...queriesUsing(site, 'field', metaKey, before.post_type)];
		return [
			removalHazard(
				`Removes the ${describe(change.key, before)}`,
				usedBy(users),
				'Its values are kept, but no longer shown.',
			),
		];
	},
};
export default field;

function describe(key: string, state: Field): string {
	return `field "${metaKeyOf(key)}" of "${state.post_type}"`;
}
