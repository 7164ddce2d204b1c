/** Finding out how far an interrupted step got, and settling it as its caller says. Nothing is replayed here. */
import { logActivity } from '../access/activity';
import type { Caller } from '../access/caller';
import { requireArea } from '../access/grants';
import { departures, isNoOp, valueAt } from './fields';
import { checkpointOf, intendedChanges, landedChanges } from './journal/checkpoint';
import type { Journal, StepRecord, StepUpdate } from './journal/journal';
import { isInterrupted, markFor, stepInHand } from './journal/journal';
import type { Body } from './journal/load';
import { bodyReader, loadBody } from './journal/load';
import type { StepInput } from './journal/open';
import { withJournal } from './journal/open';
import type { JournalReply } from './journal/reply';
import { journalReply } from './journal/reply';
import { commit } from './journal/save';
import type { Change } from './operation';
import { excerpt } from './plan/excerpts';
import { referencedSteps } from './plan/references';
import { labelOf } from './plan/step-preview';
import { fillIds, isProvisional } from './provisional';
import { kindNamed } from './registry';
import { liveSite, readStored } from './site';
import { completion } from './steps/apply';
import type { Finding, Observed } from './steps/assess';
import { observe, overallFinding, remainingChanges, unmetFields } from './steps/assess';
import type { Landing } from './steps/write';
import { errorNote, landingUpdate, settle } from './steps/write';
import { themeSwitch } from './theme';
import { reversed } from './undo/reverse';

const MAX_TARGETS = 6;
const MAX_FIELDS = 6;
const VALUE_BYTES = 80;

export type Resolution = 'adopt' | 'retry' | 'skip';

export interface Evidence {
	readonly target: string;
	readonly kind: string;
	/** The object's `id` or `key`, and its `url`; absent if there is no such object. */
	readonly found?: JsonRecord;
	readonly finding: Finding;
	/** The fields that are not as the step meant them. */
	readonly fields: readonly {
		readonly field: string;
		readonly before: Json;
		readonly after: Json;
		readonly now: Json;
	}[];
}

export interface Findings {
	readonly finding: Finding;
	readonly evidence: readonly Evidence[];
	/** The resolutions that fit the finding. */
	readonly resolutions: readonly Resolution[];
}

export interface RecoveryReply extends JournalReply, Findings {}

/** The step in hand, what it was writing (forward, or back in an undo), and what is there now. */
export interface Inquiry {
	readonly step: StepRecord;
	readonly planned: readonly Change[];
	readonly observed: readonly Observed[];
}

export function inquire(journal: Journal): Inquiry {
	const step = stepInHand(journal) ?? fail('invalid_input', 'The plan is complete: no step needs recovery.');
	const body = loadBody(journal, step.position);
	const planned = changesInFlight(journal, step, body);
	const switched = planned.length === 0 ? null : themeSwitch(checkpointOf(body)?.outline.theme);
	if (switched !== null) {
		fail('conflict', `${switched} Switch back to recover it, or discard the plan.`);
	}
	return { step, planned, observed: observe(planned, (index) => markFor(journal, step.position, index)) };
}

export function findingsOf(inquiry: Inquiry): Findings {
	const finding = overallFinding(inquiry.observed);
	const evidence = inquiry.observed.filter((item) => !isNoOp(item.change)).slice(0, MAX_TARGETS);
	return {
		finding,
		evidence: evidence.map((item) => evidenceOf(item, inquiry.step)),
		resolutions: resolutionsFor(inquiry.step, finding),
	};
}

export function recoverStep(
	journal: Journal,
	inquiry: Inquiry,
	resolution: Resolution | null,
	dryRun: boolean,
	caller: Caller,
): RecoveryReply {
	const step = inquiry.step;
	remainingChanges(inquiry.observed, liveSite(step.position), caller);
	const findings = findingsOf(inquiry);
	if (resolution !== null) {
		if (!findings.resolutions.includes(resolution)) {
			const choice =
				findings.resolutions.length === 0 ? 'It needs no recovery.' : `Choose ${findings.resolutions.join(' or ')}.`;
			fail(
				'invalid_input',
				`Step "${step.id}" is ${step.status}, and found ${findings.finding}: "${resolution}" does not fit. ${choice}`,
			);
		}
		if (resolution === 'skip' && !step.undoing) {
			requireUnreferenced(journal, step);
		}
		if (!dryRun) {
			commit(journal, resolve(inquiry, resolution, findings.finding));
			const detail = `Step "${step.id}" was found ${findings.finding}: ${resolution}.`;
			logActivity(caller, { action: 'recover-plan-step', outcome: 'done', planId: journal.id, detail });
		}
	}
	return { ...journalReply(journal, { results: [step.position, step.position + 1] }), ...findings };
}

