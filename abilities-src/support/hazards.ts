/** Hazards that several kinds share. */
import type { Hazard, State } from '../engine/operation';
import { findUnsafe } from './markup';

const LARGE_BYTES = 1024;
const MAX_NAMED = 5;

/** One critical hazard for each field, at any depth, that gains unsafe markup. What was there before is not new. */
export function unsafeMarkup(before: State | null, after: State | null): readonly Hazard[] {
	return after === null ? [] : inFields(before ?? {}, after, '');
}

/** A destructive hazard when a text of 1 KB or more loses over half of its length. `what` is such as `page "About"`. */
export function largeLoss(what: string, before: string, after: string): readonly Hazard[] {
	const size = strlen(before);
	if (size < LARGE_BYTES || strlen(after) * 2 >= size) {
		return [];
	}
	return [{ risk: 'destructive', reason: `Drops over half of ${what}: from ${size} to ${strlen(after)} bytes.` }];
}

/** Removing something is critical as soon as anything else depends on it. Each use is a clause, such as "it has comments". */
export function removalHazard(action: string, uses: readonly string[], effect: string = ''): Hazard {
	return uses.length === 0
		? { risk: 'destructive', reason: `${action}.` }
		: { risk: 'critical', reason: trim(`${action}, though ${uses.join(' and ')}. ${effect}`) };
}

/** The clause for `removalHazard` that names these users, or nothing for none. */
export function usedBy(users: readonly string[]): readonly string[] {
	return users.length === 0 ? [] : [`it is used by ${users.join(', ')}`];
}

function inFields(before: JsonRecord, after: JsonRecord, prefix: string): readonly Hazard[] {
	let hazards: readonly Hazard[] = [];
	for (const [key, value] of Object.entries(after)) {
		const old = before[key];
		if (typeof value === 'string') {
			if (value !== '' && value !== old) {
				hazards = [...hazards, ...inField(old, value, `${prefix}${key}`)];
			}
		} else if (isList(value)) {
			hazards = [...hazards, ...inField(old, value, `${prefix}${key}`)];
		} else if (isRecord(value)) {
			hazards = [...hazards, ...inFields(isRecord(old) ? old : {}, value, `${prefix}${key}.`)];
		}
	}
	return hazards;
}

function inField(before: Json | undefined, after: Json, field: string): readonly Hazard[] {
	const found = findUnsafe(after, field);
	if (found.length === 0) {
		return [];
	}
	const known = new Store<int>();
	for (const old of findUnsafe(withoutLostComments(before, after), field)) {
		known.set(`${old.what}${old.source}`, (known.get(`${old.what}${old.source}`) ?? 0) + 1);
	}
	const added = new Store<string>();
	for (const { what, source } of found) {
		const left = known.get(`${what}${source}`) ?? 0;
		known.set(`${what}${source}`, left - 1);
		if (left <= 0) {
			added.set(what, what);
		}
	}
	const named = added.values().slice(0, MAX_NAMED);
	return named.length === 0
		? []
		: [{ risk: 'critical', reason: `Adds unsafe markup to ${field}: ${named.join(', ')}.` }];
}

/** Markup that was commented out was not at work, so taking it out of its comment adds it. */
function withoutLostComments(before: Json | undefined, after: Json): Json | undefined {
	if (typeof before !== 'string' || typeof after !== 'string') {
		return before;
	}
	return Regex.replace('~<!--(?!\\s+/?wp:)(?:[^-]++|-(?!->))*+-->~', before, (comment) =>
		after.includes(comment[0] ?? '') ? (comment[0] ?? '') : '',
	);
}
