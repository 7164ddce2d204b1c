import { __ } from '@wordpress/i18n';
import { useQuery } from '../calls';
import { Link, linkTo, pageOf, useRoute } from '../router';
import { Action, Header, Pager, Parts, Table, Time } from '../ui/layout';
import { Empty, Loaded } from '../ui/states';
import { owner } from '../ui/words';
import { isFinished, PlanStatus, Progress, titleOf } from './status';

export function Plans() {
	const route = useRoute();
	const unfinished = route.show === 'unfinished';
	const query = useQuery(
		'list-plan-overviews',
		{ unfinished, page: pageOf(route) },
		{ every: ({ plans }) => (plans.every(isFinished) ? 5 : 2) },
	);
	return (
		<>
			<Header
				title={__('Plans', 'site-plans')}
				actions={<Action {...linkTo({ view: 'plans', part: 'add' })}>{__('Add a plan', 'site-plans')}</Action>}
			>
				{__('An agent changes your site through plans. Open one to review, finish or undo it.', 'site-plans')}
			</Header>
			<Parts
				label={__('Which plans', 'site-plans')}
				parts={[
					{ to: { view: 'plans' }, label: __('All', 'site-plans'), isCurrent: !unfinished },
					{ to: { view: 'plans', show: 'unfinished' }, label: __('Unfinished', 'site-plans'), isCurrent: unfinished },
				]}
			/>
			<Loaded query={query}>
				{({ plans, has_more }) => (
					<>
						{plans.length === 0 && unfinished && <Empty title={__('No plan is unfinished', 'site-plans')} />}
						{plans.length === 0 && !unfinished && (
							<Empty title={__('No plans yet', 'site-plans')}>
								<p>{__('Ask your agent for a change to this site, and its plan appears here.', 'site-plans')}</p>
								<Link to={{ view: 'connect' }}>{__('Connect an agent', 'site-plans')}</Link>
							</Empty>
						)}
						{plans.length > 0 && (
							<Table
								rows={plans}
								columns={[
									{
										label: __('Plan', 'site-plans'),
										cell: (plan) => (
											<Link className="sp-strong" to={{ view: 'plans', id: plan.id }}>
												{titleOf(plan)}
											</Link>
										),
									},
									{ label: __('Status', 'site-plans'), cell: (plan) => <PlanStatus plan={plan} /> },
									{ label: __('Progress', 'site-plans'), cell: (plan) => <Progress plan={plan} /> },
									{ label: __('Owner', 'site-plans'), cell: owner },
									{ label: __('Last change', 'site-plans'), cell: (plan) => <Time value={plan.changed_at} /> },
								]}
							/>
						)}
						<Pager hasMore={has_more} />
					</>
				)}
			</Loaded>
		</>
	);
}
