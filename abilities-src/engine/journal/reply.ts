/** A journal as clients get it. */
import type { FieldChange, StepPreview } from '../plan/step-preview';
import type { Journal, StepRecord, StepStatus } from './journal';
import { noteOf, resultOf, stepInHand } from './journal';
import type { PlanStatus, Tally } from './listing';
import { statusOf } from './listing';

/** Results are given until the reply is about this long, but always for a fair number of steps. */
const REPLY_BYTES = 14000;
const LEAST_RESULT_BYTES = 8000;
const ENTRY_BYTES = 32;
/** How many steps' differences one reply spells out. */
const MAX_NOTES = 3;

export interface StepEntry {
	readonly id: string;
	readonly status: StepStatus;
	/** Only on the step in hand. */
	readonly preview?: StepPreview;
	/** Its `id`, `key` and `url`. get-plan with `step` gives the whole. */
	readonly result?: Json;
	/** Why the step stopped. */
	readonly error?: string;
	/** Where what was stored (`after`) is not what was previewed (`before`). */
	readonly differences?: readonly FieldChange[];
	/** True when there are differences that only get-plan with `step` lists. */
	readonly differs?: boolean;
}

export interface JournalReply {
	readonly id: string;
	readonly revision: int;
	readonly title: string;
	readonly status: PlanStatus;
	readonly complete: boolean;
	/** The index of the step in hand; null when complete. */
	readonly next_step: int | null;
	readonly steps: readonly StepEntry[];
	/** Where results were left off: get-plan takes it as `results_from`. */
	readonly more_results_from?: int;
}

/** What a reply says beyond each step's status. */
export interface Detail {
	/** The steps whose results are wanted, from the first index up to but not including the last. */
	readonly results?: readonly [int, int];
	/** Fields to lay over one step's entry. */
	readonly shown?: { readonly position: int; readonly entry: Partial<StepEntry> };
}

export function resultsFrom(journal: Journal, first: int): readonly [int, int] {
	return [first, Object.keys(journal.positions).length];
}

export function journalReply(journal: Journal, detail: Detail): JournalReply {
	const records = journal.steps.values();
	const range = detail.results ?? [0, 0];
	const listed = records.reduce((total, record) => total + strlen(record.id) + ENTRY_BYTES, 0);
	let room = Math.max(LEAST_RESULT_BYTES, REPLY_BYTES - listed - strlen(JsonText.encode(detail.shown)));
	let notes = 0;
	let more: int | undefined = undefined;
	let tally: Tally = {};
	let steps: readonly StepEntry[] = [];
	for (const record of records) {
		const isWanted = record.position >= range[0] && record.position < range[1];
		let entry: StepEntry = { id: record.id, status: record.status };
		if (record.note !== '' && (isWanted || record.status !== 'completed')) {
			const note = noteOf(record);
			notes += 1;
			entry =
				notes <= MAX_NOTES || note.differences === undefined ? { ...entry, ...note } : { ...entry, differs: true };
			room -= strlen(JsonText.encode(entry));
		}
		if (isWanted && record.status === 'completed' && more === undefined) {
			const result = shortResult(record);
			// JSON on the wire escapes each slash.
			room -= strlen(str_replace('/', '\\/', JsonText.encode(result))) + strlen(',"result":');
			if (room < 0 && record.position > range[0]) {
				more = record.position;
			} else {
				entry = { ...entry, result };
			}
		}
		if (detail.shown !== undefined && detail.shown.position === record.position) {
			entry = { ...entry, ...detail.shown.entry };
		}
		tally = { ...tally, [entry.status]: (tally[entry.status] ?? 0) + 1 };
		steps = [...steps, entry];
	}
	const head = journal.head.get();
	const next = stepInHand(journal);
	return {
		id: journal.id,
		revision: journal.revision.get(),
		title: head.title,
		status: statusOf(head, tally),
		complete: next === null,
		next_step: next?.position ?? null,
		steps,
		more_results_from: more,
	};
}

function shortResult(record: StepRecord): Json {
	const result = resultOf(record);
	if (!isRecord(result) || (result['id'] ?? result['key'] ?? null) === null) {
		return result;
	}
	let short: JsonRecord = {};
	for (const field of ['id', 'key', 'url']) {
		if (result[field] != null) {
			short = { ...short, [field]: result[field] };
		}
	}
	return short;
}
