/** Turning what a step did into the changes that take it back. Writes nothing. */
import type { Caller } from '../../access/caller';
import { differingFields, isNoOp, same, targetId, versionOf } from '../fields';
import { checkpointOf, landedChanges } from '../journal/checkpoint';
import type { Journal, StepRecord, Written } from '../journal/journal';
import { markFor, writtenBy } from '../journal/journal';
import type { Body } from '../journal/load';
import type { Change, Site } from '../operation';
import type { Outline } from '../plan/outline';
import { outlineChanges } from '../plan/outline';
import { labelOf } from '../plan/step-preview';
import { kindNamed } from '../registry';
import { readStored } from '../site';
import { findingFor } from '../steps/assess';
import { themeOf, themeSwitch } from '../theme';

export type Reversal =
	| { readonly outcome: 'ready'; readonly outline: Outline; readonly whole: readonly Change[] }
	| { readonly outcome: 'conflict'; readonly reason: string }
	| { readonly outcome: 'impossible'; readonly reason: string };

export function reversed(landed: readonly Change[]): readonly Change[] {
	return landed
		.filter((change) => !isNoOp(change))
		.toReversed()
		.map((change) => ({ ...change, before: change.after, after: change.before, undo: true }));
}

/** The steps that an undo takes, last first. */
export function stepsToUndo(journal: Journal, skip: readonly string[]): readonly StepRecord[] {
	return journal.steps
		.values()
		.filter((step) => step.written !== '' && step.status !== 'undone' && !skip.includes(step.id))
		.toReversed();
}

/** `lost` gathers, from one step to the next, the objects that are gone for good. */
export function reverseStep(
	journal: Journal,
	step: StepRecord,
	body: Body,
	site: Site,
	lost: Store<boolean>,
	caller: Caller,
): Reversal {
	const landed = landedChanges(step, body);
	const switched = themeOf(landed) === undefined ? null : themeSwitch(checkpointOf(body)?.outline.theme);
	if (switched !== null) {
		return { outcome: 'conflict', reason: `${switched} Switch back to undo it, or put "${step.id}" in skip.` };
	}
	const obstacle = obstacleTo(journal, step, landed, lost);
	if (obstacle !== null) {
		return { outcome: 'impossible', reason: obstacle };
	}
	const whole = reversed(landed);
	let changes: readonly Change[] = [];
	for (const change of whole) {
		const now = site.read(change.kind, change.key);
		const isAsLeft = same(now, change.before) || same(now, change.after);
		if (!isAsLeft && (!step.undoing || findingFor(change, now) === 'diverged')) {
			const what =
				now === null
					? 'deleted since'
					: `edited since, in: ${differingFields(change.before, now).slice(0, 6).join(', ')}`;
			return {
				outcome: 'conflict',
				reason: `${ucfirst(labelOf(change))} has been ${what}. To leave it so and undo the rest, put "${step.id}" in skip.`,
			};
		}
		changes = [...changes, { ...change, before: now }];
	}
	const outline = outlineChanges(changes, site, caller);
	return { outcome: 'ready', outline: { ...outline, main: Math.max(0, changes.length - 1) }, whole };
}

function obstacleTo(
	journal: Journal,
	step: StepRecord,
	landed: readonly Change[],
	lost: Store<boolean>,
): string | null {
	const written = writtenBy(step);
	for (const [index, change] of landed.entries()) {
		if (isNoOp(change)) {
			continue;
		}
		const kind = kindNamed(change.kind);
		const reason = kind.irreversible?.(change) ?? null;
		if (reason !== null) {
			lost.set(targetId(change), change.after === null);
			return reason;
		}
		if (change.before !== null && lost.get(targetId(change)) === true) {
			return `A later step deleted ${labelOf(change)} for good.`;
		}
		if (written[index]?.was !== undefined && isForeign(journal, change, markFor(journal, step.position, index))) {
			return `${ucfirst(labelOf(change))} does not bear this plan's creation mark, so it stays.`;
		}
	}
	return null;
}

/** Whether an object that a step is said to have created was in fact adopted from someone else. */
function isForeign(journal: Journal, change: Change, mark: string): boolean {
	const markOf = kindNamed(change.kind).markOf;
	if (markOf === undefined || markOf(change.key) === mark || readStored(change.kind, change.key) === null) {
		return false;
	}
	// One that a later step removed, and this undo brought back, has lost its first mark.
	const isRemoval = (target: Written): boolean =>
		targetId(target) === targetId(change) && target.version === versionOf(change, null);
	return !journal.steps.values().some((step) => writtenBy(step).some(isRemoval));
}
