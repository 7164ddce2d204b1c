import type { Ability } from '../engine/ability';
import { bodyReader, loadJournal } from '../engine/journal/load';

interface Input {
	readonly plan_id: string;
}

interface Output {
	readonly version: int;
	readonly title: string;
	readonly steps: readonly { readonly id: string; readonly tool: string; readonly arguments: JsonRecord }[];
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
		const steps = records.map((record) => {
			const { id, tool, arguments: given } = bodyAt(record.position).step;
			return { id, tool, arguments: given };
		});
		return { version: 1, title: mb_substr(journal.head.get().title, 0, 200, 'UTF-8'), steps };
	},
};
export default action;
