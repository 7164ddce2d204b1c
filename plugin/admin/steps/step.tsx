/** One step in a list: what it does in a line, why to take care, and its changes on request. */
import { useEffect, useRef, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import type { Output } from '../../generated/admin/client';
import { Badge, PageLink } from '../ui/layout';
import { capitalized, inWords, usePlainWords } from '../ui/words';
import { MayHideMarkup } from './markup';
import { targetName } from './values';

export type StepSummary = Output<'get-proposal'>['steps'][number];

export function RiskBadge({ risk }: { risk: string }) {
	if (risk === 'critical') {
		return <Badge tone="bad">{__('Critical', 'site-plans')}</Badge>;
	}
	return risk === 'destructive' ? <Badge tone="warning">{__('Destructive', 'site-plans')}</Badge> : null;
}

function stepTitle({ action, target, tool, conflict }: StepSummary): string {
	if (!target) {
		return inWords(tool);
	}
	if (conflict && action === 'unchanged') {
		return capitalized(targetName(target));
	}
	const titles = {
		/* translators: %s: what a step changes, such as: page "About". */
		create: __('Create %s', 'site-plans'),
		/* translators: %s: what a step changes, such as: page "About". */
		update: __('Change %s', 'site-plans'),
		/* translators: %s: what a step changes, such as: page "About". */
		delete: __('Delete %s', 'site-plans'),
		/* translators: %s: what a step changes, such as: page "About". */
		unchanged: __('No change to %s', 'site-plans'),
	};
	return sprintf<'%s'>(titles[action] as '%s', targetName(target));
}

interface Props {
	step: StepSummary;
	number?: number;
	startsOpen?: boolean;
	/** Opens it and takes the focus there. */
	isChosen?: boolean;
	/** Whether its address leads anywhere yet. */
	isLive?: boolean;
	badge?: ReactNode;
	notes?: ReactNode;
	/** Mounted only while the step is open, so that its contents load only then. */
	children: ReactNode;
}

export function Step({ step, number, startsOpen = false, isChosen, isLive, badge, notes, children }: Props) {
	const [isOpen, setOpen] = useState(startsOpen);
	const toggle = useRef<HTMLButtonElement>(null);
	const plain = usePlainWords();
	const title = stepTitle(step);
	useEffect(() => {
		if (isChosen) {
			setOpen(true);
			toggle.current?.focus();
		}
	}, [isChosen]);
	return (
		<li className={`sp-step is-${step.risk}`}>
			<div className="sp-step__line">
				<button ref={toggle} type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
					{number !== undefined && <span className="sp-step__number">{number}</span>} <span>{title}</span>
				</button>
				<div className="sp-step__aside">
					{(isLive ?? step.action !== 'create') && (
						<PageLink url={step.url}>
							{__('View', 'site-plans')}
							<span className="screen-reader-text"> {step.target}</span>
						</PageLink>
					)}
					<RiskBadge risk={step.risk} />
					{badge}
				</div>
			</div>
			<div className="sp-step__notes">
				{step.reasons?.map((reason, index) => (
					<p key={index}>{reason}</p>
				))}
				{[...step.warnings, ...(step.conflict ? [plain(step.conflict)] : [])].map((warning, index) => (
					<p key={index} className="sp-warning">
						{warning}
					</p>
				))}
				{notes}
			</div>
			{isOpen && (
				<div className="sp-step__changes">
					<MayHideMarkup.Provider value={step.risk === 'routine'}>{children}</MayHideMarkup.Provider>
				</div>
			)}
		</li>
	);
}

export function summaryText({ create, update, delete: remove }: Output<'preview-plan'>['summary']): string {
	/* translators: how many steps create, change and delete something. */
	return sprintf(__('%1$d to create, %2$d to change, %3$d to delete.', 'site-plans'), create, update, remove);
}
