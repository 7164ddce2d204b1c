/** Previews and journals as lines of text. */
import type { JournalReply } from '../engine/journal/reply';
import type { PlanPreview } from '../engine/plan/preview';
import type { Action, FieldChange, StepPreview } from '../engine/plan/step-preview';
import type { Findings } from '../engine/recovery';
import { paint, plain } from './terminal';

const SIGNS: Record<Action, readonly [string, string]> = {
	create: ['%G', '+'],
	update: ['%Y', '~'],
	delete: ['%R', '-'],
	unchanged: ['%n', '='],
};
const LINE_COLOURS: Record<string, string> = { '+': '%g', '-': '%r', '@': '%c' };
const INDENT = '    ';

export function printPreview(preview: PlanPreview): void {
	for (const step of preview.steps) {
		printStep(step);
	}
	const summary = preview.summary;
	WP_CLI.line(
		`\n${summary.create} to create, ${summary.update} to update, ${summary.delete} to delete, ${summary.unchanged} unchanged.`,
	);
}

export function printStep(step: StepPreview): void {
	const [colour, sign] = SIGNS[step.action];
	const risk = step.risk === 'routine' ? '' : ` ${paint('%R', `[${step.risk}]`)}`;
	WP_CLI.line(`${paint(colour, `${sign} ${step.id}`)}: ${step.action} ${plain(step.target ?? step.tool)}${risk}`);
	const lines = [
		...step.changes.flatMap((change) => changeLines(change)),
		...(step.more_changes === undefined ? [] : [`… and ${step.more_changes} more fields`]),
		...step.warnings.map((warning) => paint('%y', `Warning: ${warning}`)),
		...(step.reasons ?? []).map((reason) => paint('%r', reason)),
		...(step.conflict === undefined ? [] : [paint('%R', `Conflict: ${step.conflict}`)]),
	];
	for (const line of lines) {
		WP_CLI.line(INDENT + line);
	}
}

export function printJournal(journal: JournalReply): void {
	WP_CLI.line(`${journal.id}: ${plain(journal.title)} (${journal.status}, revision ${journal.revision})`);
	const rows = journal.steps.map((step) => {
		const url = isRecord(step.result) ? step.result['url'] : null;
		return {
			step: plain(step.id),
			status: step.status,
			detail: plain(step.error ?? (typeof url === 'string' ? url : '')),
		};
	});
	cliFormatItems('table', rows, ['step', 'status', 'detail']);
}

export function printFindings(findings: Findings): void {
	WP_CLI.line(`The interrupted step is ${findings.finding}.`);
	for (const evidence of findings.evidence) {
		WP_CLI.line(`${INDENT}${plain(evidence.target)}: ${evidence.finding}`);
		for (const field of evidence.fields) {
			WP_CLI.line(
				`${INDENT}${INDENT}${plain(field.field)} is ${shown(field.now)}, and was to be ${shown(field.after)}`,
			);
		}
	}
}

function changeLines(change: FieldChange): readonly string[] {
	const name = plain(change.target === undefined ? change.field : `${change.target}, ${change.field}`);
	if (change.diff !== undefined) {
		const lines = explode('\n', change.diff).map(
			(line) => INDENT + paint(LINE_COLOURS[substr(line, 0, 1)] ?? '%n', line),
		);
		return [`${name}:`, ...lines];
	}
	const before = change.before === null ? [] : [paint('%r', shown(change.before))];
	const after = change.after === null ? [] : [paint('%g', shown(change.after))];
	return [`${name}: ${[...before, ...after].join(' → ')}`];
}

function shown(value: Json): string {
	return plain(JsonText.encode(value));
}
