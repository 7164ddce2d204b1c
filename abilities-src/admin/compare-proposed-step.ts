import { update } from '../abilities/gated-change-setting';
import { deletion } from '../abilities/gated-delete-post';
import { removal } from '../abilities/gated-delete-user';
import type { Caller } from '../access/caller';
import type { Ability } from '../engine/ability';
import type { Proposal } from '../engine/gates/proposals';
import { isUndo, proposedSteps } from '../engine/gates/proposals';
import type { SingleAction } from '../engine/gates/single-action';
import { stepOf } from '../engine/gates/single-action';
import { forecastSteps, nothingDone } from '../engine/plan/preview';
import type { Comparison } from '../review/comparison';
import { compareExcerpts, compareForecast } from '../review/comparison';
import { compareStep } from '../review/journal-step';
import { requireProposal } from '../review/proposals';

interface Input {
	readonly id: string;
	readonly step: string;
}

const action: Ability<Input, Comparison> = {
	name: 'compare-proposed-step',
	label: 'Compare a proposed step',
	description: 'The whole before and after of each field that one step of a proposal changes.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Comparison>(),
	example: { id: 'ask_0123456789abcdef0123', step: 'action' },
	handle: (input, caller) => {
		const proposal = requireProposal(input.id);
		const preview =
			proposedSteps(proposal.id).find((step) => step.id === input.step) ??
			fail('not_found', `The proposal has no step "${input.step}". Reload the page.`);
		return compareAfresh(proposal, preview.id, caller) ?? compareExcerpts(preview);
	},
};
export default action;

function compareAfresh(proposal: Proposal, stepId: string, caller: Caller): Comparison | null {
	if (proposal.planId !== '') {
		return compareStep(proposal.planId, stepId, isUndo(proposal), caller);
	}
	// Once it is carried out, the site no longer shows what was proposed.
	const single = proposal.state === 'spent' ? null : singleAction(proposal);
	return single === null
		? null
		: compareForecast(stepId, (watch) => forecastSteps([stepOf(single)], nothingDone({}), caller, watch));
}

function singleAction(proposal: Proposal): SingleAction | null {
	switch (proposal.action) {
		case 'delete-post':
			return deletion(JsonText.restore(proposal.input));
		case 'delete-user':
			return removal(JsonText.restore(proposal.input));
		case 'change-setting':
			return update(JsonText.restore(proposal.input));
		default:
			return null;
	}
}
