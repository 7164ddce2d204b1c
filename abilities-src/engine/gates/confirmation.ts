/** Proposing a change, and confirming it with the token: the two halves of every gate. */
import { logActivity } from '../../access/activity';
import type { Caller } from '../../access/caller';
import { requireUnpaused } from '../../access/grants';
import { takeSlots } from '../../access/slots';
import type { Risk } from '../operation';
import type { Forecast } from '../plan/preview';
import { withSiteLock } from '../site-lock';
import { highestRisk, needFor, packCover } from './cover';
import type { Proposal } from './proposals';
import { TOKEN_SECONDS, approvalUrl, isExpired, moveProposal, proposalByToken, storeProposal } from './proposals';

const MAX_REASONS = 5;

/** What a proposal would do to the site as it is now. */
export interface Examined {
	/** In plain words. The reasons for its risk are added to it. */
	readonly effect: string;
	readonly forecasts: readonly Forecast[];
	/** Empty for a single action. */
	readonly planId: string;
}

export interface Offer {
	/** What confirming would do. Tell it to the user. */
	readonly effect: string;
	readonly risk: Risk;
	readonly confirmation_token: string;
	/** Seconds that the token lasts, counted from the approval where one is needed. */
	readonly expires_in: int;
	/** Present when an administrator must first approve there. */
	readonly approval_url?: string;
	readonly approval_id?: string;
}

export function propose(action: string, input: unknown, examine: () => Examined, caller: Caller): Offer {
	requireUnpaused();
	const examined = examine();
	takeSlots(caller, 1);
	const risk = highestRisk(examined.forecasts);
	const isWaiting = needFor(risk) === 'approval';
	const effect = describeEffect(examined);
	const stored = storeProposal(
		{
			action,
			planId: examined.planId,
			version: fingerprint(examined),
			risk: risk ?? 'routine',
			state: isWaiting ? 'waiting' : 'ready',
			effect,
			input: JsonText.encode(input),
		},
		examined.forecasts.map((forecast) => forecast.preview),
		caller,
	);
	logActivity(caller, {
		action: `propose-${action}`,
		outcome: 'done',
		planId: examined.planId === '' ? null : examined.planId,
		detail: effect,
	});
	const offer: Offer = { effect, risk: risk ?? 'routine', confirmation_token: stored.token, expires_in: TOKEN_SECONDS };
	return isWaiting ? { ...offer, approval_url: approvalUrl(stored.id), approval_id: stored.id } : offer;
}

/**
 * Examines the proposal's input again under the site lock, spends the token if nothing has changed,
 * and only then calls `act` with what has been confirmed.
 */
export function confirm<Input, Output>(
	action: string,
	token: string,
	examine: (input: Input) => Examined,
	act: (input: Input, examined: Examined, cover: string) => Output,
	caller: Caller,
): Output {
	requireUnpaused();
	usableProposal(action, token, caller);
	return withSiteLock(() => {
		const proposal = usableProposal(action, token, caller);
		const input = JsonText.restore<Input>(proposal.input);
		const tried = attempt(() => examine(input));
		if (!tried.ok && (tried.code === 'forbidden' || tried.code === 'internal_error')) {
			fail(tried.code, tried.message);
		}
		if (!tried.ok || fingerprint(tried.value) !== proposal.version) {
			refuseToken(action, 'What it would change has been edited since it was proposed');
		}
		const isApproved = proposal.state === 'approved';
		if (!isApproved && needFor(highestRisk(tried.value.forecasts)) === 'approval') {
			if (proposal.state === 'ready') {
				moveProposal(proposal, 'waiting');
			}
			refuseUnapproved(proposal);
		}
		takeSlots(caller, 1);
		if (!moveProposal(proposal, 'spent')) {
			refuseToken(action, 'The token has just been used, rejected or has expired');
		}
		return act(input, tried.value, packCover(tried.value.forecasts, isApproved));
	});
}

function usableProposal(action: string, token: string, caller: Caller): Proposal {
	const proposal = proposalByToken(token);
	if (
		proposal === null ||
		proposal.userId !== caller.userId ||
		proposal.connection !== caller.connection ||
		proposal.action !== action
	) {
		refuseToken(action, `This connection has no such token for confirm-${action}`);
	}
	if (proposal.state === 'rejected') {
		fail('invalid_or_expired_token', 'An administrator rejected this proposal. Ask them what they want instead.');
	}
	if (proposal.state === 'spent' || isExpired(proposal)) {
		refuseToken(action, proposal.state === 'spent' ? 'The token has been used' : 'The token has expired');
	}
	return proposal;
}

function refuseToken(action: string, why: string): never {
	fail('invalid_or_expired_token', `${why}. If the change is still wanted, call propose-${action} again.`);
}

function refuseUnapproved(proposal: Proposal): never {
	fail(
		'approval_required',
		`An administrator has yet to approve this. Ask one to open ${approvalUrl(proposal.id)} and then confirm with the same token.`,
	);
}

function fingerprint(examined: Examined): string {
	const steps = examined.forecasts.map((forecast) => [
		forecast.position,
		forecast.preview.action,
		forecast.preview.risk,
		forecast.preview.reasons,
		forecast.seen,
		...(forecast.preview.theme === undefined ? [] : [forecast.preview.theme]),
	]);
	return hash('sha256', JsonText.encode(steps));
}

function describeEffect(examined: Examined): string {
	const reasonsAt = (risk: Risk): readonly string[] =>
		examined.forecasts.flatMap((forecast) => (forecast.preview.risk === risk ? (forecast.preview.reasons ?? []) : []));
	const reasons = [...reasonsAt('critical'), ...reasonsAt('destructive')];
	const more = reasons.length > MAX_REASONS ? [`And ${reasons.length - MAX_REASONS} more.`] : [];
	// The reasons against a single deletion already say what it deletes.
	const isTold = examined.planId === '' && reasons.length > 0 && examined.forecasts[0]?.preview.action === 'delete';
	return [...(isTold ? [] : [examined.effect]), ...reasons.slice(0, MAX_REASONS), ...more].join(' ');
}
