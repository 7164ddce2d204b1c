/** Proposals as the person who must answer them reads them. */
import { isoTime, loginOf } from '../access/display';
import type { Proposal, ProposalState } from '../engine/gates/proposals';
import { isExpired, proposalById } from '../engine/gates/proposals';

export interface ProposalSummary {
	readonly id: string;
	readonly state: ProposalState | 'expired';
	readonly risk: string;
	readonly effect: string;
	/** Null for a single action. */
	readonly plan_id: string | null;
	readonly connection_name: string;
	readonly user_login: string;
	readonly created: string;
	readonly expires: string;
}

export function describeProposal(proposal: Proposal): ProposalSummary {
	const isSettled = proposal.state === 'spent' || proposal.state === 'rejected';
	return {
		id: proposal.id,
		state: !isSettled && isExpired(proposal) ? 'expired' : proposal.state,
		risk: proposal.risk,
		effect: proposal.effect,
		plan_id: proposal.planId === '' ? null : proposal.planId,
		connection_name: proposal.connectionName,
		user_login: loginOf(proposal.userId),
		created: isoTime(proposal.createdAt),
		expires: isoTime(proposal.expiresAt),
	};
}

export function requireProposal(id: string): Proposal {
	return (
		proposalById(id) ??
		fail('not_found', 'This request has expired or was withdrawn. If the change is still wanted, ask the agent again.')
	);
}
