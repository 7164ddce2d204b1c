import { logActivity } from '../access/activity';
import type { Caller } from '../access/caller';
import { gatedPair } from '../engine/gated-pair';
import type { Examined, Offer } from '../engine/gates/confirmation';
import type { Journal } from '../engine/journal/journal';
import { loadJournal } from '../engine/journal/load';
import { forecastRemaining } from '../engine/journal/remaining';
import type { JournalReply } from '../engine/journal/reply';
import { journalReply } from '../engine/journal/reply';
import { saveHead } from '../engine/journal/save';
import type { Forecast } from '../engine/plan/preview';
import { refusePlan } from '../engine/plan/problems';
import { summarize } from '../engine/plan/step-preview';
import { forecastUndo } from '../engine/undo/preview';

interface Input {
	readonly plan_id: string;
	/** True to propose undo-plan, with the same skip. */
	readonly undo?: boolean;
	readonly skip?: readonly string[];
}

interface Proposed extends Offer {
	readonly plan_id: string;
}

interface Confirmed extends JournalReply {
	/** What to do next. */
	readonly message: string;
}

const plan = gatedPair<Input, Proposed, Confirmed>({
	name: 'plan',
	label: 'Confirm a plan',
	description:
		'Get the token that a plan or an undo with risky steps needs. If an approval_url comes back, ask an administrator to open it. Then call confirm-plan.',
	confirmDescription: 'Unlock the proposed plan. Then call run-plan or undo-plan with the new revision.',
	capability: 'manage_options',
	scope: 'plans',
	input: schemaOf<Input>(),
	output: schemaOf<Proposed>(),
	confirmOutput: schemaOf<Confirmed>(),
	example: { plan_id: 'plan_0123456789abcdef0123' },
	examine: (input, caller) => examine(input, caller),
	present: (input, offer) => ({ plan_id: input.plan_id, ...offer }),
	act: (input, examined, cover, caller) => {
		const journal = loadJournal(input.plan_id, caller);
		const head = journal.head.get();
		saveHead(journal, input.undo === true ? { ...head, undoCover: cover } : { ...head, cover });
		logActivity(caller, { action: 'confirm-plan', outcome: 'done', planId: journal.id, detail: examined.effect });
		const undo = (input.skip ?? []).length === 0 ? 'undo-plan' : 'undo-plan, with the same skip,';
		const next = input.undo === true ? undo : 'run-plan';
		return { ...journalReply(journal, {}), message: `Confirmed. Call ${next} at this revision.` };
	},
});
export default plan;

function examine(input: Input, caller: Caller): Examined {
	const journal = loadJournal(input.plan_id, caller);
	const forecasts =
		input.undo === true ? forecastUndo(journal, input.skip ?? [], caller).steps : stepsAhead(journal, caller);
	const title = journal.head.get().title;
	const { create, update, delete: remove } = summarize(forecasts.map((forecast) => forecast.preview));
	const name = title === '' ? 'an untitled plan' : `the plan "${title}"`;
	return {
		effect: `${input.undo === true ? 'Undo' : 'Run'} ${name}: ${create} to create, ${update} to update, ${remove} to delete.`,
		forecasts,
		planId: journal.id,
	};
}

/** A step that the site has moved away from is left out: it will stop as a conflict when its turn comes. */
function stepsAhead(journal: Journal, caller: Caller): readonly Forecast[] {
	const ahead = forecastRemaining(journal, caller, null);
	const refused = ahead.problems.filter((problem) => problem.code === 'forbidden');
	return refused.length > 0 ? refusePlan(refused) : ahead.steps;
}
