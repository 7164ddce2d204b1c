import { loginOf } from '../access/display';
import type { Ability } from '../engine/ability';
import type { PlanBrief } from '../engine/journal/listing';
import { listJournals } from '../engine/journal/listing';

const PAGE_SIZE = 20;

interface Input {
	readonly unfinished?: boolean;
	/**
	 * @minimum 1
	 * @maximum 100000
	 */
	readonly page?: int;
}

interface OwnedPlan extends PlanBrief {
	readonly user_login: string;
}

interface Output {
	readonly plans: readonly OwnedPlan[];
	readonly has_more: boolean;
}

const action: Ability<Input, Output> = {
	name: 'list-plan-overviews',
	label: 'List all plans',
	description: 'A page of the plans of every connection, with their owners, newest first.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: {},
	handle: (input, caller) => {
		const plans = listJournals(caller, input.unfinished === true, ((input.page ?? 1) - 1) * PAGE_SIZE, PAGE_SIZE + 1);
		return {
			plans: plans.slice(0, PAGE_SIZE).map((plan) => ({ ...plan, user_login: loginOf(plan.user_id) })),
			has_more: plans.length > PAGE_SIZE,
		};
	},
};
export default action;
