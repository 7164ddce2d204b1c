import type { Ability } from '../engine/ability';
import { csvUrl } from '../forms/csv';

interface Input {
	/** The form's key. */
	readonly form: string;
}

interface Output {
	/** Works only in this administrator's browser session. */
	readonly url: string;
}

const exportEntries: Ability<Input, Output> = {
	name: 'export-entries',
	label: 'Export entries',
	description: 'The address that downloads all entries of a form as CSV.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: { form: 'contact' },
	handle({ form }) {
		return { url: csvUrl(form) };
	},
};
export default exportEntries;
