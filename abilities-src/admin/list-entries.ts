import type { Ability } from '../engine/ability';
import { countEntries, entriesPage, type Entry } from '../forms/entries';

const PAGE_SIZE = 20;

interface Input {
	/** The form's key. */
	readonly form: string;
	/** @minimum 1 */
	readonly page?: int;
}

interface Output {
	readonly entries: readonly Entry[];
	readonly total: int;
	readonly pages: int;
}

const listEntries: Ability<Input, Output> = {
	name: 'list-entries',
	label: 'List entries',
	description: 'One page of the entries of a form, newest first.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: { form: 'contact' },
	handle({ form, page }) {
		const total = countEntries(form);
		return {
			entries: entriesPage(form, ((page ?? 1) - 1) * PAGE_SIZE, PAGE_SIZE),
			total,
			pages: intdiv(total + PAGE_SIZE - 1, PAGE_SIZE),
		};
	},
};
export default listEntries;
