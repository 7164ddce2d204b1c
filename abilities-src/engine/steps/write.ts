/** Writing a step's changes, reading them back and recording the outcome, in either direction. */
import type { Reading } from '../../storage/reading';
import { carrying } from '../../storage/together';
import { departures, isNoOp, same, versionOf } from '../fields';
import { packReadback } from '../journal/checkpoint';
import type { Journal, Note, StepRecord, StepUpdate, Written } from '../journal/journal';
import { markFor, writtenBy } from '../journal/journal';
import { commit } from '../journal/save';
import type { Change } from '../operation';
import { cut } from '../plan/excerpts';
import type { FieldChange } from '../plan/step-preview';
import { fieldChange, labelOf } from '../plan/step-preview';
import { fillIds, isProvisional } from '../provisional';
import { kindNamed } from '../registry';
import { readStored } from '../site';

const MAX_DIFFERENCES = 4;
const DIFFERENCE_BYTES = 400;
const ERROR_BYTES = 600;

export interface Landing {
	/** The changes as they were meant, with real IDs. */
	readonly desired: readonly Change[];
	/** The same, each with the state that was read back as its `after`. */
	readonly landed: readonly Change[];
}

/**
 * `resumed` holds the changes of an earlier attempt, which may have left work undone that no state shows.
 * `next` is what will be read after this step, which can ride with the read-back.
 */
export function writeChanges(
	journal: Journal,
	position: int,
	changes: readonly Change[],
	resumed: readonly Change[],
	next: readonly Reading[] = [],
): Landing {
	let ids: Record<string, string> = {};
	let hasWritten = false;
	for (const [index, planned] of changes.entries()) {
		if (isNoOp(planned)) {
			continue;
		}
		const filled = fillIds(planned, ids);
		// WordPress may have moved this target as a consequence of the change before it.
		const change = hasWritten ? { ...filled, before: readStored(filled.kind, filled.key) } : filled;
		if (hasWritten && isNoOp(change)) {
			continue;
		}
		const key = kindNamed(change.kind).write(change, markFor(journal, position, index));
		if (isProvisional(change.key)) {
			ids = { ...ids, [change.key]: key };
		}
		hasWritten = true;
	}
	// Most changes hold a provisional ID only as their key, which spares decoding them again.
	const desired = fillIds(
		changes.map((each) => ({ ...each, key: ids[each.key] ?? each.key })),
		ids,
	);
	settle(fillIds(resumed, ids));
	if (!hasWritten) {
		return untouched(desired);
	}
	const landed = desired.map((meant, index) => ({
		...meant,
		after: carrying(index + 1 === desired.length ? next : [], () => readStored(meant.kind, meant.key)),
	}));
	requireEffect(desired, landed);
	return { desired, landed };
}

/** The landing of changes for which nothing was written. */
export function untouched(desired: readonly Change[]): Landing {
	return { desired, landed: desired.map((change) => ({ ...change, after: change.before })) };
}

export function settle(changes: readonly Change[]): void {
	for (const change of changes) {
		if (!isProvisional(change.key)) {
			kindNamed(change.kind).settle?.(change.key, change);
		}
	}
}

/** The columns that say what a step left behind. `planned` still has its provisional keys. */
export function landingUpdate(
	step: StepRecord,
	planned: readonly Change[],
	landing: Landing,
): Pick<StepUpdate, 'written' | 'readback'> {
	return {
		written: writtenText(step, planned, landing.landed),
		readback: packReadback(landing.desired, landing.landed),
	};
}

export function writtenText(step: StepRecord, planned: readonly Change[], landed: readonly Change[]): string {
	const known = writtenBy(step);
	const written = landed.map((change, index): Written => {
		const target = { kind: change.kind, key: change.key, version: versionOf(change, change.after) };
		const key = planned[index]?.key ?? change.key;
		const was = key === change.key ? known[index]?.was : key;
		return was === undefined ? target : { ...target, was };
	});
	return JsonText.encode(written);
}

/** Where WordPress or another plugin stored something other than what was previewed. */
export function differencesNote(landing: Landing): string {
	const found = landing.landed.flatMap((change, index): readonly FieldChange[] =>
		departures(landing.desired[index]?.after ?? null, change.after)
			.slice(0, MAX_DIFFERENCES)
			.map((difference) => ({ target: labelOf(change), ...fieldChange(difference, DIFFERENCE_BYTES) })),
	);
	const note: Note = { differences: found.slice(0, MAX_DIFFERENCES) };
	return found.length === 0 ? '' : JsonText.encode(note);
}

export function errorNote(code: string, message: string): string {
	const note: Note = { error: `${code}: ${cut(message, ERROR_BYTES)}` };
	return JsonText.encode(note);
}

/** A refusal by WordPress is `failed`. After anything thrown, nobody knows how far the write got. */
export function recordFailure(journal: Journal, position: int, failure: Failed): void {
	commit(journal, {
		position,
		status: failure.code === 'internal_error' ? 'uncertain' : 'failed',
		note: errorNote(failure.code, `${failure.message} Call recover-plan-step to see what was written.`),
	});
}

/** A write that left no trace has not happened, whatever WordPress answered. */
function requireEffect(desired: readonly Change[], landed: readonly Change[]): void {
	for (const [index, change] of desired.entries()) {
		const now = landed[index]?.after ?? null;
		const isUnmoved = same(now, change.before) && departures(change.after, now).length > 0;
		if (isUnmoved || (now === null) !== (change.after === null)) {
			fail('write_failed', `The change to ${labelOf(change)} was not stored: another plugin may have stopped it.`);
		}
	}
}
