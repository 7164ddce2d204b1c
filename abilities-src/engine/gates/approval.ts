/** A person's answer to a proposal. No ability leads here. */
import { logActivity } from '../../access/activity';
import type { Caller } from '../../access/caller';
import { loadJournal } from '../journal/load';
import { forecastRemaining } from '../journal/remaining';
import type { Proposal } from './proposals';
import { isExpired, isUndo, moveProposal, proposalById, proposedSteps } from './proposals';

export function decideProposal(id: string, approve: boolean, caller: Caller): void {
	if (!caller.isPerson || !current_user_can('manage_options')) {
		fail('forbidden', 'Only an administrator in wp-admin or at WP-CLI’s prompt can answer a proposal.');
	}
	const proposal = proposalById(id);
	if (proposal === null || isExpired(proposal)) {
		fail('not_found', 'This proposal has expired or was withdrawn. Ask the agent to propose it again.');
	}
	if (approve && proposal.state === 'waiting' && showsOtherMarkup(proposal, caller)) {
		fail(
			'conflict',
			'What this plan would write has changed since it was proposed. Ask the agent to propose it again.',
		);
	}
	const outcome = approve ? 'approved' : 'rejected';
	// An approval can be taken back until it is used.
	const isOpen = proposal.state === 'waiting' || (proposal.state === 'approved' && !approve);
	if (!isOpen || !moveProposal(proposal, outcome)) {
		fail('conflict', 'This proposal is not waiting for an answer. Reload the page to see where it stands.');
	}
	logActivity(caller, {
		action: `propose-${proposal.action}`,
		outcome,
		planId: proposal.planId === '' ? null : proposal.planId,
		detail: `${proposal.effect} Proposed by ${proposal.connectionName}.`,
	});
}

/** The person reads each step against the site as it is now, but the token is for the site as it was. */
function showsOtherMarkup(proposal: Proposal, caller: Caller): boolean {
	const proposed = proposedSteps(proposal.id).filter((step) => step.markup !== undefined);
	if (proposal.planId === '' || isUndo(proposal) || proposed.length === 0) {
		return false;
	}
	const shown = forecastRemaining(loadJournal(proposal.planId, caller), caller, null).steps;
	return proposed.some((step) => shown.some(({ preview }) => preview.id === step.id && preview.markup !== step.markup));
}
