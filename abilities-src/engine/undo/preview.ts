/** The preview of a whole undo: each step taken back over the undoing of those after it. Writes nothing. */
import type { Caller } from '../../access/caller';
import { isNoOp } from '../fields';
import type { Journal } from '../journal/journal';
import { isInterrupted, noteOf, stepNamed } from '../journal/journal';
import { bodyReader } from '../journal/load';
import type { Forecast } from '../plan/preview';
import { see } from '../plan/preview';
import { bytesPerStep, previewStep } from '../plan/step-preview';
import { withOverlay } from '../site';
import { refuseInterrupted } from '../steps/prepare';
import { reverseStep, stepsToUndo } from './reverse';

export interface Leftover {
	readonly step: string;
	readonly reason: string;
}

export interface UndoForecast {
	/** Last step first. One that is in conflict has `conflict` in its preview, and no changes. */
	readonly steps: readonly Forecast[];
	readonly impossible: readonly Leftover[];
}

/** Refuses an undo while a step that was going forward is unaccounted for. */
export function requireUndoable(journal: Journal, skip: readonly string[]): void {
	for (const id of skip) {
		stepNamed(journal, id);
	}
	const interrupted = journal.steps
		.values()
		.find((step) => isInterrupted(step) && (!step.undoing || skip.includes(step.id)));
	if (interrupted !== undefined) {
		refuseInterrupted(interrupted);
	}
}

/** Steps that were skipped with something of unknown extent written. */
export function abandoned(journal: Journal): readonly Leftover[] {
	return journal.steps
		.values()
		.filter((step) => step.status === 'skipped' && step.note !== '')
		.map((step) => ({ step: step.id, reason: noteOf(step).error ?? '' }));
}

export function forecastUndo(journal: Journal, skip: readonly string[], caller: Caller): UndoForecast {
	requireUndoable(journal, skip);
	const records = stepsToUndo(journal, skip);
	const bodyAt = bodyReader(journal, records.length);
	const bytes = bytesPerStep(records.length);
	const lost = new Store<boolean>();
	const untouched = new Store<int>();

	return withOverlay((overlay) => {
		let steps: readonly Forecast[] = [];
		let impossible = abandoned(journal);
		for (const step of records) {
			const position = step.position;
			const reversal = reverseStep(journal, step, bodyAt(position), overlay.site(position), lost, caller);
			if (reversal.outcome === 'impossible') {
				impossible = [...impossible, { step: step.id, reason: reversal.reason }];
			} else if (reversal.outcome === 'conflict') {
				const target = bodyAt(position).forecast.preview.target;
				const blocked = { id: step.id, tool: step.tool, target, changes: [], warnings: [], conflict: reversal.reason };
				steps = [...steps, { position, seen: null, preview: { ...blocked, action: 'unchanged', risk: 'routine' } }];
			} else {
				steps = [
					...steps,
					{
						position,
						seen: see(reversal.outline, untouched),
						preview: previewStep(step, reversal.outline, null, bytes),
					},
				];
				for (const change of reversal.outline.changes.filter((candidate) => !isNoOp(candidate))) {
					overlay.lay(change);
				}
			}
		}
		return { steps, impossible };
	});
}
