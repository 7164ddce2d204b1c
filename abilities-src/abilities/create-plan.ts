import { requireUnpaused } from '../access/grants';
import { takeSlots } from '../access/slots';
import type { Ability } from '../engine/ability';
import type { Need } from '../engine/gates/cover';
import { needFor } from '../engine/gates/cover';
import { findOrCreateJournal } from '../engine/journal/create';
import { digestOf, withRepeats } from '../engine/journal/repeat';
import type { JournalReply } from '../engine/journal/reply';
import { journalReply } from '../engine/journal/reply';
import { readPlan } from '../engine/plan/document';
import type { PlanPreview } from '../engine/plan/preview';
import { forecastPlan, planPreview } from '../engine/plan/preview';
import { refusePlan } from '../engine/plan/problems';
import type { Summary } from '../engine/plan/step-preview';
import type { PlanInput } from './preview-plan';
import { EXAMPLE } from './preview-plan';

interface Created extends JournalReply {
	readonly summary: Summary;
	/** What run-plan needs first: nothing, or propose-plan and confirm-plan, with or without a person's approval. */
	readonly needs: Need;
	readonly preview: PlanPreview;
}

const createPlan: Ability<PlanInput, Created> = {
	name: 'create-plan',
	label: 'Create a plan',
	description:
		'The way to change this site: store a plan of steps and get its preview, then call run-plan. describe-operations gives each tool’s arguments. Any argument can be {"$ref":"stepId.id"} (or .url) for an earlier step’s result, or {"$concat":["text",{"$ref":…}]}.',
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
		const forecasts = forecastPlan(withRepeats(plan, digest, caller), caller);
		if (forecasts.problems.length > 0) {
			refusePlan(forecasts.problems);
		}
		takeSlots(caller, 1);
		const journal = findOrCreateJournal(
			{ title: plan.title, steps: plan.steps, forecasts: forecasts.steps, cover: '' },
			digest,
			caller,
		);
		const head = journal.head.get();
		const preview = planPreview(forecasts);
		return {
			...journalReply(journal, {}),
			summary: preview.summary,
			needs: head.cover === '' ? needFor(head.risk) : 'nothing',
			preview,
		};
	},
};
export default createPlan;
