import { __, sprintf } from '@wordpress/i18n';
import type { Input } from '../../generated/admin/client';
import { useQuery } from '../calls';
import { Link, pageOf, useRoute } from '../router';
import { Changes, Fields } from '../steps/comparison';
import { Step } from '../steps/step';
import { Pager } from '../ui/layout';
import { Loaded } from '../ui/states';
import { usePlainWords } from '../ui/words';
import { type Plan, StepBadge } from './status';

export function Steps({ plan }: { plan: Plan }) {
	const route = useRoute();
	const plain = usePlainWords();
	const query = useQuery('list-plan-steps', { plan_id: plan.id, page: pageOf(route) }, { version: plan.revision });
	return (
		<Loaded query={query}>
			{({ steps, page_size }) => (
				<>
					<ol className="sp-steps">
						{steps.map((step) => {
							// Only the overview can tell a step that is running from one whose request died.
							const status = step.id === plan.in_hand?.id ? plan.in_hand.status : step.status;
							return (
								<Step
									key={step.id}
									step={step}
									number={step.position + 1}
									startsOpen={plan.total_steps === 1}
									isChosen={route.step === String(step.position + 1)}
									isLive={
										step.action === 'create'
											? status === 'completed'
											: step.action !== 'delete' || status !== 'completed'
									}
									badge={<StepBadge status={status} />}
									notes={
										<>
											{step.error && <p className="sp-warning">{plain(step.error)}</p>}
											{step.differences && (
												<p className="sp-warning">
													{__('WordPress stored something other than what was previewed.', 'site-plans')}
												</p>
											)}
											<Dependencies plan={plan} positions={step.depends_on} pageSize={page_size} />
										</>
									}
								>
									<StepChanges plan_id={plan.id} step={step.id} version={status} />
									{step.differences && (
										<Fields
											target={step.target ?? ''}
											fields={step.differences}
											sides={[__('Previewed', 'site-plans'), __('Stored', 'site-plans')]}
										/>
									)}
								</Step>
							);
						})}
					</ol>
					<Pager pages={Math.ceil(plan.total_steps / page_size)} />
				</>
			)}
		</Loaded>
	);
}

export function StepChanges({ version, ...input }: Input<'compare-plan-step'> & { version?: unknown }) {
	return <Changes query={useQuery('compare-plan-step', input, { version })} />;
}

function Dependencies({ plan, positions, pageSize }: { plan: Plan; positions: readonly number[]; pageSize: number }) {
	if (positions.length === 0) {
		return null;
	}
	return (
		<p className="sp-quiet sp-dependencies">
			<span>{__('Depends on', 'site-plans')}</span>
			{positions.map((position) => (
				<Link
					key={position}
					to={{
						view: 'plans',
						id: plan.id,
						paged: String(Math.floor(position / pageSize) + 1),
						step: String(position + 1),
					}}
				>
					{
						/* translators: %d: a step's number. */
						sprintf(__('step %d', 'site-plans'), position + 1)
					}
				</Link>
			))}
		</p>
	);
}
