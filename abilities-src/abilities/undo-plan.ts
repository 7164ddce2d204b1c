import type { Caller } from '../access/caller';
import type { Ability } from '../engine/ability';
import type { Need } from '../engine/gates/cover';
import { highestRisk, needFor } from '../engine/gates/cover';
import type { Journal } from '../engine/journal/journal';
import type { StepInput } from '../engine/journal/open';
import { withJournal } from '../engine/journal/open';
import type { Detail, JournalReply } from '../engine/journal/reply';
import { journalReply } from '../engine/journal/reply';
import type { PlanPreview } from '../engine/plan/preview';
import { planPreview } from '../engine/plan/preview';
import type { Stop } from '../engine/steps/pace';
import type { Leftover } from '../engine/undo/preview';
import { forecastUndo } from '../engine/undo/preview';
import { undoSteps } from '../engine/undo/run';

interface Input extends StepInput {
	/** IDs of steps to leave as they are. */
	readonly skip?: readonly string[];
}

export interface UndoReply extends JournalReply, Partial<Stop> {
	readonly cannot_undo: readonly Leftover[];
	/** In a dry run: the changes, last step first. */
	readonly preview?: PlanPreview;
	/** In a dry run: what the undo needs first. */
	readonly needs?: Need;
}

const undoPlan: Ability<Input, UndoReply> = {
	name: 'undo-plan',
	label: 'Undo a plan',
	description:
		'Take a plan’s changes back, last step first; dry_run previews that. Stops at anything edited since. Repeat it to resume.',
	annotations: { readonly: false, destructive: true, idempotent: true },
	scope: 'plans',
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<UndoReply>(),
	example: { plan_id: 'plan_0123456789abcdef0123', expected_revision: 1, dry_run: true },
	handle: (input, caller) =>
		withJournal(input, caller, (journal) =>
			input.dry_run === true ? rehearse(journal, input.skip ?? [], caller) : undo(journal, input.skip ?? [], caller),
		),
};
export default undoPlan;

function rehearse(journal: Journal, skip: readonly string[], caller: Caller): UndoReply {
	const forecast = forecastUndo(journal, skip, caller);
	return {
		...journalReply(journal, {}),
		cannot_undo: forecast.impossible,
		preview: planPreview({ problems: [], steps: forecast.steps }),
		needs: journal.head.get().undoCover === '' ? needFor(highestRisk(forecast.steps)) : 'nothing',
	};
}

function undo(journal: Journal, skip: readonly string[], caller: Caller): UndoReply {
	const outcome = undoSteps(journal, skip, caller);
	const blocked = outcome.blocked;
	const detail: Detail =
		blocked === null
			? {}
			: { shown: { position: blocked.position, entry: { status: 'conflict', error: outcome.stop.message } } };
	const reply = journalReply(journal, detail);
	// An undo that stops at its first step leaves a journal that is complete going forward.
	const standing = blocked === null ? {} : { complete: false, next_step: blocked.position };
	return { ...reply, ...standing, ...outcome.stop, cannot_undo: outcome.impossible };
}