/** Completes an interrupted step with the object that the caller names, if it is just what the step prepared. */
export function adoptObject(caller: Caller, input: StepInput, kind: string, chosenKey: () => string): RecoveryReply {
	return withJournal(input, caller, (journal) => {
		const inquiry = inquire(journal);
		const step = inquiry.step;
		const index = inquiry.planned.findIndex((change) => change.kind === kind && change.after !== null);
		const own = inquiry.observed[index]?.change;
		if (own === undefined || !isInterrupted(step) || step.undoing) {
			fail(
				'invalid_input',
				`Step "${step.id}" is not an interrupted save of a ${kind}. Call recover-plan-step to see where it stands.`,
			);
		}
		requireArea(caller, kindNamed(kind).area);
		const key = chosenKey();
		if (!isProvisional(own.key) && own.key !== key) {
			fail('invalid_input', `Step "${step.id}" wrote ${kind} ${own.key}, not ${key}. Adopt that one.`);
		}
		const now =
			readStored(kind, key) ??
			fail('not_found', `There is no ${kind} ${key}. Call recover-plan-step to find what the step wrote.`);
		const unmet = own.key === key ? unmetFields(own, now) : departures(own.after, now);
		if (unmet.length > 0) {
			const names = unmet.slice(0, MAX_FIELDS).map((field) => field.path.join('.'));
			fail(
				'conflict',
				`That ${kind} differs from what the step prepared, in: ${names.join(', ')}. Call recover-plan-step for the evidence.`,
			);
		}
		const adopted = own.key === key ? inquiry.planned : fillIds(inquiry.planned, { [own.key]: key });
		const observed = observe(adopted, (at) => markFor(journal, step.position, at));
		return recoverStep(journal, { ...inquiry, observed }, 'adopt', input.dry_run === true, caller);
	});
}

function changesInFlight(journal: Journal, step: StepRecord, body: Body): readonly Change[] {
	if (journal.head.get().phase !== 'applying') {
		return step.undoing ? reversed(landedChanges(step, body)) : [];
	}
	const checkpoint = isInterrupted(step) || step.written !== '' ? checkpointOf(body) : null;
	return checkpoint === null ? [] : intendedChanges(checkpoint);
}

function resolutionsFor(step: StepRecord, finding: Finding): readonly Resolution[] {
	if (!isInterrupted(step)) {
		return step.status === 'conflict' ? ['skip'] : [];
	}
	if (finding === 'diverged') {
		return ['skip'];
	}
	return finding === 'applied' ? ['adopt', 'skip'] : ['retry', 'skip'];
}

function resolve(inquiry: Inquiry, resolution: Resolution, finding: Finding): StepUpdate {
	const step = inquiry.step;
	const position = step.position;
	const desired = inquiry.observed.map((item) => item.change);
	if (finding !== 'not_applied') {
		settle(desired);
	}
	if (step.undoing) {
		// The step stands, and undo-plan goes on from wherever its undo stopped.
		return { position, status: resolution === 'adopt' ? 'undone' : 'completed', note: '' };
	}
	const landing: Landing = {
		desired,
		// A target that the step was not going to change is none of its doing, whatever became of it.
		landed: inquiry.observed.map((item) => ({
			...item.change,
			after: isNoOp(item.change) ? item.change.before : item.now,
		})),
	};
	if (resolution === 'adopt') {
		return completion(step, inquiry.planned, landing, null);
	}
	const status = resolution === 'retry' ? 'pending' : 'skipped';
	if (finding === 'diverged') {
		return {
			position,
			status,
			written: '',
			note: errorNote('conflict', 'It was skipped after an edit made elsewhere, so whatever it wrote stays.'),
		};
	}
	return finding === 'not_applied'
		? { position, status, written: '', note: '' }
		: { position, status, note: '', ...landingUpdate(step, inquiry.planned, landing) };
}

function requireUnreferenced(journal: Journal, step: StepRecord): void {
	const later = journal.steps.values().slice(step.position + 1);
	const bodyAt = bodyReader(journal, later.length);
	const user = later.find((other) => referencedSteps(bodyAt(other.position).step.arguments).includes(step.id));
	if (user !== undefined) {
		fail(
			'invalid_input',
			`Step "${user.id}" refers to step "${step.id}", which therefore cannot be skipped. Complete it, or undo or discard the plan.`,
		);
	}
}

function evidenceOf(item: Observed, step: StepRecord): Evidence {
	const change = item.change;
	const unmet = item.now === null ? [] : unmetFields(change, item.now).slice(0, MAX_FIELDS);
	return {
		target: labelOf(change),
		kind: change.kind,
		found:
			item.now === null ? undefined : kindNamed(change.kind).identify(change.key, item.now, liveSite(step.position)),
		finding: item.finding,
		fields: unmet.map((field) => ({
			field: field.path.join('.'),
			before: excerpt(valueAt(change.before, field.path), VALUE_BYTES),
			after: excerpt(field.before, VALUE_BYTES),
			now: excerpt(field.after, VALUE_BYTES),
		})),
	};
}
