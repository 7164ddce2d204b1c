/** Running or undoing a plan to its end, through the same gates as an agent. */
import { useEffect, useRef, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { call, type CallError, type Output } from '../../generated/admin/client';
import { useAction } from '../calls';
import { RiskBadge } from '../steps/step';
import { Dialog } from '../ui/dialog';

type Offer = Output<'propose-plan'>;

export interface Job {
	plan: { id: string; revision: number };
	/** Whether it is known to need a confirmation first. */
	isGated: boolean;
	/** Present for an undo: the steps to leave as they are. */
	skip?: string[];
	onComplete?: () => void;
}

export function at({ id, revision }: Job['plan']) {
	return { plan_id: id, expected_revision: revision };
}

export type Runner = ReturnType<typeof useRunner>;

export function useRunner(onSettled: () => void) {
	const action = useAction(onSettled);
	const [question, setQuestion] = useState<{ offer: Offer; isUndo: boolean; answer: (isYes: boolean) => void }>();

	// A run goes on when the administrator looks at another view, and must not call them back.
	const isShown = useRef(true);
	useEffect(() => () => void (isShown.current = false), []);

	/** The journal once the administrator has confirmed it, or null if they would rather not. */
	async function confirm({ plan, skip }: Job) {
		const offer = await call('propose-plan', { plan_id: plan.id, undo: skip !== undefined, skip });
		const approve = await new Promise<boolean>((answer) => setQuestion({ offer, isUndo: skip !== undefined, answer }));
		setQuestion(undefined);
		if (offer.approval_id) {
			await call('decide-proposal', { id: offer.approval_id, approve });
		}
		return approve ? call('confirm-plan', { confirmation_token: offer.confirmation_token }) : null;
	}

	async function drive(job: Job) {
		let journal = job.isGated ? await confirm(job) : job.plan;
		while (journal) {
			const reply = await advance(journal, job.skip);
			switch (reply.stopped) {
				case 'time_budget':
				case 'fresh_request':
					journal = reply;
					break;
				case 'confirmation_required':
					journal = await confirm(job);
					break;
				case 'complete':
					return isShown.current && job.onComplete?.();
				default:
					// The plan's own page explains a step that stopped going forward.
					if (!job.skip && ['conflict', 'failed', 'uncertain'].includes(reply.stopped ?? '')) {
						return;
					}
					throw { code: reply.stopped, message: reply.message };
			}
		}
	}

	const dialog = question && (
		<Dialog
			title={question.isUndo ? __('Undo this plan?', 'site-plans') : __('Run this plan?', 'site-plans')}
			verb={question.isUndo ? __('Yes, undo it', 'site-plans') : __('Yes, run it', 'site-plans')}
			isDestructive={question.offer.risk === 'critical'}
			onConfirm={async () => question.answer(true)}
			onClose={() => question.answer(false)}
		>
			<p>
				<RiskBadge risk={question.offer.risk} />
			</p>
			<p>{question.offer.effect}</p>
		</Dialog>
	);
	return { ...action, dialog, start: (job: Job) => action.run(() => drive(job)) };
}

/** A gate refuses a call's first step and only stops a later one. Here both are a stop. */
async function advance(journal: Job['plan'], skip?: string[]) {
	try {
		return await (skip ? call('undo-plan', { ...at(journal), skip }) : call('run-plan', at(journal)));
	} catch (error) {
		const { code, message } = error as CallError;
		if (code !== 'confirmation_required') {
			throw error;
		}
		return { ...journal, stopped: 'confirmation_required' as const, message };
	}
}

/** Kept out of the URL, so that no link and no reload can start a run. */
export const runOnArrival = new Set<string>();
