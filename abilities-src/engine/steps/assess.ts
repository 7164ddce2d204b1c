/** Reading the site to tell how far an interrupted write got. Writes nothing. */
import type { Caller } from '../../access/caller';
import type { Difference } from '../fields';
import { departures, differences, isNoOp, same, valueAt } from '../fields';
import type { Change, Site, State } from '../operation';
import { requireRight } from '../plan/outline';
import { fillIds, isProvisional } from '../provisional';
import { kindNamed } from '../registry';
import { readStored } from '../site';

export type Finding = 'applied' | 'not_applied' | 'partial' | 'diverged';

/** One change, with real IDs where its objects exist, beside what is there now. */
export interface Observed {
	readonly change: Change;
	readonly now: State | null;
	readonly finding: Finding;
}

/** `marks` gives the creation mark of the change at an index. */
export function observe(changes: readonly Change[], marks: (index: int) => string): readonly Observed[] {
	let ids: Record<string, string> = {};
	let observed: readonly Observed[] = [];
	for (const [index, planned] of changes.entries()) {
		const desired = fillIds(planned, ids).after;
		if (isProvisional(planned.key) && desired !== null) {
			const found = kindNamed(planned.kind).findMarked?.(marks(index), desired) ?? null;
			if (found !== null) {
				ids = { ...ids, [planned.key]: found };
			}
		}
		const change = fillIds(planned, ids);
		const now = readStored(change.kind, change.key);
		observed = [...observed, { change, now, finding: findingFor(change, now) }];
	}
	return observed;
}

/** Targets that the step was not going to change have no say. */
export function overallFinding(observed: readonly Observed[]): Finding {
	const findings = observed.filter((item) => !isNoOp(item.change)).map((item) => item.finding);
	if (findings.includes('diverged')) {
		return 'diverged';
	}
	if (findings.every((finding) => finding === 'not_applied')) {
		return 'not_applied';
	}
	return findings.every((finding) => finding === 'applied') ? 'applied' : 'partial';
}

/** What is left to do, from where things stand, once the caller is known to have the rights to it. */
export function remainingChanges(observed: readonly Observed[], site: Site, caller: Caller): readonly Change[] {
	return observed.map((item): Change => {
		const isSettled = item.finding === 'applied' || isNoOp(item.change);
		const change = { ...item.change, before: item.now, after: isSettled ? item.now : item.change.after };
		requireRight(change, site, caller);
		return change;
	});
}

export function findingFor(change: Change, now: State | null): Finding {
	if (same(now, change.before)) {
		return 'not_applied';
	}
	if (now === null) {
		return change.after === null ? 'applied' : 'diverged';
	}
	const unmet = unmetFields(change, now);
	if (change.after !== null && unmet.length === 0) {
		return 'applied';
	}
	return unmet.every((field) => isOnTheWay(field, change, now)) ? 'partial' : 'diverged';
}

/** Fields that are not as desired (`before`) but otherwise (`after`). Of a removal, those that have moved so far. */
export function unmetFields(change: Change, now: State | null): readonly Difference[] {
	if (change.after === null) {
		return differences(change.before, now).map((field) => ({ ...field, before: null }));
	}
	// What other plugins add to a new object takes nothing from it.
	return departures(change.after, now).filter((field) => change.before !== null || field.before !== null);
}

function isOnTheWay(field: Difference, change: Change, now: State): boolean {
	const original = valueAt(change.before, field.path);
	const found = field.after;
	if (same(found, original) || same(found, field.before)) {
		return true;
	}
	const ends = [...itemsOf(original), ...itemsOf(field.before)];
	const changesList = ends.length > 0 && !same(original, field.before);
	if (
		changesList &&
		(found === null || isList(found)) &&
		itemsOf(found).every((item) => ends.some((end) => same(end, item)))
	) {
		return true;
	}
	return kindNamed(change.kind).isMidway?.(field.path.join('.'), now, change) ?? false;
}

function itemsOf(value: Json): readonly Json[] {
	return isList(value) ? value : [];
}
