import { logActivity } from '../access/activity';
import type { Ability } from '../engine/ability';
import { withSiteLock } from '../engine/site-lock';
import { APPROVED } from '../forms/recipients';
import { readDefinition, writeDefinition } from '../storage/definitions';

interface Input {
	/** As `list-recipients` gives it. */
	readonly id: string;
}

interface Output {
	readonly address: string;
}

const action: Ability<Input, Output> = {
	name: 'withdraw-recipient',
	label: 'Withdraw a recipient’s approval',
	description: 'Makes giving this address to a form critical again. Forms that have it keep it.',
	annotations: { readonly: false, destructive: true, idempotent: false },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: { id: '0123456789abcdef' },
	handle: ({ id }, caller) =>
		withSiteLock(() => {
			const approved =
				readDefinition<Output>(APPROVED, id) ??
				fail('not_found', 'That approval has been withdrawn already. Reload the page.');
			writeDefinition(APPROVED, id, null, '');
			logActivity(caller, { action: 'withdraw-recipient', outcome: 'done', planId: null, detail: approved.address });
			return approved;
		}),
};
export default action;
