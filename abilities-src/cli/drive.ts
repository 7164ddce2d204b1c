/** Taking a plan or its undo to its end, asking the person at the prompt where a gate calls for one. */
import gatedPlan from '../abilities/gated-plan';
import getPlan from '../abilities/get-plan';
import runPlan from '../abilities/run-plan';
import undoPlan from '../abilities/undo-plan';
import decideProposal from '../admin/decide-proposal';
import type { JournalInput } from '../engine/journal/open';
import type { JournalReply } from '../engine/journal/reply';
import type { Stop } from '../engine/steps/pace';
import type { Leftover } from '../engine/undo/preview';
import { flagText } from './command';
import { agrees, call, isForPeople, plain, printData } from './terminal';

/** Short calls keep the progress bar moving. */
const SECONDS_A_CALL = 1;

/** Undoing, with the steps to leave alone; or null for going forward. */
export type Undo = readonly string[] | null;

interface Progress extends JournalReply, Partial<Stop> {
	readonly cannot_undo?: readonly Leftover[];
}

export function at(journal: JournalReply): JournalInput {
	return { plan_id: journal.id, expected_revision: journal.revision };
}

/** Returns the confirmed journal, or null if the person says no. */
export function passGate(planId: string, undo: Undo, flags: CliFlags): JournalReply | null {
	const proposal = call(gatedPlan.propose, { plan_id: planId, undo: undo !== null, skip: undo ?? [] });
	const approve = agrees(`${proposal.effect}\nGo ahead?`, flags);
	if (proposal.approval_id !== undefined) {
		call(decideProposal, { id: proposal.approval_id, approve });
	}
	return approve ? call(gatedPlan.confirm, { confirmation_token: proposal.confirmation_token }) : null;
}

export function declined(): never {
	fail('confirmation_required', 'The answer was not yes, so nothing more was changed. In a script, pass --yes.');
}

/** Ends the command: with status 0 only if the plan or the undo is complete. */
export function drive(start: JournalReply, undo: Undo, flags: CliFlags): void {
	add_filter('site_plans_time_budget', () => SECONDS_A_CALL);
	const total = Math.max(1, stepsLeft(start, undo));
	const bar = isForPeople(flags) ? cliProgressBar(undo === null ? 'Applying' : 'Undoing', total) : null;
	let journal: Progress = { ...start, stopped: 'time_budget' };
	while (journal.stopped === 'time_budget' || journal.stopped === 'confirmation_required') {
		const before = journal.stopped === 'time_budget' ? journal : (passGate(start.id, undo, flags) ?? declined());
		journal = advance(before, undo);
		bar?.tick(stepsLeft(before, undo) - stepsLeft(journal, undo));
	}
	bar?.finish();
	if (journal.stopped === 'fresh_request') {
		const format = flagText(flags, 'format') ?? 'table';
		WP_CLI.runcommand(`site-plans resume ${start.id} --format=${format}${flags['yes'] === true ? ' --yes' : ''}`, {
			launch: true,
		});
		return;
	}
	report(journal, undo, flags);
}

function advance(journal: JournalReply, undo: Undo): Progress {
	const input = at(journal);
	const tried = attempt((): Progress =>
		undo === null ? call(runPlan, input) : call(undoPlan, { ...input, skip: undo }),
	);
	if (tried.ok) {
		return tried.value;
	}
	return tried.code === 'confirmation_required'
		? { ...journal, stopped: tried.code }
		: fail(tried.code, `${tried.message} The plan is ${journal.id}.`);
}

function goOn(planId: string, undo: Undo): string {
	if (undo === null) {
		return `wp site-plans resume ${planId}`;
	}
	return `wp site-plans undo ${planId}${undo.length === 0 ? '' : ` --skip=${undo.join(',')}`}`;
}

function stepsLeft(journal: JournalReply, undo: Undo): int {
	return journal.steps.filter((step) => (step.status === 'completed') === (undo !== null)).length;
}

function report(journal: Progress, undo: Undo, flags: CliFlags): void {
	const whole = undo === null ? { ...journal, ...call(getPlan, { plan_id: journal.id }) } : journal;
	if (!isForPeople(flags)) {
		printData(schemaOf<Progress>(), whole, flags);
	}
	for (const left of journal.cannot_undo ?? []) {
		WP_CLI.warning(plain(`Step "${left.step}" cannot be undone. ${left.reason}`));
	}
	for (const step of whole.steps.filter((entry) => entry.differences !== undefined || entry.differs === true)) {
		WP_CLI.warning(
			plain(
				`Step "${step.id}" stored something other than was previewed. See: wp site-plans show ${journal.id} --step=${step.id}`,
			),
		);
	}
	if (journal.stopped !== 'complete') {
		WP_CLI.error(plain(`${journal.message ?? ''}\nTo go on: ${goOn(journal.id, undo)}`));
	}
	if (isForPeople(flags)) {
		WP_CLI.success(`${journal.id} is ${journal.status}.`);
	}
}
