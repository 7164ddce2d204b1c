/** The page behind `approval_url`. */
import { __ } from '@wordpress/i18n';
import { call, type Output } from '../../generated/admin/client';
import { useAction, useQuery } from '../calls';
import { Link, pageOf, useRoute } from '../router';
import { Changes } from '../steps/comparison';
import { RiskBadge, Step } from '../steps/step';
import { Action, Card, Header, Pager, Time } from '../ui/layout';
import { Loaded, Message, Problem } from '../ui/states';
import { owner } from '../ui/words';

/** Each open step is previewed afresh, so only the first few start open. */
const OPEN_STEPS = 3;

type Proposal = Output<'get-proposal'>;

export function Approval({ id, onAnswer }: { id: string; onAnswer: () => void }) {
	const query = useQuery(
		'get-proposal',
		{ id, page: pageOf(useRoute()) },
		{ every: ({ state }) => (state === 'approved' ? 3 : state === 'waiting' && 15) },
	);
	const action = useAction(() => {
		query.reload();
		onAnswer();
	});
	const answer = (approve: boolean) => action.run(() => call('decide-proposal', { id, approve }));
	return (
		<>
			<Header
				title={__('Request for approval', 'site-plans')}
				back={{ to: { view: 'approvals' }, label: __('All approvals', 'site-plans') }}
			/>
			<Loaded query={query}>
				{(proposal) => (
					<>
						<Standing state={proposal.state} />
						<Problem error={action.error} />
						<Card>
							<p className="sp-effect">{proposal.effect}</p>
							<Facts proposal={proposal} />
							<div className="sp-actions">
								{proposal.state === 'waiting' && (
									<Action variant="primary" disabled={action.busy} onClick={() => answer(true)}>
										{__('Approve', 'site-plans')}
									</Action>
								)}
								{(proposal.state === 'waiting' || proposal.state === 'approved') && (
									<Action isDestructive disabled={action.busy} onClick={() => answer(false)}>
										{proposal.state === 'waiting'
											? __('Reject', 'site-plans')
											: __('Take the approval back', 'site-plans')}
									</Action>
								)}
							</div>
						</Card>
						<h3>{__('What would change, riskiest first', 'site-plans')}</h3>
						<ol className="sp-steps">
							{proposal.steps.map((step, index) => (
								<Step
									key={step.id}
									step={step}
									startsOpen={index === 0 || (index < OPEN_STEPS && step.risk !== 'routine')}
								>
									<ProposedChanges id={id} step={step.id} />
								</Step>
							))}
						</ol>
						<Pager pages={proposal.pages} />
					</>
				)}
			</Loaded>
		</>
	);
}

function ProposedChanges({ id, step }: { id: string; step: string }) {
	return <Changes query={useQuery('compare-proposed-step', { id, step })} />;
}

function Facts({ proposal }: { proposal: Proposal }) {
	const meanings: Record<string, string> = {
		critical: __('It cannot be undone, or it hands over control of something.', 'site-plans'),
		destructive: __('It removes or hides something, and can be undone.', 'site-plans'),
		routine: __('An ordinary change, which can be undone.', 'site-plans'),
	};
	return (
		<dl className="sp-facts">
			<dt>{__('Risk', 'site-plans')}</dt>
			<dd>
				<RiskBadge risk={proposal.risk} /> {meanings[proposal.risk]}
			</dd>
			<dt>{__('Asked by', 'site-plans')}</dt>
			<dd>
				{owner(proposal)}, <Time value={proposal.created} />
			</dd>
			{proposal.state === 'waiting' && (
				<>
					<dt>{__('Expires', 'site-plans')}</dt>
					<dd>
						<Time value={proposal.expires} exact />
					</dd>
				</>
			)}
			{proposal.plan_id && (
				<>
					<dt>{__('Plan', 'site-plans')}</dt>
					<dd>
						<Link to={{ view: 'plans', id: proposal.plan_id }}>{__('See all its steps in order', 'site-plans')}</Link>
					</dd>
				</>
			)}
		</dl>
	);
}

function Standing({ state }: { state: Proposal['state'] }) {
	switch (state) {
		case 'approved':
			return (
				<Message status="success" text={__('Approved. Tell the agent to go ahead within 5 minutes.', 'site-plans')} />
			);
		case 'spent':
			return <Message status="success" text={__('The agent has gone ahead with this.', 'site-plans')} />;
		case 'rejected':
			return <Message status="info" text={__('Rejected. The agent cannot go ahead with this.', 'site-plans')} />;
		case 'expired':
			return (
				<Message
					status="warning"
					text={__('This request has expired. If the change is still wanted, ask the agent again.', 'site-plans')}
				/>
			);
		case 'ready':
			return <Message status="info" text={__('This change needs no approval.', 'site-plans')} />;
		default:
			return null;
	}
}
