import type { Ability } from '../engine/ability';
import type { Journal } from '../engine/journal/journal';
import type { StepInput } from '../engine/journal/open';
import { withJournal, withRevision } from '../engine/journal/open';
import type { RecoveryReply, Resolution } from '../engine/recovery';
import { inquire, recoverStep } from '../engine/recovery';

interface Input extends StepInput {
	readonly resolution?: Resolution;
}

const recoverPlanStep: Ability<Input, RecoveryReply> = {
	name: 'recover-plan-step',
	label: 'Recover a step',
	description:
		'For an uncertain, failed or conflicting step. Without resolution, only reports its finding. Then adopt if applied, retry if not_applied or partial, or skip; then run-plan.',
	annotations: { readonly: false, destructive: false, idempotent: true },
	scope: 'plans',
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<RecoveryReply>(),
	example: { plan_id: 'plan_0123456789abcdef0123', expected_revision: 1, resolution: 'retry' },
	handle: (input, caller) => {
		const work = (journal: Journal): RecoveryReply =>
			recoverStep(journal, inquire(journal), input.resolution ?? null, input.dry_run === true, caller);
		return input.resolution === undefined ? withRevision(input, caller, work) : withJournal(input, caller, work);
	},
};
export default recoverPlanStep;
