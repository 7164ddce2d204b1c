import type { Change, Hazard, Kind, Site } from '../engine/operation';
import { FORMS } from '../forms/definition';
import { rememberApproval, unapprovedRecipient } from '../forms/recipients';
import { definitionKind } from '../storage/definition-kind';
import { definitionRows } from '../storage/definitions';
import { unsafeMarkup } from '../support/hazards';
import { firstUse } from '../support/usage';

const stored = definitionKind({
	shelf: FORMS,
	noun: 'form',
	capability: 'manage_options',
	summary: ['title', 'status'],
});

const form: Kind = {
	...stored,
	name: 'form',
	area: 'forms',
	write: (change, mark) => {
		rememberApproval(change, mark);
		return stored.write(change, mark);
	},
	hazards: (change, site) => [
		...lossHazards(change, site),
		...recipientHazards(change, site),
		...unsafeMarkup(change.before, change.after),
	],
	identify: (key) => ({ key, id: definitionRows<JsonRecord>(FORMS.kind, [key])[0]?.id }),
};
export default form;

function lossHazards({ key, before, after }: Change, site: Site): readonly Hazard[] {
	if (before !== null && after === null) {
		const block = `/wp:site-plans\\/form\\s+\\{(?:(?!-->).)*?"key"\\s*:\\s*"${preg_quote(key, '/')}"/s`;
		const user = firstUse(site, ['wp:site-plans/form'], block);
		return [
			user === null
				? { risk: 'destructive', reason: `Removes the form "${key}". Its entries are kept.` }
				: { risk: 'critical', reason: `Removes the form "${key}", which ${user} shows. Its entries are kept.` },
		];
	}
	return before?.['status'] === 'publish' && after?.['status'] === 'draft'
		? [{ risk: 'destructive', reason: `Unpublishes the form "${key}", so visitors can no longer send it.` }]
		: [];
}

function recipientHazards(change: Change, site: Site): readonly Hazard[] {
	const address = unapprovedRecipient(change, site);
	if (address === null) {
		return [];
	}
	const reason = `Mails what visitors enter in the form "${change.key}" to ${address}, which is not the admin email and was not approved before.`;
	return [{ risk: 'critical', reason }];
}
