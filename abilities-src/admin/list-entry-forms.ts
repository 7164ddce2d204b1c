import type { Ability } from '../engine/ability';
import { FORMS, type Form } from '../forms/definition';
import { countEntries, entryOfEachForm } from '../forms/entries';
import { readDefinitions } from '../storage/definitions';

interface Input {}

interface ListedForm {
	readonly key: string;
	readonly title: string;
	readonly status: 'draft' | 'publish' | 'removed';
	readonly entries: int;
}

interface Output {
	readonly forms: readonly ListedForm[];
}

const listEntryForms: Ability<Input, Output> = {
	name: 'list-entry-forms',
	label: 'List forms with entries',
	description: 'Every form, and every removed form that still has entries, with their number.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: {},
	handle() {
		const forms = readDefinitions<Form>(FORMS);
		return {
			forms: [
				...Object.entries(forms).map((form) => listed(form[0], form[1].title, form[1].status)),
				...entryOfEachForm()
					.filter((entry) => !has(forms, entry.form))
					.map((entry) => listed(entry.form, entry.form_title, 'removed')),
			],
		};
	},
};
export default listEntryForms;

function listed(key: string, title: string, status: ListedForm['status']): ListedForm {
	return { key, title, status, entries: countEntries(key) };
}
