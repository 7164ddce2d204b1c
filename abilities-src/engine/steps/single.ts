/** Going through a plan one call a step. */
import type { Caller } from '../../access/caller';
import { coverCheck, requireConfirmed } from '../gates/cover';
import type { Journal, StepRecord } from '../journal/journal';
import { loadBody } from '../journal/load';
import type { JournalReply, StepEntry } from '../journal/reply';
import { journalReply } from '../journal/reply';
import { commit } from '../journal/save';
import { predictedResult } from '../plan/preview';
import { STEP_BYTES, previewStep } from '../plan/step-preview';
import { liveSite, siteAfter } from '../site';
import type { Preparation } from './prepare';
import { checkpointUpdate, conflictUpdate, nextToApply, prepare, recheck } from './prepare';
import { runSteps } from './run';

export function prepareNext(journal: Journal, dryRun: boolean, caller: Caller): JournalReply {
	const step = nextToApply(journal);
	if (step === null) {
		return journalReply(journal, {});
	}
	const body = loadBody(journal, step.position);
	const prepared = prepare(journal, body, caller);
	const update = prepared.ok
		? checkpointUpdate(journal, body, prepared.checkpoint)
		: conflictUpdate(step.position, prepared.conflict);
	if (!dryRun) {
		commit(journal, update);
	}
	return showing(journal, step, prepared);
}

export function applyPrepared(journal: Journal, dryRun: boolean, caller: Caller): JournalReply {
	const step = nextToApply(journal) ?? fail('not_prepared', 'The plan is complete: there is no step to apply.');
	if (step.status !== 'prepared') {
		fail('not_prepared', `Step "${step.id}" is ${step.status}. Call prepare-plan-step first.`);
	}
	if (!dryRun) {
		runSteps(journal, caller, 'apply-plan-step', 1);
		return journalReply(journal, { results: [step.position, step.position + 1] });
	}
	requireConfirmed(journal, journal.head.get().risk, false);
	const prepared = recheck(journal, loadBody(journal, step.position), caller);
	if (prepared.ok) {
		coverCheck(journal, false)(step.position, step.id, prepared.checkpoint.outline);
	}
	return showing(journal, step, prepared);
}

function showing(journal: Journal, step: StepRecord, prepared: Preparation): JournalReply {
	const position = step.position;
	if (!prepared.ok) {
		const blocked: Partial<StepEntry> = { status: 'conflict', error: `conflict: ${prepared.conflict}` };
		return journalReply(journal, { shown: { position, entry: blocked } });
	}
	const outline = prepared.checkpoint.outline;
	const site = outline.changes.reduce((between, change) => siteAfter(between, change), liveSite(position));
	const preview = previewStep(step, outline, predictedResult(step.tool, outline, site), STEP_BYTES);
	return journalReply(journal, { shown: { position, entry: { preview } } });
}
