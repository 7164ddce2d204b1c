import type { Ability } from '../engine/ability';
import { proposedSteps } from '../engine/gates/proposals';
import type { ProposalSummary } from '../review/proposals';
import { describeProposal, requireProposal } from '../review/proposals';
import type { StepSummary } from '../review/step-summary';
import { PAGE_SIZE, riskiestFirst, summaryOf } from '../review/step-summary';

interface Input {
	readonly id: string;
	/**
	 * @minimum 1
	 * @maximum 100000
	 */
	readonly page?: int;
}

interface Output extends ProposalSummary {
	readonly steps: readonly StepSummary[];
	readonly pages: int;
}

const action: Ability<Input, Output> = {
	name: 'get-proposal',
	label: 'Get an approval',
	description: 'One proposal, with a page of its steps, riskiest first.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: { id: 'ask_0123456789abcdef0123' },
	handle: (input) => {
		const proposal = requireProposal(input.id);
		const steps = riskiestFirst(proposedSteps(proposal.id));
		const first = ((input.page ?? 1) - 1) * PAGE_SIZE;
		return {
			...describeProposal(proposal),
			steps: steps.slice(first, first + PAGE_SIZE).map((step) => summaryOf(step)),
			pages: intdiv(steps.length + PAGE_SIZE - 1, PAGE_SIZE),
		};
	},
};
export default action;
