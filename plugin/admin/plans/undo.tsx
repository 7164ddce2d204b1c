import { CheckboxControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { useQuery } from '../calls';
import { linkTo, navigate, useRoute } from '../router';
import { Step, summaryText } from '../steps/step';
import { Action, Card, spaced } from '../ui/layout';
import { Empty, Loaded, Message } from '../ui/states';
import { usePlainWords } from '../ui/words';
import { at, type Runner } from './runner';
import type { Plan } from './status';
import { StepChanges } from './steps';

export function Undo({ plan, runner }: { plan: Plan; runner: Runner }) {
	if (!plan.can_undo) {
		return <Empty title={__('This plan has nothing to undo', 'site-plans')} />;
	}
	if (runner.busy && plan.phase === 'undoing') {
		return <Empty title={__('Undoing…', 'site-plans')} />;
	}
	return plan.status === 'interrupted' ? (
		<Empty title={__('Settle the interrupted step first', 'site-plans')} />
	) : (
		<Preview plan={plan} runner={runner} />
	);
}

function Preview({ plan, runner }: { plan: Plan; runner: Runner }) {
	const plain = usePlainWords();
	// In the URL, so that an undo which is resumed or reloaded leaves the same steps. No ID holds a space.
	const route = useRoute();
	const skip = route.leave?.split(' ') ?? [];
	const setSkip = (ids: string[]) => navigate({ ...route, leave: ids.join(' ') });
	// A rehearsal takes the site's lock, so it is not repeated while this page is undoing.
	const [rehearsed, setRehearsed] = useState(plan);
	if (!runner.busy && rehearsed.revision !== plan.revision) {
		setRehearsed(plan);
	}
	const query = useQuery('undo-plan', { ...at(rehearsed), dry_run: true, skip });
	const here = { view: 'plans', id: plan.id };
	const leaveBox = (id: string) => (
		<CheckboxControl
			{...spaced}
			key={id}
			/* translators: %s: a step's ID. */
			label={sprintf(__('Leave step “%s” as it is', 'site-plans'), id)}
			checked={skip.includes(id)}
			onChange={(isLeft) => setSkip(isLeft ? [...skip, id] : skip.filter((other) => other !== id))}
		/>
	);
	const steps = query.data?.preview?.steps ?? [];
	const isBlocked = steps.some((step) => step.conflict);
	const undo = () =>
		runner.start({ plan: rehearsed, skip, isGated: query.data?.needs !== 'nothing', onComplete: () => navigate(here) });
	return (
		<>
			<Card title={__('Undo this plan', 'site-plans')}>
				<p>
					{__('Undoing puts back what was there before, last step first.', 'site-plans')}{' '}
					{query.data?.preview && summaryText(query.data.preview.summary)}
				</p>
				{isBlocked && (
					<Message
						status="warning"
						text={__(
							'Some of it has been edited since, and an undo never overwrites an edit. Leave those steps as they are to undo the rest.',
							'site-plans',
						)}
					/>
				)}
				{query.data?.cannot_undo.map(({ step, reason }) => (
					<p key={step} className="sp-warning">
						{
							/* translators: 1: a step's ID, 2: the reason. */
							sprintf(__('Step “%1$s” cannot be undone. %2$s', 'site-plans'), step, plain(reason))
						}
					</p>
				))}
				{skip.length > 0 && <div className="sp-stack">{skip.map(leaveBox)}</div>}
				<div className="sp-actions">
					<Action
						variant="primary"
						isBusy={runner.busy}
						disabled={runner.busy || isBlocked || steps.length === 0}
						onClick={undo}
					>
						{__('Undo these steps', 'site-plans')}
					</Action>
					<Action variant="tertiary" {...linkTo(here)}>
						{__('Keep the changes', 'site-plans')}
					</Action>
				</div>
			</Card>
			<Loaded query={query}>
				{() => (
					<ol className="sp-steps">
						{steps
							.toSorted((a, b) => Number(!a.conflict) - Number(!b.conflict))
							.map((step) => (
								<Step key={step.id} step={step} notes={step.conflict && leaveBox(step.id)}>
									<StepChanges plan_id={plan.id} step={step.id} undo />
									{!step.conflict && leaveBox(step.id)}
								</Step>
							))}
					</ol>
				)}
			</Loaded>
		</>
	);
}
