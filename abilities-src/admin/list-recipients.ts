import type { Ability } from '../engine/ability';
import { FORMS, type Form } from '../forms/definition';
import { APPROVED } from '../forms/recipients';
import { readDefinitions } from '../storage/definitions';

interface Input {}

interface Recipient {
	readonly id: string;
	readonly address: string;
	/** The titles of the forms that mail it now. */
	readonly forms: readonly string[];
}

interface Output {
	readonly recipients: readonly Recipient[];
}

const action: Ability<Input, Output> = {
	name: 'list-recipients',
	label: 'List approved recipients',
	description: 'The addresses that a form may be given without a new approval.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: {},
	handle: () => {
		const forms = Object.values(readDefinitions<Form>(FORMS));
		const recipients = Object.entries(readDefinitions<{ readonly address: string }>(APPROVED)).map(
			([id, { address }]): Recipient => ({
				id,
				address,
				forms: forms
					.filter((form) => strtolower(form.recipient ?? '') === strtolower(address))
					.map((form) => form.title),
			}),
		);
		return { recipients: recipients.toSorted((a, b) => strcmp(a.address, b.address)) };
	},
};
export default action;
