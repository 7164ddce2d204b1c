/** Working out the step in hand against the live site, and noticing edits made elsewhere. */
import type { Caller } from '../../access/caller';
import { isNoOp, same, versionOf } from '../fields';
import type { Checkpoint } from '../journal/checkpoint';
import { checkpointOf, intendedChanges, packCheckpoint } from '../journal/checkpoint';
import { requireRoom } from '../journal/create';
import type { Journal, StepRecord, StepUpdate } from '../journal/journal';
import { earlierResults, isInterrupted, markFor, realKey, stepAt, stepInHand, writtenBy } from '../journal/journal';
import type { Body } from '../journal/load';
import type { Change } from '../operation';
import { outlineStep } from '../plan/outline';
import type { Seen } from '../plan/preview';
import { ofStep, problemText } from '../plan/problems';
import { labelOf } from '../plan/step-preview';
import { isProvisional } from '../provisional';
import { liveSite } from '../site';
import { themeSwitch } from '../theme';
import { observe, overallFinding, remainingChanges } from './assess';
import { errorNote } from './write';

const CURE =
	'Call prepare-plan-step to preview the step against the site as it is now, or skip it with recover-plan-step.';

export type Preparation =
	{ readonly ok: true; readonly checkpoint: Checkpoint } | { readonly ok: false; readonly conflict: string };

/** The step that goes forward next, or null when the plan is complete. */
export function nextToApply(journal: Journal): StepRecord | null {
	if (journal.head.get().phase !== 'applying') {
		fail(
			'invalid_plan',
			'An undo of this plan has begun, so it goes no further. To apply it again, send it to create-plan.',
		);
	}
	const step = stepInHand(journal);
	if (step !== null && isInterrupted(step)) {
		refuseInterrupted(step);
	}
	return step;
}

export function refuseInterrupted(step: StepRecord): never {
	fail(
		'needs_recovery',
		`Step "${step.id}" was interrupted, and may have written. Call recover-plan-step to see how far it got.`,
	);
}

/** Fails where the caller lacks a right. Any other refusal of a step that once previewed well is a conflict. */
export function prepare(journal: Journal, body: Body, caller: Caller): Preparation {
	const step = body.step;
	const site = liveSite(step.position);
	const first = stepAt(journal, step.position).written === '' ? null : checkpointOf(body);
	if (first !== null) {
		return resume(journal, step.position, first, caller);
	}
	const outlined = outlineStep(step, earlierResults(journal), site, caller);
	if (!outlined.ok) {
		const text = ofStep(step.id, step.position, outlined.problems)
			.slice(0, 3)
			.map((problem) => problemText(problem));
		const refusal = outlined.problems.find(
			(problem) =>
				problem.code === 'forbidden' || problem.code === 'limit_exceeded' || problem.code === 'internal_error',
		);
		if (refusal !== undefined) {
			fail(refusal.code, `Step "${step.id}" cannot run. ${refusal.message}`);
		}
		return {
			ok: false,
			conflict: `${text.join(' ')} Prepare it again once that is mended, or skip it with recover-plan-step.`,
		};
	}
	const outline = outlined.value;
	if (outline === null) {
		return { ok: false, conflict: 'The step refers to one that gave no result. Skip it with recover-plan-step.' };
	}
	return outline.conflict === null
		? { ok: true, checkpoint: { outline, originals: null } }
		: { ok: false, conflict: outline.conflict };
}

/** Prepares afresh, and holds the outcome against what was last shown: the checkpoint, or else the stored preview. */
export function recheck(journal: Journal, body: Body, caller: Caller): Preparation {
	const fresh = prepare(journal, body, caller);
	if (!fresh.ok) {
		return fresh;
	}
	const changes = fresh.checkpoint.outline.changes;
	const status = stepAt(journal, body.step.position).status;
	const isRetried = status === 'pending' && fresh.checkpoint.originals === null;
	const prepared = status === 'prepared' || isRetried ? checkpointOf(body) : null;
	const switched = themeSwitch(prepared === null ? body.forecast.preview.theme : prepared.outline.theme);
	if (switched !== null && fresh.checkpoint.originals === null) {
		return { ok: false, conflict: `${switched} ${CURE}` };
	}
	let moved: Change | undefined = undefined;
	if (prepared !== null) {
		moved = firstMoved(changes, prepared.outline.changes);
	} else if (fresh.checkpoint.originals === null) {
		moved = firstUnseen(journal, changes, body.forecast.seen);
	}
	return moved === undefined
		? fresh
		: { ok: false, conflict: `${ucfirst(labelOf(moved))} has changed since the step was previewed. ${CURE}` };
}

/** The update that stores a checkpoint, once it is known to fit. */
export function checkpointUpdate(journal: Journal, body: Body, checkpoint: Checkpoint): StepUpdate {
	const packed = packCheckpoint(checkpoint, body.step.arguments);
	const position = body.step.position;
	const growth = strlen(packed) - strlen(body.checkpoint);
	requireRoom(journal, growth);
	return {
		position,
		status: 'prepared',
		checkpoint: packed,
		bytes: stepAt(journal, position).bytes + growth,
		note: '',
	};
}

export function conflictUpdate(position: int, conflict: string): StepUpdate {
	return { position, status: 'conflict', note: errorNote('conflict', conflict) };
}

/** A half-written step goes on towards the states of its first checkpoint, on the same objects. */
function resume(journal: Journal, position: int, first: Checkpoint, caller: Caller): Preparation {
	const switched = themeSwitch(first.outline.theme);
	if (switched !== null) {
		return { ok: false, conflict: `${switched} Switch back to finish it, or discard the plan.` };
	}
	const observed = observe(intendedChanges(first), (index) => markFor(journal, position, index));
	if (overallFinding(observed) === 'diverged') {
		return {
			ok: false,
			conflict:
				'What the step had half written has been edited since. Skip the step with recover-plan-step, or put the edit back.',
		};
	}
	const outline = { ...first.outline, changes: remainingChanges(observed, liveSite(position), caller) };
	const originals = observed.map((item) => (isNoOp(item.change) ? item.now : item.change.before));
	return { ok: true, checkpoint: { outline, originals } };
}

function firstMoved(changes: readonly Change[], prepared: readonly Change[]): Change | undefined {
	const moved = changes.find((change, index) => {
		const old = prepared[index];
		return (
			old === undefined ||
			old.kind !== change.kind ||
			old.key !== change.key ||
			!same(old.before, change.before) ||
			!same(old.after, change.after)
		);
	});
	return moved ?? prepared[changes.length];
}

function firstUnseen(journal: Journal, changes: readonly Change[], seen: readonly Seen[] | null): Change | undefined {
	if (seen === null) {
		return undefined;
	}
	return changes.find((change) => {
		const match = seen.find((target) => target.kind === change.kind && realKey(journal, target.key) === change.key);
		if (match === undefined) {
			return true;
		}
		return (
			!isProvisional(change.key) && expectedVersion(journal, match, change.key) !== versionOf(change, change.before)
		);
	});
}

function expectedVersion(journal: Journal, seen: Seen, key: string): string | undefined {
	if (seen.after === undefined) {
		return seen.version;
	}
	return writtenBy(stepAt(journal, seen.after)).find((written) => written.kind === seen.kind && written.key === key)
		?.version;
}
