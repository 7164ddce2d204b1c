import { logActivity } from '../access/activity';
import type { Ability } from '../engine/ability';
import { deleteEntries } from '../forms/entries';

interface Input {
	/**
	 * @minItems 1
	 * @maxItems 500
	 */
	readonly ids: readonly int[];
}

interface Output {
	readonly deleted: int;
}

const removeEntries: Ability<Input, Output> = {
	name: 'delete-entries',
	label: 'Delete entries',
	description: 'Deletes entries for good.',
	annotations: { readonly: false, destructive: true, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: { ids: [1] },
	handle({ ids }, caller) {
		const deleted = deleteEntries(ids);
		logActivity(caller, { action: 'delete-entries', outcome: 'done', planId: null, detail: `${deleted} deleted` });
		return { deleted };
	},
};
export default removeEntries;
