/** What has changed since a plan was applied, and what a person should look at. Writes nothing. */
import type { Caller } from '../access/caller';
import { differences, targetId, versionOf } from './fields';
import { landedChanges } from './journal/checkpoint';
import type { Journal, StepRecord, Written } from './journal/journal';
import { writtenBy } from './journal/journal';
import { loadBody } from './journal/load';
import type { Review, State } from './operation';
import type { FieldChange } from './plan/step-preview';
import { fieldChange, labelOf } from './plan/step-preview';
import { isProvisional } from './provisional';
import { kindNamed } from './registry';
import { maySee } from './sight';
import { liveSite, readStored } from './site';

const MAX_DRIFTS = 25;
const MAX_FIELDS = 5;
const FIELD_BYTES = 400;
const MAX_REVIEWS = 100;

export interface Drift {
	readonly step: string;
	readonly target: string;
	readonly deleted: boolean;
	/** From what the plan left (`before`) to what is there now (`after`). */
	readonly changes: readonly FieldChange[];
}

export interface Check {
	/** How many objects are no longer as the plan left them. */
	readonly drifted: int;
	/** The first of those that the connection may see. */
	readonly drift: readonly Drift[];
	readonly review: readonly Review[];
}

interface Left {
	readonly step: StepRecord;
	readonly written: Written;
}

export function checkJournal(journal: Journal, caller: Caller): Check {
	const site = liveSite(0);
	const points = new Store<Review>();
	let drift: readonly Drift[] = [];
	let drifted = 0;
	for (const left of lastWrites(journal)) {
		const target = left.written;
		const now = readStored(target.kind, target.key);
		const isShown = maySee({ kind: target.kind, key: target.key, before: now, after: now }, now, caller);
		if (versionOf(target, now) !== target.version) {
			drifted += 1;
			drift = drift.length >= MAX_DRIFTS || !isShown ? drift : [...drift, driftOf(journal, left, now)];
		}
		const reviews = now === null || !isShown ? [] : (kindNamed(target.kind).review?.(target.key, now, site) ?? []);
		for (const review of reviews) {
			const known = points.get(review.url)?.points ?? [];
			points.set(review.url, {
				url: review.url,
				points: [...known, ...review.points.filter((point) => !known.includes(point))],
			});
		}
	}
	return { drifted, drift, review: points.values().slice(0, MAX_REVIEWS) };
}

/** Each target once, as the last step that stands left it. */
function lastWrites(journal: Journal): readonly Left[] {
	const last = new Store<Left>();
	for (const step of journal.steps.values().filter((record) => record.status !== 'undone')) {
		for (const written of writtenBy(step).filter((target) => !isProvisional(target.key))) {
			last.set(targetId(written), { step, written });
		}
	}
	return last.values();
}

function driftOf(journal: Journal, left: Left, now: State | null): Drift {
	const id = targetId(left.written);
	// A step that found its target already right stored no copy of it; an earlier one may have.
	const writers = journal.steps
		.values()
		.filter((step) =>
			writtenBy(step).some((written) => targetId(written) === id && written.version === left.written.version),
		);
	const landed = writers.slice(0, 1).flatMap((writer) => landedChanges(writer, loadBody(journal, writer.position)));
	const was = landed.find((change) => targetId(change) === id)?.after ?? null;
	const fields = was === null || now === null ? [] : differences(was, now).slice(0, MAX_FIELDS);
	return {
		step: left.step.id,
		target: labelOf({ kind: left.written.kind, key: left.written.key, before: was, after: now }),
		deleted: now === null,
		changes: fields.map((field) => fieldChange(field, FIELD_BYTES)),
	};
}
