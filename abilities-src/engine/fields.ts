/** Comparing states. Records are compared key by key, in any order; null equals absent. */
import type { Change, State, Target } from './operation';
import { LATER } from './provisional';

export interface Difference {
	readonly path: readonly string[];
	readonly before: Json;
	readonly after: Json;
}

export function same(a: Json | undefined, b: Json | undefined): boolean {
	if (typeof a === 'string') {
		return a === b;
	}
	if (typeof a === 'number') {
		return a === b;
	}
	if (typeof a === 'boolean') {
		return a === b;
	}
	if (a == null || b == null) {
		return a == null && b == null;
	}
	if (isList(a) && isList(b)) {
		return a.length === b.length && a.every((item, index) => same(item, b[index]));
	}
	if (!isRecord(a) || !isRecord(b)) {
		return false;
	}
	for (const [key, value] of Object.entries(a)) {
		if (!same(value, b[key])) {
			return false;
		}
	}
	for (const [key, value] of Object.entries(b)) {
		if (value != null && !has(a, key)) {
			return false;
		}
	}
	return true;
}

/** The innermost fields that differ. An object that does not exist has no fields. */
export function differences(before: State | null, after: State | null): readonly Difference[] {
	return differencesUnder([], before ?? {}, after ?? {});
}

export function differingFields(before: State | null, after: State | null): string[] {
	return differences(before, after).map((difference) => difference.path.join('.'));
}

/** Where a state that was read is not the one desired, leaving out what WordPress was to pick. */
export function departures(desired: State | null, actual: State | null): readonly Difference[] {
	return differences(desired, actual).filter((difference) => difference.before !== LATER);
}

export function valueAt(value: Json | undefined, path: readonly string[]): Json {
	let found = value ?? null;
	for (const key of path) {
		if (isRecord(found)) {
			found = found[key] ?? null;
		} else if (isList(found) && Regex.test('/^\\d+$/D', key)) {
			found = found[intval(key)] ?? null;
		} else {
			return null;
		}
	}
	return found;
}

export function isNoOp(change: Change): boolean {
	return same(change.before, change.after);
}

export function targetId(target: Target): string {
	return `${target.kind}:${target.key}`;
}

/** The fingerprint of an object in a state that was read. */
export function versionOf(target: Target, state: State | null): string {
	return state === null ? 'absent' : `v${substr(hash('sha256', targetId(target) + JsonText.encode(state)), 0, 24)}`;
}

function differencesUnder(path: readonly string[], before: JsonRecord, after: JsonRecord): readonly Difference[] {
	let found: readonly Difference[] = [];
	for (const key of Object.keys({ ...after, ...before })) {
		const old = before[key] ?? null;
		const next = after[key] ?? null;
		if (same(old, next)) {
			continue;
		}
		const oldRecord = old ?? {};
		const nextRecord = next ?? {};
		const inner =
			isRecord(oldRecord) && isRecord(nextRecord) ? differencesUnder([...path, key], oldRecord, nextRecord) : [];
		if (inner.length > 0) {
			found = [...found, ...inner];
		} else {
			found = [...found, { path: [...path, key], before: old, after: next }];
		}
	}
	return found;
}
