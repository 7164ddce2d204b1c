/** What a step stores before and after it writes. A new state is kept as its difference from the old. */
import { same } from '../fields';
import type { Change, State } from '../operation';
import type { Outline } from '../plan/outline';
import { fillIds } from '../provisional';
import type { StepRecord, Written } from './journal';
import { writtenBy } from './journal';
import type { Body } from './load';

const LONG_BYTES = 200;

export interface Checkpoint {
	readonly outline: Outline;
	/** After a retry, when the outline starts from a half-written state: the states that the step first found. */
	readonly originals: readonly (State | null)[] | null;
}

interface Packed extends Checkpoint {
	/** Fields of the first change's new state that are left out, since the argument of that name holds them. */
	readonly asSent?: readonly string[];
}

export function packCheckpoint(checkpoint: Checkpoint, args: JsonRecord): string {
	const first = checkpoint.outline.changes[0]?.after ?? {};
	const asSent = Object.keys(args).filter((field) => {
		const value = args[field];
		return typeof value === 'string' && strlen(value) >= LONG_BYTES && value === first[field];
	});
	const changes = checkpoint.outline.changes.map((change, index) => {
		const patch = patchTo(change.before, change.after);
		return { ...change, after: index === 0 && patch !== null ? omit(patch, asSent) : patch };
	});
	const packed: Packed = { ...checkpoint, outline: { ...checkpoint.outline, changes }, asSent };
	return JsonText.encode(packed);
}

export function checkpointOf(body: Body): Checkpoint | null {
	if (body.checkpoint === '') {
		return null;
	}
	const packed = JsonText.restore<Packed>(body.checkpoint);
	const sent = Object.fromEntries<Json>(
		(packed.asSent ?? []).map((field) => [field, body.step.arguments[field] ?? null]),
	);
	const changes = packed.outline.changes.map((change, index) => {
		const after = patched(change.before, change.after);
		return { ...change, after: index === 0 && after !== null ? { ...after, ...sent } : after };
	});
	return { originals: packed.originals, outline: { ...packed.outline, changes } };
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
