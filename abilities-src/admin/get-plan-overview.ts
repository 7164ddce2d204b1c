import getPlan from '../abilities/get-plan';
import { loginOf } from '../access/display';
import type { Ability } from '../engine/ability';
import type { Need } from '../engine/gates/cover';
import { needFor } from '../engine/gates/cover';
import type { Phase, StepStatus } from '../engine/journal/journal';
import type { PlanBrief } from '../engine/journal/listing';
import { isoTime } from '../engine/journal/listing';
import { loadJournal } from '../engine/journal/load';
import type { Findings } from '../engine/recovery';
import { stepsToUndo } from '../engine/undo/reverse';

interface Input {
	readonly plan_id: string;
}

interface Output extends Omit<PlanBrief, 'complete' | 'user_id' | 'changed_at'> {
	readonly phase: Phase;
	readonly user_login: string;
	/** Whether any step has written something that is not undone yet. */
	readonly can_undo: boolean;
	/** What running it needs first. */
	readonly needs: Need;
	readonly in_hand: {
		readonly position: int;
		readonly id: string;
		readonly status: StepStatus;
		readonly error?: string;
	} | null;
	/** What the site shows of an interrupted step. */
	readonly recovery?: Findings;
}

const action: Ability<Input, Output> = {
	name: 'get-plan-overview',
	label: 'Get a plan’s overview',
	description: 'Where a plan stands and who owns it, in a reply of the same size for any number of steps.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: { plan_id: 'plan_0123456789abcdef0123' },
	handle: (input, caller) => {
		const plan = getPlan.handle({ plan_id: input.plan_id, results_from: PHP_INT_MAX }, caller);
		const journal = loadJournal(plan.id, caller);
		const head = journal.head.get();
		const position = plan.next_step;
		const next = position === null ? undefined : plan.steps[position];
		const count = (status: StepStatus): int => plan.steps.filter((step) => step.status === status).length;
		return {
			id: plan.id,
			revision: plan.revision,
			title: plan.title,
			status: plan.status,
			phase: head.phase,
			discarded: head.discarded,
			connection: head.connection,
			connection_name: head.connectionName,
			user_login: loginOf(head.userId),
			created_at: isoTime(head.createdAt),
			total_steps: plan.steps.length,
			done_steps: count('completed') + count('skipped'),
			can_undo: stepsToUndo(journal, []).length > 0,
			needs: head.cover === '' ? needFor(head.risk) : 'nothing',
			in_hand:
				position === null || next === undefined
					? null
					: { position, id: next.id, status: next.status, error: next.error },
			recovery: plan.recovery,
		};
	},
};
export default action;
