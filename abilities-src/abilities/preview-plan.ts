import type { Ability } from '../engine/ability';
import { digestOf, withRepeats } from '../engine/journal/repeat';
import type { PlanDocument } from '../engine/plan/document';
import { readPlan } from '../engine/plan/document';
import type { PlanPreview } from '../engine/plan/preview';
import { forecastPlan, planPreview } from '../engine/plan/preview';

export interface PlanInput {
	readonly plan: Unchecked<PlanDocument>;
}

const FRONT_PAGE: PlanDocument & Unchecked<PlanDocument> = {
	version: 1,
	title: 'A front page',
	steps: [
		{
			id: 'home',
			tool: 'save_content',
			arguments: { post_type: 'page', slug: 'home', title: 'Home', status: 'publish' },
		},
		{ id: 'front', tool: 'set_site_pages', arguments: { show_on_front: 'page', page_on_front: { $ref: 'home.id' } } },
	],
};
export const EXAMPLE: PlanInput = { plan: FRONT_PAGE };

const previewPlan: Ability<PlanInput, PlanPreview> = {
	name: 'preview-plan',
	label: 'Preview a plan',
	description:
		'Check a plan and see each step’s changes, warnings and risk. Stores nothing. Takes what create-plan takes.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: 'plans',
	capability: 'manage_options',
	input: schemaOf<PlanInput>(),
	output: schemaOf<PlanPreview>(),
	example: EXAMPLE,
	handle: (input, caller) => {
		const plan = readPlan(input.plan);
		return planPreview(forecastPlan(withRepeats(plan, digestOf(plan, caller), caller), caller));
	},
};
export default previewPlan;
