/** A journal as one request holds it, and what can be told from its steps' statuses. */
import type { Target } from '../operation';
import type { FieldChange } from '../plan/step-preview';
import { resultFields } from '../plan/outline';
import type { Earlier } from '../plan/references';
import { creatorOf, isProvisional } from '../provisional';

export type StepStatus =
	'pending' | 'prepared' | 'running' | 'completed' | 'conflict' | 'failed' | 'uncertain' | 'skipped' | 'undone';

/** Once an undo has begun, a plan goes no further forward. */
export type Phase = 'applying' | 'undoing' | 'undone';

/** A target as a step left it. */
export interface Written extends Target {
	readonly version: string;
	/** The provisional key of an object that the step created. */
	readonly was?: string;
}

/** What a step has to say besides its status. */
export interface Note {
	readonly error?: string;
	readonly differences?: readonly FieldChange[];
}

/** The short columns of a step. JSON stays text until it is needed, and empty text stands for none. */
export interface StepRecord {
	readonly position: int;
	readonly id: string;
	readonly tool: string;
	readonly status: StepStatus;
	/** Whether the step's undo has begun. */
	readonly undoing: boolean;
	readonly bytes: int;
	readonly result: string;
	readonly written: string;
	readonly note: string;
}

/** New values for some columns of one step. */
export interface StepUpdate {
	readonly position: int;
	readonly status: StepStatus;
	readonly undoing?: boolean;
	readonly bytes?: int;
	readonly result?: string;
	readonly written?: string;
	readonly note?: string;
	readonly checkpoint?: string;
	readonly readback?: string;
}

export interface Head {
	readonly userId: int;
	readonly connection: string;
	readonly connectionName: string;
	readonly title: string;
	readonly phase: Phase;
	readonly discarded: boolean;
	/** The highest risk in the stored preview; empty if it changes nothing. */
	readonly risk: string;
	/** What has been confirmed, as JSON, for applying and for undoing. */
	readonly cover: string;
	readonly undoCover: string;
	readonly createdAt: number;
}

export interface Journal {
	readonly id: string;
	readonly head: Cell<Head>;
	readonly revision: Cell<int>;
	readonly bytes: Cell<int>;
	/** By index. */
	readonly steps: Store<StepRecord>;
	readonly positions: Record<string, int>;
	/** Updates that ride on the next write, by index. */
	readonly staged: Store<StepUpdate>;
}

export function stepAt(journal: Journal, position: int): StepRecord {
	return (
		journal.steps.get(`${position}`) ??
		fail('internal_error', `Plan ${journal.id} has lost its step ${position}. Discard it.`)
	);
}

export function stepNamed(journal: Journal, id: string): StepRecord {
	const position =
		journal.positions[id] ?? fail('not_found', `The plan has no step "${id}". get-plan lists its steps.`);
	return stepAt(journal, position);
}

export function isInterrupted(step: StepRecord): boolean {
	return step.status === 'running' || step.status === 'uncertain' || step.status === 'failed';
}

export function isOpen(step: StepRecord): boolean {
	return step.status !== 'completed' && step.status !== 'skipped' && step.status !== 'undone';
}

/** The step that the next call acts on. */
export function stepInHand(journal: Journal): StepRecord | null {
	const steps = journal.steps.values();
	const phase = journal.head.get().phase;
	if (phase === 'applying') {
		return steps.find((step) => isOpen(step)) ?? null;
	}
	const left = phase === 'undone' ? [] : steps.filter((step) => step.written !== '' && step.status !== 'undone');
	return steps.find((step) => isInterrupted(step)) ?? left.at(-1) ?? null;
}

export function writtenBy(step: StepRecord): readonly Written[] {
	return step.written === '' ? [] : JsonText.restore<readonly Written[]>(step.written);
}

export function resultOf(step: StepRecord): Json {
	return step.result === '' ? null : JsonText.restore<Json>(step.result);
}

export function noteOf(step: StepRecord): Note {
	return step.note === '' ? {} : JsonText.restore<Note>(step.note);
}

export function earlierResults(journal: Journal): Earlier {
	return {
		positions: journal.positions,
		resultAt: (position) => resultOf(stepAt(journal, position)),
		fieldsAt: (position) => resultFields(stepAt(journal, position).tool),
	};
}

/** The real key of an object that a preview knew by a provisional one, once its step has created it. */
export function realKey(journal: Journal, key: string): string {
	const creator = isProvisional(key) ? journal.steps.get(`${creatorOf(key)}`) : undefined;
	return creator === undefined ? key : (writtenBy(creator).find((written) => written.was === key)?.key ?? key);
}

/**
 * What an object created by one change of one step bears, so that it can always be found again:
 * 15 digits, which fit a numeric column, and tell a visitor who sees them nothing.
 */
export function markFor(journal: Journal, position: int, index: int): string {
	return `1${substr(sprintf('%014d', hexdec(substr(hash('xxh128', `${journal.id}-${position}-${index}`), 0, 12))), -14)}`;
}
