import type { Ability } from '../engine/ability';
import { checkpointOf } from '../engine/journal/checkpoint';
import type { Journal, Note, StepRecord, StepStatus } from '../engine/journal/journal';
import { noteOf, resultOf } from '../engine/journal/journal';
import type { Body } from '../engine/journal/load';
import { bodyReader, loadJournal } from '../engine/journal/load';
import { referencedSteps } from '../engine/plan/references';
import { previewStep } from '../engine/plan/step-preview';
import type { StepSummary } from '../review/step-summary';
import { PAGE_SIZE, summaryOf } from '../review/step-summary';

interface Input {
	readonly plan_id: string;
	/**
	 * @minimum 1
	 * @maximum 100000
	 */
	readonly page?: int;
}

interface ListedStep extends StepSummary, Note {
	readonly position: int;
	readonly status: StepStatus;
	/** The indexes of the steps whose results it uses, or whose changes it builds on. */
	readonly depends_on: readonly int[];
}

interface Output {
	readonly steps: readonly ListedStep[];
	readonly page_size: int;
}

const action: Ability<Input, Output> = {
	name: 'list-plan-steps',
	label: 'List a plan’s steps',
	description: 'A page of a plan’s steps, without their contents.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: { plan_id: 'plan_0123456789abcdef0123' },
	handle: (input, caller) => {
		const journal = loadJournal(input.plan_id, caller);
		const all = journal.steps.values();
		const first = ((input.page ?? 1) - 1) * PAGE_SIZE;
		const bodyAt = bodyReader(journal, PAGE_SIZE);
		return {
			steps: all.slice(first, first + PAGE_SIZE).map((step) => listed(journal, step, bodyAt(step.position))),
			page_size: PAGE_SIZE,
		};
	},
};
export default action;

function listed(journal: Journal, step: StepRecord, body: Body): ListedStep {
	const outline = checkpointOf(body)?.outline;
	const preview = outline === undefined ? body.forecast.preview : previewStep(step, outline, resultOf(step), 0);
	const earlier = [
		...referencedSteps(body.step.arguments).map((id) => journal.positions[id] ?? -1),
		...(body.forecast.seen ?? []).map((seen) => seen.after ?? -1),
	];
	return {
		...summaryOf(preview),
		...noteOf(step),
		url: preview.url ?? body.forecast.preview.url,
		position: step.position,
		status: step.status,
		depends_on: earlier
			.filter((position, index) => position >= 0 && position < step.position && earlier.indexOf(position) === index)
			.toSorted((a, b) => a - b),
	};
}
