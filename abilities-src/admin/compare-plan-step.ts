import type { Ability } from '../engine/ability';
import type { Comparison } from '../review/comparison';
import { compareStep } from '../review/journal-step';

interface Input {
	readonly plan_id: string;
	readonly step: string;
	/** True for what undoing the step changes. */
	readonly undo?: boolean;
}

const action: Ability<Input, Comparison> = {
	name: 'compare-plan-step',
	label: 'Compare a step',
	description: 'The whole before and after of each field that one step of a plan changes.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Comparison>(),
	example: { plan_id: 'plan_0123456789abcdef0123', step: 'home' },
	handle: (input, caller) => compareStep(input.plan_id, input.step, input.undo === true, caller),
};
export default action;
