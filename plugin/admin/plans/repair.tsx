/** The step that a plan has stopped at: what happened, the evidence, and the ways on. */
import { __, sprintf } from '@wordpress/i18n';
import { call, type Input } from '../../generated/admin/client';
import { Fields } from '../steps/comparison';
import { Action, PageLink } from '../ui/layout';
import { capitalized, usePlainWords } from '../ui/words';
import { at, type Runner } from './runner';
import type { Plan } from './status';
import { StepChanges } from './steps';

type Findings = NonNullable<Plan['recovery']>;
type Resolution = NonNullable<Input<'recover-plan-step'>['resolution']>;

export function Repair({ plan, runner }: { plan: Plan; runner: Runner }) {
	const plain = usePlainWords();
	const { in_hand: step, recovery } = plan;
	if (!step || (!recovery && step.status !== 'conflict')) {
		return null;
	}
	const labels: Record<Resolution, string> = {
		adopt: __('Count it as done', 'site-plans'),
		retry: __('Do it again when I resume', 'site-plans'),
		skip: __('Skip this step', 'site-plans'),
	};
	const resolve = (resolution: Resolution) => runner.run(() => call('recover-plan-step', { ...at(plan), resolution }));
	return (
		<div className="sp-card sp-repair">
			<h3>
				{recovery
					? /* translators: %d: a step's number. */
						sprintf(__('Step %d did not finish', 'site-plans'), step.position + 1)
					: /* translators: %d: a step's number. */
						sprintf(__('Step %d stopped, because the site has changed', 'site-plans'), step.position + 1)}
			</h3>
			<p>
				{step.error?.startsWith('needs_recovery')
					? __('The server stopped in the middle of it. Nothing goes on until you choose what to do.', 'site-plans')
					: plain(step.error ?? '')}
			</p>
			{recovery ? (
				<Evidence recovery={recovery} />
			) : (
				<>
					<p>{__('Applied to the site as it is now, the step would do this:', 'site-plans')}</p>
					<StepChanges plan_id={plan.id} step={step.id} version={plan.revision} />
				</>
			)}
			<div className="sp-actions">
				{!recovery && (
					<Action
						variant="primary"
						disabled={runner.busy}
						onClick={() => runner.run(() => call('prepare-plan-step', at(plan)))}
					>
						{__('Apply it when I resume', 'site-plans')}
					</Action>
				)}
				{(recovery?.resolutions ?? (['skip'] as const)).map((resolution) => (
					<Action
						key={resolution}
						variant={resolution === 'skip' ? 'secondary' : 'primary'}
						disabled={runner.busy}
						onClick={() => resolve(resolution)}
					>
						{labels[resolution]}
					</Action>
				))}
			</div>
		</div>
	);
}

function Evidence({ recovery }: { recovery: Findings }) {
	const conclusions: Record<Findings['finding'], string> = {
		applied: __('The site shows that all of it was saved, so it is safe to count it as done.', 'site-plans'),
		not_applied: __('The site shows that none of it was saved, so it is safe to do it again.', 'site-plans'),
		partial: __(
			'The site shows that part of it was saved. Doing it again finishes it, with no duplicate.',
			'site-plans',
		),
		diverged: __('Something else has edited it since. Skipping the step leaves it as it is now.', 'site-plans'),
	};
	const findings: Record<Findings['finding'], string> = {
		applied: __('Saved as planned', 'site-plans'),
		not_applied: __('Not saved', 'site-plans'),
		partial: __('Partly saved', 'site-plans'),
		diverged: __('Edited by something else', 'site-plans'),
	};
	return (
		<>
			<p className="sp-strong">{conclusions[recovery.finding]}</p>
			<ul className="sp-list">
				{recovery.evidence.map(({ target, finding, found, fields }, index) => (
					<li key={index}>
						{capitalized(target)}: {findings[finding]}.{' '}
						<PageLink url={String(found?.url)}>{__('View', 'site-plans')}</PageLink>
						{fields.length > 0 && (
							<Fields
								target={target}
								fields={fields.map(({ field, now, after }) => ({ field, before: now, after }))}
								sides={[__('On the site now', 'site-plans'), __('Planned', 'site-plans')]}
							/>
						)}
					</li>
				))}
			</ul>
		</>
	);
}
