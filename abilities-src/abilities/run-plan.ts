import type { Ability } from '../engine/ability';
import { stepInHand } from '../engine/journal/journal';
import type { JournalInput } from '../engine/journal/open';
import { withJournal } from '../engine/journal/open';
import type { JournalReply } from '../engine/journal/reply';
import { journalReply, resultsFrom } from '../engine/journal/reply';
import type { Stop } from '../engine/steps/pace';
import { runSteps } from '../engine/steps/run';

/** In a longer plan, a run gives the results of its own steps rather than of the first ones. */
const SHORT_PLAN = 100;

export interface RunReply extends JournalReply, Stop {}

const runPlan: Ability<JournalInput, RunReply> = {
	name: 'run-plan',
	label: 'Run a plan',
	description:
		'Apply a plan’s remaining steps, each once. Pass the id and revision of the latest reply. Unless complete is true, stopped and message say what to do next.',
	annotations: { readonly: false, destructive: true, idempotent: true },
	scope: 'plans',
	capability: 'manage_options',
	input: schemaOf<JournalInput>(),
	output: schemaOf<RunReply>(),
	example: { plan_id: 'plan_0123456789abcdef0123', expected_revision: 1 },
	handle: (input, caller) =>
		withJournal(input, caller, (journal) => {
			const count = Object.keys(journal.positions).length;
			const first = count > SHORT_PLAN ? (stepInHand(journal)?.position ?? 0) : 0;
			const stop = runSteps(journal, caller, 'run-plan', count);
			return { ...journalReply(journal, { results: resultsFrom(journal, first) }), ...stop };
		}),
};
export default runPlan;
