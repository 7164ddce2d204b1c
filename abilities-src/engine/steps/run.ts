/** Preparing and applying steps until something stops them. */
import { logActivity } from '../../access/activity';
import type { Caller } from '../../access/caller';
import { grantsReading } from '../../access/stored-grants';
import type { Reading } from '../../storage/reading';
import { coverCheck, requireConfirmed } from '../gates/cover';
import type { Journal, StepRecord } from '../journal/journal';
import { isOpen, noteOf, stepAt } from '../journal/journal';
import type { Body } from '../journal/load';
import { bodyReader } from '../journal/load';
import { commit, flush } from '../journal/save';
import type { Step } from '../plan/document';
import { AHEAD_STEPS, forgetReadAhead, readAhead } from '../plan/read-ahead';
import { findOperation } from '../registry';
import { apply } from './apply';
import type { Stop } from './pace';
import { paced } from './pace';
import { conflictUpdate, nextToApply, recheck } from './prepare';

/** Takes at most `most` steps. */
export function runSteps(journal: Journal, caller: Caller, action: string, most: int): Stop {
	if (nextToApply(journal) === null) {
		return { stopped: 'complete' };
	}
	requireConfirmed(journal, journal.head.get().risk, false);
	const open = journal.steps
		.values()
		.filter((step) => isOpen(step))
		.slice(0, most);
	const storedAt = bodyReader(journal, open.length);
	const last = open.at(-1)?.position ?? 0;
	const bodyAt = readingAhead(storedAt, last);
	const requireCovered = coverCheck(journal, false);

	const take = (step: StepRecord, current: Caller): Stop | null => {
		const body = bodyAt(step.position);
		const prepared = recheck(journal, body, current);
		if (!prepared.ok) {
			commit(journal, conflictUpdate(step.position, prepared.conflict));
			return stopAt(stepAt(journal, step.position));
		}
		const outline = prepared.checkpoint.outline;
		requireCovered(step.position, step.id, outline);
		const next = outline.acts && step.position !== last ? readsBefore(storedAt(step.position + 1).step, current) : [];
		if (!apply(journal, body, prepared.checkpoint, next)) {
			return stopAt(stepAt(journal, step.position));
		}
		if (outline.needsFreshRequest && step.position !== last) {
			return {
				stopped: 'fresh_request',
				message: 'The next step must see this one from a new request. Repeat the call with the new revision.',
			};
		}
		return null;
	};
	const stop = always(() => paced(journal, open, caller, take), forgetReadAhead);
	flush(journal);
	const done = open.filter((step) => stepAt(journal, step.position).status === 'completed');
	logSteps(journal, caller, action, done, stop);
	return stop;
}

/** What is read between one step's write and the next one's. */
function readsBefore(step: Step, caller: Caller): readonly Reading[] {
	return [grantsReading(caller), ...(findOperation(step.tool)?.firstReads?.(step.arguments) ?? [])];
}

/** Reads ahead for each row of steps that the preview found unchanged. */
function readingAhead(bodyAt: (position: int) => Body, last: int): (position: int) => Body {
	const covered = new Cell(-1);
	return (position) => {
		const body = bodyAt(position);
		if (position > covered.get()) {
			const end = Math.min(last, position - (position % AHEAD_STEPS) + AHEAD_STEPS - 1);
			let row: readonly Step[] = [];
			for (let next = position; next <= end && bodyAt(next).forecast.preview.action === 'unchanged'; next += 1) {
				row = [...row, bodyAt(next).step];
			}
			readAhead(row);
			covered.set(position + row.length - 1);
		}
		return body;
	};
}

/** The stop that a step's own status calls for. */
export function stopAt(step: StepRecord): Stop {
	const stopped = step.status === 'conflict' || step.status === 'failed' ? step.status : 'uncertain';
	return { stopped, message: `Step "${step.id}" stopped. ${noteOf(step).error ?? ''}` };
}

export function logSteps(
	journal: Journal,
	caller: Caller,
	action: string,
	done: readonly StepRecord[],
	stop: Stop,
): void {
	const title = journal.head.get().title;
	const plan = title === '' ? 'an untitled plan' : `"${title}"`;
	if (done.length > 0) {
		const steps = done.length === 1 ? `Step "${done[0]?.id ?? ''}"` : `${done.length} steps`;
		logActivity(caller, { action, outcome: 'done', planId: journal.id, detail: `${steps} of ${plan}.` });
	}
	if (['forbidden', 'rate_limited', 'confirmation_required'].includes(stop.stopped)) {
		logActivity(caller, { action, outcome: 'refused', planId: journal.id, detail: stop.message ?? '' });
	}
}
