import { __, _n, sprintf } from '@wordpress/i18n';
import type { Output } from '../../generated/admin/client';
import { Badge, type Tone } from '../ui/layout';

export type Plan = Output<'get-plan-overview'>;
type Brief = Pick<Plan, 'status' | 'discarded' | 'title' | 'done_steps' | 'total_steps'>;
type StepStatus = NonNullable<Plan['in_hand']>['status'];

export function titleOf({ title }: Brief): string {
	return title || __('Untitled plan', 'site-plans');
}

export function isFinished({ status, discarded }: Brief): boolean {
	return discarded || status === 'complete' || status === 'undone';
}

export function PlanStatus({ plan }: { plan: Brief }) {
	const statuses: Record<Brief['status'], [Tone, string]> = {
		ready: ['plain', __('Not started', 'site-plans')],
		in_progress: ['info', __('In progress', 'site-plans')],
		conflict: ['warning', __('Stopped by an edit', 'site-plans')],
		interrupted: ['bad', __('Interrupted', 'site-plans')],
		complete: ['good', __('Complete', 'site-plans')],
		undoing: ['info', __('Partly undone', 'site-plans')],
		undone: ['plain', __('Undone', 'site-plans')],
	};
	const [tone, label] = statuses[plan.status];
	return (
		<>
			<Badge tone={tone}>{label}</Badge> {plan.discarded && <Badge tone="plain">{__('Discarded', 'site-plans')}</Badge>}
		</>
	);
}

export function StepBadge({ status }: { status: StepStatus }) {
	const statuses: Record<StepStatus, [Tone, string]> = {
		pending: ['plain', __('To do', 'site-plans')],
		prepared: ['info', __('Next', 'site-plans')],
		running: ['info', __('Running', 'site-plans')],
		completed: ['good', __('Done', 'site-plans')],
		conflict: ['warning', __('Stopped', 'site-plans')],
		failed: ['bad', __('Failed', 'site-plans')],
		uncertain: ['bad', __('Interrupted', 'site-plans')],
		skipped: ['plain', __('Skipped', 'site-plans')],
		undone: ['plain', __('Undone', 'site-plans')],
	};
	const [tone, label] = statuses[status];
	return <Badge tone={tone}>{label}</Badge>;
}

export function Progress({ plan }: { plan: Brief }) {
	const { done_steps: done, total_steps: total } = plan;
	/* translators: 1: steps that are done, 2: all the plan's steps. */
	const text = sprintf(_n('%1$d of %2$d step', '%1$d of %2$d steps', total, 'site-plans'), done, total);
	return (
		<div className={`sp-progress is-${plan.status}`}>
			<progress value={done} max={total} aria-label={titleOf(plan)} />
			<span>{text}</span>
		</div>
	);
}
