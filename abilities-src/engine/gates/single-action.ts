/** A gated action outside any plan, which runs as a journal of one step. */
import type { Caller } from '../../access/caller';
import { createJournal } from '../journal/create';
import type { Step } from '../plan/document';
import { forecastSteps, nothingDone } from '../plan/preview';
import { runSteps } from '../steps/run';
import type { Examined } from './confirmation';

const STEP_ID = 'action';

export interface SingleAction {
	readonly tool: string;
	readonly arguments: JsonRecord;
}

/** `verb` starts the effect, which the target's name ends: `Trash` and `page "About"`. */
export function examineAction(action: SingleAction, verb: string, caller: Caller): Examined {
	const forecasts = forecastSteps([stepOf(action)], nothingDone({}), caller, null);
	const problem = forecasts.problems[0];
	if (problem !== undefined) {
		fail(problem.code, forecasts.problems.map((each) => each.message).join(' '));
	}
	const preview = forecasts.steps[0]?.preview;
	const unchanged = preview?.action === 'unchanged' ? ' It is so already, and nothing would change.' : '';
	const change = preview?.action === 'update' ? preview.changes[0] : undefined;
	const values =
		change === undefined ? '' : ` from ${JsonText.encode(change.before)} to ${JsonText.encode(change.after)}`;
	return { effect: `${verb} ${preview?.target ?? ''}${values}.${unchanged}`, forecasts: forecasts.steps, planId: '' };
}

/** Returns the journal's ID, by which an administrator can undo the action. */
export function runAction(
	name: string,
	action: SingleAction,
	examined: Examined,
	cover: string,
	caller: Caller,
): string {
	const journal = createJournal(
		{ title: examined.effect, steps: [stepOf(action)], forecasts: examined.forecasts, cover },
		'',
		caller,
	);
	const stop = runSteps(journal, caller, `confirm-${name}`, 1);
	if (stop.stopped !== 'complete') {
		fail('needs_recovery', `${stop.message ?? ''} Its plan_id is ${journal.id}.`);
	}
	return journal.id;
}

export function stepOf(action: SingleAction): Step {
	return { position: 0, id: STEP_ID, tool: action.tool, arguments: action.arguments };
}
