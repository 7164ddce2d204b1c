/** Applying one prepared step, once. */
import type { Reading } from '../../storage/reading';
import type { Checkpoint } from '../journal/checkpoint';
import { intendedChanges } from '../journal/checkpoint';
import type { Journal, StepRecord, StepUpdate } from '../journal/journal';
import { stepAt } from '../journal/journal';
import type { Body } from '../journal/load';
import { commit, stage } from '../journal/save';
import type { Change, Operation } from '../operation';
import type { Outline } from '../plan/outline';
import { forgetReadAhead } from '../plan/read-ahead';
import { findOperation } from '../registry';
import { liveSite } from '../site';
import { checkpointUpdate } from './prepare';
import type { Landing } from './write';
import { differencesNote, landingUpdate, recordFailure, untouched, writeChanges, writtenText } from './write';

/**
 * `running` is stored before the write. The completion is only staged, so that in a run it shares a
 * statement with the next step's `running`. Returns whether the step completed.
 */
export function apply(journal: Journal, body: Body, checkpoint: Checkpoint, next: readonly Reading[]): boolean {
	const step = stepAt(journal, body.step.position);
	const changes = checkpoint.outline.changes;
	const isResumed = checkpoint.originals !== null;
	if (!checkpoint.outline.acts && !isResumed) {
		stage(journal, unchanged(step, checkpoint.outline));
		return true;
	}
	forgetReadAhead();
	commit(journal, { ...checkpointUpdate(journal, body, checkpoint), status: 'running' });
	const done = attempt(() => {
		const intended = intendedChanges(checkpoint);
		const landing = writeChanges(journal, step.position, changes, isResumed ? intended : [], next);
		return completion(step, intended, landing, operationOf(step).perform?.());
	});
	if (done.ok) {
		stage(journal, done.value);
	} else {
		recordFailure(journal, step.position, done);
	}
	return done.ok;
}

export function completion(step: StepRecord, planned: readonly Change[], landing: Landing, known: unknown): StepUpdate {
	return {
		...completed(step, landing.landed, known),
		note: differencesNote(landing),
		...landingUpdate(step, planned, landing),
	};
}

/** The completion of a step that has nothing to write, and so nothing to compare. */
function unchanged(step: StepRecord, { changes, result }: Outline): StepUpdate {
	const { landed } = untouched(changes);
	return { ...completed(step, landed, result), note: '', written: writtenText(step, changes, landed), readback: '' };
}

/** `known` is a result that the operation need not report, such as that of one without targets. */
function completed(step: StepRecord, landed: readonly Change[], known: unknown): StepUpdate {
	const result = known ?? operationOf(step).report(landed, liveSite(step.position));
	return { position: step.position, status: 'completed', result: JsonText.encode(result) };
}

export function operationOf(step: StepRecord): Operation {
	return (
		findOperation(step.tool) ??
		fail(
			'unavailable',
			`The tool "${step.tool}" of step "${step.id}" is no longer on this site. Activate the plugin that adds it.`,
		)
	);
}
