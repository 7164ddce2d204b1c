/** `wp site-plans preview` and `run`. */
import createPlan from '../abilities/create-plan';
import discardPlan from '../abilities/discard-plan';
import type { PlanInput } from '../abilities/preview-plan';
import previewPlan from '../abilities/preview-plan';
import { settings } from '../access/settings';
import { problemText } from '../engine/plan/problems';
import { decodeOrFail } from '../schema/decode';
import { addCommand } from './command';
import { at, declined, drive, passGate } from './drive';
import { printPreview } from './render';
import { REPORT_FORMAT, YES, call, isForPeople, plain, printData } from './terminal';

const FILE: CliParameter = {
	type: 'positional',
	name: 'file',
	description: 'A plan as JSON, or - for standard input.',
};

export function addPlanFileCommands(): void {
	addCommand({
		name: 'preview',
		summary: 'Shows what a plan would change. Exits with 1 if it has problems.',
		parameters: [FILE, REPORT_FORMAT],
		run: (words, flags) => {
			const preview = call(previewPlan, readFile(words[0] ?? ''));
			if (!isForPeople(flags)) {
				printData(previewPlan.output, preview, flags);
			} else if (preview.steps.length > 0) {
				printPreview(preview);
			}
			if (!preview.valid) {
				fail(
					'invalid_plan',
					plain(['The plan cannot run.', ...preview.problems.map((problem) => problemText(problem))].join('\n- ')),
				);
			}
		},
	});

	addCommand({
		name: 'run',
		summary: 'Applies a plan, asking first if it has gated steps.',
		parameters: [FILE, YES, REPORT_FORMAT],
		run: (words, flags) => {
			const created = call(createPlan, readFile(words[0] ?? ''));
			if (created.needs === 'nothing') {
				drive(created, null, flags);
				return;
			}
			if (isForPeople(flags)) {
				printPreview(created.preview);
			}
			const confirmed = passGate(created.id, null, flags);
			if (confirmed === null && created.status === 'ready') {
				call(discardPlan, at(created));
			}
			drive(confirmed ?? declined(), null, flags);
		},
	});
}

function readFile(path: string): PlanInput {
	if (path !== '-' && (!is_readable(path) || is_dir(path))) {
		fail('not_found', `There is no readable file at ${path}. Check the path.`);
	}
	const limit = settings().limits.document_bytes;
	const text = file_get_contents(path === '-' ? 'php://stdin' : path, false, null, 0, limit + 1);
	if (text !== false && strlen(text) > limit) {
		fail('limit_exceeded', `The file is over ${limit} bytes, which is all that this site allows a plan. Split it.`);
	}
	return decodeOrFail(previewPlan.input, { plan: text === false ? '' : text }, '');
}
