import type { Ability } from '../engine/ability';
import { bodyReader, loadJournal } from '../engine/journal/load';
import type { PlanStep } from '../engine/plan/document';

interface Input {
	readonly plan_id: string;
}

interface Output {
	/** As JSON text, since no result can hold a `$ref` key. */
	readonly document: string;
}

const action: Ability<Input, Output> = {
	name: 'export-plan',
	label: 'Download a plan',
	description: 'A stored plan as the document that create-plan takes.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: { plan_id: 'plan_0123456789abcdef0123' },
	handle: (input, caller) => {
		const journal = loadJournal(input.plan_id, caller);
		const records = journal.steps.values();
		const bodyAt = bodyReader(journal, records.length);
		const steps = records.map((record): PlanStep => {
			const { id, tool, arguments: given } = bodyAt(record.position).step;
			return Object.keys(given).length === 0 ? { id, tool } : { id, tool, arguments: given };
		});
		const title = mb_substr(journal.head.get().title, 0, 200, 'UTF-8');
		return { document: JsonText.encode({ version: 1, title, steps }) };
	},
};
export default action;
