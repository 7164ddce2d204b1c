import type { Change, Hazard, Kind, Review, Site } from '../engine/operation';
import { FORMS } from '../forms/definition';
import { rememberApproval, unapprovedRecipient } from '../forms/recipients';
import { definitionKind } from '../storage/definition-kind';
import { definitionRows } from '../storage/definitions';
import { intOf, selectRows, textOf } from '../storage/sql';
import { removalHazard, unsafeMarkup } from '../support/hazards';
import { blockPattern, blockUse } from '../support/usage';

const BLOCK = 'wp:site-plans/form';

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
	review: (key, state) => (state['status'] === 'publish' ? reviews(key) : []),
};
export default form;

/** The first page that shows the form, or the home page for one that only a template shows, or nothing does. */
function reviews(key: string): readonly Review[] {
	const page = selectRows(
		`SELECT ID, post_type, post_content FROM ${$wpdb.posts} WHERE post_status = 'publish' AND post_content LIKE %s ORDER BY ID LIMIT 50`,
		[`%${BLOCK}%${$wpdb.esc_like(`"${key}"`)}%`],
	).find(
		(row) =>
			is_post_type_viewable(textOf(row, 'post_type')) &&
			Regex.test(blockPattern(BLOCK, key), textOf(row, 'post_content')),
	);
	const url = page === undefined ? false : get_permalink(intOf(page, 'ID'));
	const points = [
		`The form "${key}" shows where it should, and fits a small screen.`,
		'Sending it empty shows errors; sending it filled in shows the success message, and the mail arrives.',
	];
	return [{ url: url === false ? home_url('/') : url, points }];
}

function lossHazards({ key, before, after }: Change, site: Site): readonly Hazard[] {
	if (before !== null && after === null) {
		const user = blockUse(site, BLOCK, key);
		return [removalHazard(`Removes the form "${key}" but not its entries`, user === null ? [] : [`${user} shows it`])];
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
