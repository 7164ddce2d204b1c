/** What a step stores before and after it writes. A new state is kept as its difference from the old. */
import { same } from '../fields';
import type { Change, State } from '../operation';
import type { Outline } from '../plan/outline';
import { fillIds } from '../provisional';
import type { StepRecord, Written } from './journal';
import { writtenBy } from './journal';
import type { Body } from './load';

export interface Checkpoint {
	readonly outline: Outline;
	/** After a retry, when the outline starts from a half-written state: the states that the step first found. */
	readonly originals: readonly (State | null)[] | null;
}

export function packCheckpoint(checkpoint: Checkpoint): string {
	const changes = checkpoint.outline.changes.map((change) => ({
		...change,
		after: patchTo(change.before, change.after),
	}));
	return JsonText.encode({ ...checkpoint, outline: { ...checkpoint.outline, changes } });
}

export function checkpointOf(body: Body): Checkpoint | null {
	if (body.checkpoint === '') {
		return null;
	}
	const packed = JsonText.restore<Checkpoint>(body.checkpoint);
	const changes = packed.outline.changes.map((change) => ({ ...change, after: patched(change.before, change.after) }));
	return { ...packed, outline: { ...packed.outline, changes } };
}

/** The step's changes, from the states that it first found. */
export function intendedChanges(checkpoint: Checkpoint): readonly Change[] {
	const originals = checkpoint.originals;
	const changes = checkpoint.outline.changes;
	return originals === null
		? changes
		: changes.map((change, index) => ({ ...change, before: originals[index] ?? null }));
}

/** How what was read back differs from what was desired. Both lists have real IDs. */
export function packReadback(desired: readonly Change[], landed: readonly Change[]): string {
	return JsonText.encode(landed.map((change, index) => patchTo(desired[index]?.after ?? null, change.after)));
}

/** What a step really did: from the states that it first found to those that were read back. */
export function landedChanges(step: StepRecord, body: Body): readonly Change[] {
	const checkpoint = checkpointOf(body);
	if (checkpoint === null || body.readback === '') {
		return [];
	}
	const patches = JsonText.restore<readonly (State | null)[]>(body.readback);
	const desired = fillIds(intendedChanges(checkpoint), createdIds(writtenBy(step)));
	return desired.map((change, index) => ({ ...change, after: patched(change.after, patches[index] ?? null) }));
}

/** Real keys by provisional key. */
export function createdIds(written: readonly Written[]): Record<string, string> {
	let ids: Record<string, string> = {};
	for (const target of written) {
		if (target.was !== undefined) {
			ids = { ...ids, [target.was]: target.key };
		}
	}
	return ids;
}

/** The fields of `state` that `base` does not have so, with null for each that it loses. */
function patchTo(base: State | null, state: State | null): State | null {
	if (base === null || state === null) {
		return state;
	}
	let patch: State = {};
	for (const field of Object.keys({ ...base, ...state })) {
		if (!same(base[field], state[field])) {
			patch = { ...patch, [field]: state[field] ?? null };
		}
	}
	return patch;
}

function patched(base: State | null, patch: State | null): State | null {
	return base === null || patch === null ? patch : { ...base, ...patch };
}
