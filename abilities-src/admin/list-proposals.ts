import type { Ability } from '../engine/ability';
import { waitingProposals } from '../engine/gates/proposals';
import type { ProposalSummary } from '../review/proposals';
import { describeProposal } from '../review/proposals';
import { riskiestFirst } from '../review/step-summary';

interface Input {}

interface Output {
	readonly proposals: readonly ProposalSummary[];
}

const action: Ability<Input, Output> = {
	name: 'list-proposals',
	label: 'List approvals',
	description: 'The proposals that wait for a person, riskiest first.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: {},
	handle: () => ({ proposals: riskiestFirst(waitingProposals()).map((proposal) => describeProposal(proposal)) }),
};
export default action;
