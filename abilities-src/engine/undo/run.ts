/** Undoing a plan's steps, last first, each journaled like a step going forward. */
import type { Caller } from '../../access/caller';
import { same } from '../fields';
import { coverCheck, highestRisk, requireConfirmed } from '../gates/cover';
import type { Journal, Phase, StepRecord } from '../journal/journal';
import { isInterrupted, stepAt } from '../journal/journal';
import { bodyReader } from '../journal/load';
import { commit, flush, saveHead, stage } from '../journal/save';
import type { Change } from '../operation';
import type { Outline } from '../plan/outline';
import { liveSite } from '../site';
import type { Stop } from '../steps/pace';
import { paced } from '../steps/pace';
import { logSteps, stopAt } from '../steps/run';
import { differencesNote, recordFailure, writeChanges } from '../steps/write';
import type { Leftover } from './preview';
import { abandoned, forecastUndo, requireUndoable } from './preview';
import { reverseStep, stepsToUndo } from './reverse';

export interface UndoOutcome {
	readonly stop: Stop;
	/** The step that a later edit stands in the way of. Its stored status does not change. */
	readonly blocked: StepRecord | null;
	readonly impossible: readonly Leftover[];
}

export function undoSteps(journal: Journal, skip: readonly string[], caller: Caller): UndoOutcome {
	requireUndoable(journal, skip);
	if (journal.head.get().undoCover === '') {
		const forecasts = forecastUndo(journal, skip, caller).steps;
		// An undo that cannot take its first step has nothing to confirm.
		if (forecasts[0]?.preview.conflict === undefined) {
			requireConfirmed(journal, highestRisk(forecasts), true);
		}
	}
	const records = stepsToUndo(journal, skip);
	const bodyAt = bodyReader(journal, records.length);
	const requireCovered = coverCheck(journal, true);
	const lost = new Store<boolean>();
	const impossible = new Store<Leftover>();
	const blocked = new Cell<StepRecord | null>(null);

	const stop = paced(journal, records, caller, (step, current): Stop | null => {
		const reversal = reverseStep(journal, step, bodyAt(step.position), liveSite(step.position), lost, current);
		if (reversal.outcome === 'impossible') {
			impossible.set(step.id, { step: step.id, reason: reversal.reason });
			return null;
		}
		if (reversal.outcome === 'conflict') {
			blocked.set(step);
			return { stopped: 'conflict', message: `conflict: ${reversal.reason}` };
		}
		// An undo that was cut short passed the gate as a whole; half of it is not judged again.
		const isCutShort =
			step.undoing &&
			reversal.whole.some((change, index) => !same(change.before, reversal.outline.changes[index]?.before));
		if (!isCutShort || journal.head.get().undoCover === '') {
			requireCovered(step.position, step.id, reversal.outline);
		}
		enter(journal, 'undoing');
		return undo(journal, step, reversal.outline, reversal.whole) ? null : stopAt(stepAt(journal, step.position));
	});
	if (stop.stopped === 'complete') {
		enter(journal, 'undone');
	}
	flush(journal);
	const done = records.filter((step) => stepAt(journal, step.position).status === 'undone');
	logSteps(journal, caller, 'undo-plan', done, stop);
	return { stop, blocked: blocked.get(), impossible: [...abandoned(journal), ...impossible.values()] };
}

function undo(journal: Journal, step: StepRecord, outline: Outline, whole: readonly Change[]): boolean {
	const position = step.position;
	if (outline.acts || isInterrupted(step)) {
		commit(journal, { position, status: 'running', undoing: true, note: '' });
	}
	const done = attempt(() => writeChanges(journal, position, outline.changes, step.undoing ? whole : []));
	if (done.ok) {
		stage(journal, { position, status: 'undone', note: differencesNote(done.value) });
	} else {
		recordFailure(journal, position, done);
	}
	return done.ok;
}

function enter(journal: Journal, phase: Phase): void {
	const head = journal.head.get();
	if (head.phase !== phase) {
		saveHead(journal, { ...head, phase, undoCover: phase === 'undone' ? '' : head.undoCover });
	}
}
