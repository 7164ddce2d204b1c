import type { Ability } from '../engine/ability';
import { FORMS, type Form } from '../forms/definition';
import formKind from '../kinds/form';
import { definitionRows } from '../storage/definitions';

const PAGE_SIZE = 50;

interface Input {
	readonly search?: string;
	/** @minimum 1 */
	readonly page?: int;
}

interface FoundForm {
	/** The `form_id` of adopt-plan-form. */
	readonly id: int;
	readonly key: string;
	readonly title: string;
	readonly status: string;
	/** The names of its fields. */
	readonly fields: readonly string[];
}

interface Output {
	readonly forms: readonly FoundForm[];
	readonly has_more: boolean;
}

const findForms: Ability<Input, Output> = {
	name: 'find-forms',
	label: 'Find forms',
	description: 'List forms, such as the draft of an interrupted save_form step.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: 'read',
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: { search: 'contact' },
	handle(input) {
		const offset = ((input.page ?? 1) - 1) * PAGE_SIZE;
		const keys = formKind
			.find({ search: input.search, offset, limit: PAGE_SIZE + 1 })
			.map((row) => row['key'])
			.filter((key): key is string => typeof key === 'string');
		return {
			forms: definitionRows<Form>(FORMS.kind, keys.slice(0, PAGE_SIZE)).map(({ id, key, state }) => ({
				id,
				key,
				title: state.title,
				status: state.status,
				fields: state.fields.map((field) => field.name),
			})),
			has_more: keys.length > PAGE_SIZE,
		};
	},
};
export default findForms;
