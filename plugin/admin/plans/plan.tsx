import { useEffect, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { call } from '../../generated/admin/client';
import { useQuery } from '../calls';
import { linkTo, useRoute } from '../router';
import { Action, Card, Header, Parts, Time } from '../ui/layout';
import { Loaded, Problem } from '../ui/states';
import { owner } from '../ui/words';
import { Check } from './check';
import { Discard, HandOver } from './ownership';
import { Repair } from './repair';
import { type Runner, runOnArrival, useRunner } from './runner';
import { isFinished, type Plan, PlanStatus, Progress, titleOf } from './status';
import { Steps } from './steps';
import { Undo } from './undo';

export function PlanPage({ id }: { id: string }) {
	const runner = useRunner(() => query.reload());
	const query = useQuery(
		'get-plan-overview',
		{ plan_id: id },
		{ every: (plan): number => (runner.busy ? 1 : isFinished(plan) ? 10 : 2) },
	);
	const back = { to: { view: 'plans' }, label: __('All plans', 'site-plans') };
	return (
		<>
			{query.error && !query.data && <Header title={__('Plan', 'site-plans')} back={back} />}
			<Loaded query={query}>
				{(plan) => (
					<>
						<Header title={titleOf(plan)} back={back}>
							{owner(plan)}, <Time value={plan.created_at} />
						</Header>
						<Body plan={plan} runner={runner} reload={query.reload} />
					</>
				)}
			</Loaded>
			{runner.dialog}
		</>
	);
}

function Body({ plan, runner, reload }: { plan: Plan; runner: Runner; reload: () => void }) {
	const { part } = useRoute();
	const [dialog, setDialog] = useState<'hand-over' | 'discard'>();
	const here = { view: 'plans', id: plan.id };
	const showsSteps = part !== 'check' && part !== 'undo';
	const canRun = !plan.discarded && (plan.status === 'ready' || plan.status === 'in_progress');
	const run = () => runner.start({ plan, isGated: plan.needs !== 'nothing' });
	const close = () => {
		setDialog(undefined);
		reload();
	};
	useEffect(() => {
		if (runOnArrival.delete(plan.id) && canRun) {
			run();
		}
	});
	return (
		<>
			<Card>
				<div className="sp-overview">
					<div className="sp-overview__standing">
						<div role="status">
							<PlanStatus plan={plan} />
						</div>
						<Progress plan={plan} />
					</div>
					<div className="sp-actions">
						{canRun && part !== 'undo' && (
							<Action variant="primary" isBusy={runner.busy} disabled={runner.busy} onClick={run}>
								{plan.status === 'ready' ? __('Run plan', 'site-plans') : __('Resume', 'site-plans')}
							</Action>
						)}
						{plan.can_undo && plan.status !== 'interrupted' && part !== 'undo' && (
							<Action {...linkTo({ ...here, part: 'undo' })}>{__('Undo…', 'site-plans')}</Action>
						)}
						<Action variant="tertiary" onClick={() => setDialog('hand-over')}>
							{__('Hand over…', 'site-plans')}
						</Action>
						<Action variant="tertiary" disabled={runner.busy} onClick={() => runner.run(() => download(plan))}>
							{__('Download', 'site-plans')}
						</Action>
						{!isFinished(plan) && (
							<Action variant="tertiary" isDestructive onClick={() => setDialog('discard')}>
								{__('Discard…', 'site-plans')}
							</Action>
						)}
					</div>
				</div>
			</Card>
			<Problem error={runner.error} />
			<Repair plan={plan} runner={runner} />
			<Parts
				label={__('Parts of the plan', 'site-plans')}
				parts={[
					{ to: here, label: __('Steps', 'site-plans'), isCurrent: showsSteps },
					{ to: { ...here, part: 'check' }, label: __('Check the result', 'site-plans'), isCurrent: part === 'check' },
					...(plan.can_undo
						? [
								{
									to: { ...here, part: 'undo' },
									label: __('Preview an undo', 'site-plans'),
									isCurrent: part === 'undo',
								},
							]
						: []),
					{ to: { view: 'activity', plan: plan.id }, label: __('Its activity', 'site-plans'), isCurrent: false },
				]}
			/>
			{part === 'check' && <Check plan={plan} />}
			{part === 'undo' && <Undo plan={plan} runner={runner} />}
			{showsSteps && <Steps plan={plan} />}
			{dialog === 'hand-over' && <HandOver plan={plan} onClose={close} />}
			{dialog === 'discard' && <Discard plan={plan} onClose={close} />}
		</>
	);
}

async function download(plan: Plan): Promise<void> {
	const exported = await call('export-plan', { plan_id: plan.id });
	const text = JSON.stringify(JSON.parse(exported.document), null, '\t');
	const link = document.createElement('a');
	link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
	link.download = `${plan.id}.json`;
	link.click();
	URL.revokeObjectURL(link.href);
}
