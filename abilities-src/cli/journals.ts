/** `wp site-plans list`, `show`, `resume`, `undo` and `discard`. */
import discardPlan from '../abilities/discard-plan';
import getPlan from '../abilities/get-plan';
import listPlans from '../abilities/list-plans';
import preparePlanStep from '../abilities/prepare-plan-step';
import recoverPlanStep from '../abilities/recover-plan-step';
import undoPlan from '../abilities/undo-plan';
import type { PlanBrief } from '../engine/journal/listing';
import type { JournalReply } from '../engine/journal/reply';
import type { Resolution } from '../engine/recovery';
import { inertCell } from '../support/csv-cell';
import { FORMAT, addCommand, flagList, flagText } from './command';
import { at, declined, drive } from './drive';
import { printFindings, printJournal, printPreview, printStep } from './render';
import { REPORT_FORMAT, YES, agrees, call, isForPeople, plain, printData } from './terminal';

const PLAN: CliParameter = { type: 'positional', name: 'plan', description: 'The ID of a journal.' };
const COLUMNS = ['id', 'title', 'status', 'done_steps', 'total_steps', 'connection_name', 'changed_at'];
const RESOLUTIONS: Record<string, Resolution> = { adopt: 'adopt', retry: 'retry', skip: 'skip' };

export function addJournalCommands(): void {
	addCommand({
		name: 'list',
		summary: 'Lists the journals of every connection, newest first.',
		parameters: [
			{ type: 'flag', name: 'unfinished', description: 'Only those that are unfinished.', optional: true },
			{ ...FORMAT, options: ['table', 'json', 'yaml', 'csv', 'count', 'ids'] },
		],
		run: (_words, flags) => list(flags),
	});
	addCommand({
		name: 'show',
		summary: 'Shows a journal, or one of its steps.',
		parameters: [
			PLAN,
			{ type: 'assoc', name: 'step', description: 'The ID of a step to show in full.', optional: true },
			REPORT_FORMAT,
		],
		run: (words, flags) => show(words[0] ?? '', flags),
	});
	addCommand({
		name: 'resume',
		summary: 'Finishes a plan, recovering its interrupted step if it has one.',
		parameters: [
			PLAN,
			{
				type: 'assoc',
				name: 'resolution',
				description:
					'What to do with a step that was interrupted or is in conflict. For a conflict, retry applies the step over the edit.',
				optional: true,
				options: ['adopt', 'retry', 'skip'],
			},
			YES,
			REPORT_FORMAT,
		],
		run: (words, flags) => drive(unblocked(words[0] ?? '', flags), null, flags),
	});
	addCommand({
		name: 'undo',
		summary: 'Takes a plan back, asking first if that is gated.',
		parameters: [
			PLAN,
			{
				type: 'assoc',
				name: 'skip',
				description: 'The IDs of steps to leave as they are, with commas between.',
				optional: true,
			},
			{ type: 'flag', name: 'dry-run', description: 'Only show what would change.', optional: true },
			YES,
			REPORT_FORMAT,
		],
		run: (words, flags) => undo(words[0] ?? '', flags),
	});
	addCommand({
		name: 'discard',
		summary: 'Gives a plan up. What it changed stays.',
		parameters: [PLAN, YES],
		run: (words) => {
			const discarded = call(discardPlan, at(call(getPlan, { plan_id: words[0] ?? '' })));
			WP_CLI.success(
				`Discarded ${discarded.id}.${discarded.kept_for_administrators ? ' It can still be undone.' : ''}`,
			);
		},
	});
}

function list(flags: CliFlags): void {
	const format = flagText(flags, 'format') ?? 'table';
	let plans: readonly PlanBrief[] = [];
	let hasMore = true;
	for (let page = 1; hasMore; page += 1) {
		const reply = call(listPlans, { page, unfinished: flags['unfinished'] === true });
		plans = [...plans, ...reply.plans];
		hasMore = reply.has_more;
	}
	if (format === 'ids') {
		WP_CLI.line(plans.map((plan) => plan.id).join(' '));
		return;
	}
	const cell = (text: string): string => (format === 'csv' ? inertCell(text) : format === 'table' ? plain(text) : text);
	const rows = plans.map((plan) => ({ ...plan, title: cell(plan.title), connection_name: cell(plan.connection_name) }));
	cliFormatItems(format, rows, COLUMNS);
}

function show(id: string, flags: CliFlags): void {
	const journal = call(getPlan, { plan_id: id, step: flagText(flags, 'step') ?? undefined });
	if (!isForPeople(flags)) {
		printData(getPlan.output, journal, flags);
	} else if (journal.step === undefined) {
		printJournal(journal);
		if (journal.recovery !== undefined) {
			printFindings(journal.recovery);
		}
	} else {
		const differences = journal.step.differences ?? [];
		const warnings = differences.map((change) => `${change.field} was stored as ${JsonText.encode(change.after)}.`);
		printStep({ ...journal.step.preview, warnings: [...journal.step.preview.warnings, ...warnings] });
	}
}

/** Settles whatever stopped the step in hand. Going over someone's edit is never the answer to a mere yes. */
function unblocked(id: string, flags: CliFlags): JournalReply {
	const journal = call(getPlan, { plan_id: id });
	const chosen = RESOLUTIONS[flagText(flags, 'resolution') ?? ''];
	const step = journal.steps[journal.next_step ?? -1];
	if (step !== undefined && step.status === 'conflict') {
		if (chosen === undefined) {
			fail(
				'conflict',
				`Step "${step.id}" stopped with ${step.error ?? ''}\nHere, choose --resolution=retry or --resolution=skip.`,
			);
		}
		return chosen === 'retry'
			? call(preparePlanStep, at(journal))
			: call(recoverPlanStep, { ...at(journal), resolution: chosen });
	}
	const recovery = journal.recovery;
	if (recovery === undefined) {
		return journal;
	}
	if (isForPeople(flags)) {
		printFindings(recovery);
	}
	const resolution = chosen ?? recovery.resolutions.find((fitting) => fitting !== 'skip');
	if (resolution === undefined) {
		fail(
			'conflict',
			'What the step wrote has been edited since. Leave it so with --resolution=skip, or discard the plan.',
		);
	}
	if (chosen === undefined && !agrees(`${ucfirst(resolution)} the step, and go on?`, flags)) {
		declined();
	}
	return call(recoverPlanStep, { ...at(journal), resolution });
}

function undo(id: string, flags: CliFlags): void {
	const skip = flagList(flags, 'skip') ?? [];
	const isDryRun = flags['dry-run'] === true;
	const rehearsal = call(undoPlan, { ...at(call(getPlan, { plan_id: id })), skip, dry_run: true });
	if (isForPeople(flags) && rehearsal.preview !== undefined) {
		printPreview(rehearsal.preview);
		for (const left of isDryRun ? rehearsal.cannot_undo : []) {
			WP_CLI.line(plain(`Step "${left.step}" cannot be undone. ${left.reason}`));
		}
	} else if (isDryRun) {
		printData(undoPlan.output, rehearsal, flags);
	}
	if (!isDryRun) {
		drive(rehearsal, skip, flags);
	}
}
