import type { Ability } from '../engine/ability';
import type { StepInput } from '../engine/journal/open';
import type { RecoveryReply } from '../engine/recovery';
import { adoptObject } from '../engine/recovery';

interface Input extends StepInput {
	readonly content_id: int;
}

const adoptPlanContent: Ability<Input, RecoveryReply> = {
	name: 'adopt-plan-content',
	label: 'Adopt content',
	description: 'Complete an interrupted save_content step with this item, if every field equals what was prepared.',
	annotations: { readonly: false, destructive: false, idempotent: true },
	scope: 'plans',
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<RecoveryReply>(),
	example: { plan_id: 'plan_0123456789abcdef0123', expected_revision: 1, content_id: 12 },
	handle: (input, caller) => adoptObject(caller, input, 'post', () => `${input.content_id}`),
};
export default adoptPlanContent;
