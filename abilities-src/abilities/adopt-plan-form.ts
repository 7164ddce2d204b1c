import type { Caller } from '../access/caller';
import type { Ability } from '../engine/ability';
import type { StepInput } from '../engine/journal/open';
import { adoptObject, type RecoveryReply } from '../engine/recovery';
import { FORMS, type Form } from '../forms/definition';
import { definitionRows } from '../storage/definitions';

interface Input extends StepInput {
	/** An `id` from find-forms. */
	readonly form_id: int;
}

const adoptPlanForm: Ability<Input, RecoveryReply> = {
	name: 'adopt-plan-form',
	label: 'Adopt a form',
	description:
		"Complete an interrupted save_form step with this form, if it is this user's draft and equals what was prepared.",
	annotations: { readonly: false, destructive: false, idempotent: true },
	scope: 'plans',
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<RecoveryReply>(),
	example: { plan_id: 'plan_0123456789abcdef0123', expected_revision: 1, form_id: 3 },
	handle: (input, caller) => adoptObject(caller, input, FORMS.kind, () => ownDraftKey(input.form_id, caller)),
};
export default adoptPlanForm;

function ownDraftKey(id: int, caller: Caller): string {
	const form = definitionRows<Form>(FORMS.kind, null).find((row) => row.id === id);
	if (form === undefined) {
		fail('not_found', `There is no form ${id}. List them with find-forms.`, 'form_id');
	}
	if (form.userId !== caller.userId || form.state.status !== 'draft') {
		const fault = form.userId === caller.userId ? 'is published' : 'was created by another user';
		fail('conflict', `The form "${form.key}" ${fault}, and only your own draft is adopted. Call recover-plan-step.`);
	}
	return form.key;
}
