import type { Ability } from '../engine/ability';
import type { PlanBrief } from '../engine/journal/listing';
import { listJournals } from '../engine/journal/listing';

const PAGE_SIZE = 25;

interface Input {
	readonly unfinished?: boolean;
	/**
	 * @minimum 1
	 * @maximum 100000
	 */
	readonly page?: int;
}

interface Output {
	readonly plans: readonly PlanBrief[];
	readonly has_more: boolean;
}

const listPlans: Ability<Input, Output> = {
	name: 'list-plans',
	label: 'List plans',
	description: 'This connection’s plans, newest first.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: 'plans',
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: {},
	handle: (input, caller) => {
		const plans = listJournals(caller, input.unfinished === true, ((input.page ?? 1) - 1) * PAGE_SIZE, PAGE_SIZE + 1);
		return { plans: plans.slice(0, PAGE_SIZE), has_more: plans.length > PAGE_SIZE };
	},
};
export default listPlans;
