import type { Ability } from '../engine/ability';
import { digestOf, withRepeats } from '../engine/journal/repeat';
import { readPlan } from '../engine/plan/document';
import { forecastSteps, nothingDone } from '../engine/plan/preview';
import type { Comparison } from '../review/comparison';
import { compareForecast } from '../review/comparison';

interface Input {
	/** As JSON text. */
	readonly plan: string;
	readonly step: string;
}

const action: Ability<Input, Comparison> = {
	name: 'compare-draft-step',
	label: 'Compare a step of a document',
	description: 'The whole before and after of each field that one step of a plan document would change.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Comparison>(),
	example: { plan: '{"version":1,"steps":[{"id":"cache","tool":"clear_site_cache"}]}', step: 'cache' },
	handle: (input, caller) => {
		const read = readPlan(input.plan);
		const plan = withRepeats(read, digestOf(read, caller), caller);
		const steps = plan.steps.filter((step) => step.position <= (plan.positions[input.step] ?? -1));
		return (
			compareForecast(input.step, (watch) => forecastSteps(steps, nothingDone(plan.positions), caller, watch)) ?? {
				whole: false,
				targets: [],
			}
		);
	},
};
export default action;
