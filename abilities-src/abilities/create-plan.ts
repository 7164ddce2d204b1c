import type { Caller } from '../access/caller';
import { requireUnpaused } from '../access/grants';
import { takeSlots } from '../access/slots';
import type { Ability } from '../engine/ability';
import type { Need } from '../engine/gates/cover';
import { needFor } from '../engine/gates/cover';
import { findOrCreateJournal } from '../engine/journal/create';
import { bodyReader, loadJournal } from '../engine/journal/load';
import { digestOf, twinOf, withRepeats } from '../engine/journal/repeat';
import type { JournalReply } from '../engine/journal/reply';
import { journalReply } from '../engine/journal/reply';
import type { Plan } from '../engine/plan/document';
import { readPlan } from '../engine/plan/document';
import type { Forecasts, PlanPreview } from '../engine/plan/preview';
import { forecastPlan, planPreview } from '../engine/plan/preview';
import { refusePlan } from '../engine/plan/problems';
import type { Summary } from '../engine/plan/step-preview';
import type { PlanInput } from './preview-plan';
import { EXAMPLE } from './preview-plan';

interface Created extends JournalReply {
	readonly summary: Summary;
	/** What run-plan needs first: nothing, or propose-plan and confirm-plan, with or without a person's approval. */
	readonly needs: Need;
	/** What to do next, when that is not run-plan. */
	readonly message?: string;
	readonly preview: PlanPreview;
}

const createPlan: Ability<PlanInput, Created> = {
	name: 'create-plan',
	label: 'Create a plan',
	description:
		'The way to change this site: store a plan of steps and get its preview, then call run-plan. describe-operations gives each tool’s arguments. Any argument can be {"$ref":"stepId.id"} (or any field) for an earlier step’s result, or {"$concat":["text",{"$ref":…}]}.',
	annotations: { readonly: false, destructive: false, idempotent: true },
	scope: 'plans',
	capability: 'manage_options',
	input: schemaOf<PlanInput>(),
	output: schemaOf<Created>(),
	example: EXAMPLE,
	handle: (input, caller) => {
		requireUnpaused();
		const plan = readPlan(input.plan);
		const digest = digestOf(plan, caller);
		const fresh = forecastPlan(withRepeats(plan, digest, caller), caller);
		const forecasts =
			fresh.problems.length === 0
				? fresh
				: (storedForecasts(plan, digest, fresh, caller) ?? refusePlan(fresh.problems));
		takeSlots(caller, 1);
		const journal = findOrCreateJournal(
			{ title: plan.title, steps: plan.steps, forecasts: forecasts.steps, cover: '' },
			digest,
			caller,
		);
		const head = journal.head.get();
		const preview = planPreview(forecasts);
		const needs = head.cover === '' ? needFor(head.risk) : 'nothing';
		return {
			...journalReply(journal, {}),
			summary: preview.summary,
			needs,
			message:
				needs === 'nothing'
					? undefined
					: 'This plan must be confirmed. Call propose-plan and confirm-plan before run-plan.',
			preview,
		};
	},
};
export default createPlan;

/** The steps that an unfinished journal has applied can leave its own document unfit to be previewed again. */
function storedForecasts(plan: Plan, digest: string, fresh: Forecasts, caller: Caller): Forecasts | null {
	const isRefused = plan.problems.length > 0 || fresh.problems.some((problem) => problem.code === 'forbidden');
	const twin = isRefused ? null : twinOf(digest, false, caller);
	if (twin === null) {
		return null;
	}
	const bodyAt = bodyReader(loadJournal(twin, caller), plan.steps.length);
	return { problems: [], steps: plan.steps.map((step) => bodyAt(step.position).forecast) };
}
