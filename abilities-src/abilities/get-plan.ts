import type { Caller } from '../access/caller';
import type { Ability } from '../engine/ability';
import { checkpointOf, intendedChanges, landedChanges } from '../engine/journal/checkpoint';
import type { Journal, Note, StepRecord, StepStatus } from '../engine/journal/journal';
import { isInterrupted, noteOf, resultOf, stepInHand, stepNamed } from '../engine/journal/journal';
import type { Body } from '../engine/journal/load';
import { loadBody, loadJournal } from '../engine/journal/load';
import type { JournalReply, StepEntry } from '../engine/journal/reply';
import { journalReply, resultsFrom } from '../engine/journal/reply';
import type { StepPreview } from '../engine/plan/step-preview';
import { STEP_BYTES, labelOf, previewStep } from '../engine/plan/step-preview';
import { isProvisional } from '../engine/provisional';
import type { Findings } from '../engine/recovery';
import { findingsOf, inquire } from '../engine/recovery';
import { maySee } from '../engine/sight';
import { whileSiteIdle } from '../engine/site-lock';

interface Input {
	readonly plan_id: string;
	/** A step's ID, to get it in full. */
	readonly step?: string;
	/** @minimum 0 */
	readonly results_from?: int;
}

interface FullStep extends Note {
	readonly id: string;
	readonly tool: string;
	readonly status: StepStatus;
	/** As JSON text. */
	readonly arguments: string;
	readonly preview: StepPreview;
	/** Each object as the step found it; a null `state` for one that did not exist. */
	readonly original: readonly {
		readonly target: string;
		readonly kind: string;
		readonly key?: string;
		readonly state: Json;
	}[];
	readonly result?: Json;
}

interface Output extends JournalReply {
	readonly step?: FullStep;
	/** What the site shows of an interrupted step. */
	readonly recovery?: Findings;
}

const getPlan: Ability<Input, Output> = {
	name: 'get-plan',
	label: 'Get a plan',
	description: 'A plan’s revision, and each step’s status and result. Call it after any lost reply.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: 'plans',
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: { plan_id: 'plan_0123456789abcdef0123' },
	handle: (input, caller) => {
		const journal = loadJournal(input.plan_id, caller);
		if (stepInHand(journal)?.status !== 'running') {
			return describe(journal, input, false, caller);
		}
		return whileSiteIdle(
			() => describeIdle(input, caller),
			() => describe(journal, input, false, caller),
		);
	},
};
export default getPlan;

/** Read again, since the request that was running may just have finished. */
function describeIdle(input: Input, caller: Caller): Output {
	return describe(loadJournal(input.plan_id, caller), input, true, caller);
}

/** While no request is writing, a step that is `running` was left so by one that died. */
function describe(journal: Journal, input: Input, isIdle: boolean, caller: Caller): Output {
	const inHand = stepInHand(journal);
	const isLeft = inHand !== null && isInterrupted(inHand) && (isIdle || inHand.status !== 'running');
	const shown =
		inHand === null ? undefined : { position: inHand.position, entry: entryInHand(journal, inHand, isLeft, caller) };
	return {
		...journalReply(journal, { results: resultsFrom(journal, input.results_from ?? 0), shown }),
		step: input.step === undefined ? undefined : fullStep(journal, chosenStep(journal, input.step), caller),
		recovery: isLeft ? visibleFindings(journal, caller) : undefined,
	};
}

/** The journal is worth having without them: recover-plan-step says why there are none. */
function visibleFindings(journal: Journal, caller: Caller): Findings | undefined {
	const inquiry = attempt(() => inquire(journal));
	return inquiry.ok &&
		inquiry.value.observed.every((item) => maySee(item.change, item.now ?? item.change.before, caller))
		? findingsOf(inquiry.value)
		: undefined;
}

function maySeeOriginals(body: Body, caller: Caller): boolean {
	return (checkpointOf(body)?.outline.changes ?? []).every((change) => maySee(change, change.before, caller));
}

function entryInHand(journal: Journal, step: StepRecord, isLeft: boolean, caller: Caller): Partial<StepEntry> {
	if (step.status === 'running' && isLeft) {
		return {
			status: 'uncertain',
			error: 'needs_recovery: The request that ran this step died. Call recover-plan-step.',
		};
	}
	const body = step.status === 'prepared' ? loadBody(journal, step.position) : null;
	return body !== null && maySeeOriginals(body, caller) ? { preview: previewOf(body) } : {};
}

/** By its ID or, failing that, by its index. */
function chosenStep(journal: Journal, name: string): StepRecord {
	return (has(journal.positions, name) ? undefined : journal.steps.get(name)) ?? stepNamed(journal, name);
}

function previewOf(body: Body): StepPreview {
	const checkpoint = checkpointOf(body);
	return checkpoint === null ? body.forecast.preview : previewStep(body.step, checkpoint.outline, null, STEP_BYTES);
}

function fullStep(journal: Journal, step: StepRecord, caller: Caller): FullStep {
	const body = loadBody(journal, step.position);
	if (!maySeeOriginals(body, caller)) {
		fail('forbidden', `This connection may no longer read what step "${step.id}" changes. Leave out "step".`);
	}
	const checkpoint = checkpointOf(body);
	const landed = landedChanges(step, body);
	const changes = landed.length > 0 || checkpoint === null ? landed : intendedChanges(checkpoint);
	return {
		...noteOf(step),
		id: step.id,
		tool: step.tool,
		status: step.status,
		arguments: Object.keys(body.step.arguments).length === 0 ? '{}' : JsonText.encode(body.step.arguments),
		preview: previewOf(body),
		original: changes.map((change) => ({
			target: labelOf(change),
			kind: change.kind,
			key: isProvisional(change.key) ? undefined : change.key,
			state: change.before,
		})),
		result: resultOf(step) ?? undefined,
	};
}
