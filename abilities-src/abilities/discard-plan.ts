import { logActivity } from '../access/activity';
import type { Caller } from '../access/caller';
import type { Ability } from '../engine/ability';
import { voidProposals } from '../engine/gates/proposals';
import type { Journal } from '../engine/journal/journal';
import { isInterrupted } from '../engine/journal/journal';
import type { JournalInput } from '../engine/journal/open';
import { withJournal, withRevision } from '../engine/journal/open';
import { deleteJournal, saveHead } from '../engine/journal/save';

interface Output {
	readonly id: string;
	readonly discarded: boolean;
	/** True if it ever wrote, so that administrators can still recover or undo it. */
	readonly kept_for_administrators: boolean;
}

const discardPlan: Ability<JournalInput, Output> = {
	name: 'discard-plan',
	label: 'Discard a plan',
	description: 'Give up a plan. What it changed stays; undo-plan takes that back.',
	annotations: { readonly: false, destructive: true, idempotent: true },
	scope: 'plans',
	capability: 'manage_options',
	input: schemaOf<JournalInput>(),
	output: schemaOf<Output>(),
	example: { plan_id: 'plan_0123456789abcdef0123', expected_revision: 1 },
	handle: (input, caller) => {
		const work = (journal: Journal): Output => discard(journal, caller);
		return caller.isPerson ? withRevision(input, caller, work) : withJournal(input, caller, work);
	},
};
export default discardPlan;

function discard(journal: Journal, caller: Caller): Output {
	const head = journal.head.get();
	const isKept = journal.steps
		.values()
		.some((step) => step.written !== '' || step.status === 'skipped' || isInterrupted(step));
	voidProposals(journal.id);
	if (isKept) {
		saveHead(journal, { ...head, discarded: true, cover: '', undoCover: '' });
	} else {
		deleteJournal(journal.id);
	}
	logActivity(caller, { action: 'discard-plan', outcome: 'done', planId: journal.id, detail: head.title });
	return { id: journal.id, discarded: true, kept_for_administrators: isKept };
}
