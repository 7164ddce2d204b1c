import type { Ability } from '../engine/ability';
import { decideProposal } from '../engine/gates/approval';

interface Input {
	readonly id: string;
	readonly approve: boolean;
}

interface Output {
	readonly state: 'approved' | 'rejected';
}

const decide: Ability<Input, Output> = {
	name: 'decide-proposal',
	label: 'Approve or reject',
	description: 'Answers a proposal that waits for a person.',
	annotations: { readonly: false, destructive: true, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: { id: 'ask_0123456789abcdef0123', approve: true },
	handle: (input, caller) => {
		decideProposal(input.id, input.approve, caller);
		return { state: input.approve ? 'approved' : 'rejected' };
	},
};
export default decide;
