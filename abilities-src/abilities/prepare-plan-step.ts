import type { Ability } from '../engine/ability';
import type { StepInput } from '../engine/journal/open';
import { withJournal } from '../engine/journal/open';
import type { JournalReply } from '../engine/journal/reply';
import { prepareNext } from '../engine/steps/single';

const preparePlanStep: Ability<StepInput, JournalReply> = {
	name: 'prepare-plan-step',
	label: 'Prepare a step',
	description:
		'Preview the next step against the site as it is now, at steps[next_step].preview, and ready it to apply. Clears a conflict.',
	annotations: { readonly: false, destructive: false, idempotent: true },
	scope: 'plans',
	capability: 'manage_options',
	input: schemaOf<StepInput>(),
	output: schemaOf<JournalReply>(),
	example: { plan_id: 'plan_0123456789abcdef0123', expected_revision: 1 },
	handle: (input, caller) =>
		withJournal(input, caller, (journal) => prepareNext(journal, input.dry_run === true, caller)),
};
export default preparePlanStep;
