import type { Ability } from '../engine/ability';
import type { StepInput } from '../engine/journal/open';
import { withJournal } from '../engine/journal/open';
import type { JournalReply } from '../engine/journal/reply';
import { applyPrepared } from '../engine/steps/single';

const applyPlanStep: Ability<StepInput, JournalReply> = {
	name: 'apply-plan-step',
	label: 'Apply a step',
	description: 'Apply just the prepared step. run-plan is the faster way.',
	annotations: { readonly: false, destructive: true, idempotent: true },
	scope: 'plans',
	capability: 'manage_options',
	input: schemaOf<StepInput>(),
	output: schemaOf<JournalReply>(),
	example: { plan_id: 'plan_0123456789abcdef0123', expected_revision: 1 },
	handle: (input, caller) =>
		withJournal(input, caller, (journal) => applyPrepared(journal, input.dry_run === true, caller)),
};
export default applyPlanStep;
