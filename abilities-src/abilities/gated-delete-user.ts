import { gatedPair } from '../engine/gated-pair';
import type { Offer } from '../engine/gates/confirmation';
import type { SingleAction } from '../engine/gates/single-action';
import { examineAction, runAction } from '../engine/gates/single-action';

interface Input {
	readonly user_id: int;
	/** The user who gets their content. Without one, it is deleted. */
	readonly reassign?: int;
}

interface Proposed extends Offer {
	readonly user_id: int;
}

interface Confirmed {
	readonly deleted: boolean;
	readonly user_id: int;
	readonly plan_id: string;
}

const deleteUser = gatedPair<Input, Proposed, Confirmed>({
	name: 'delete-user',
	label: 'Delete a user',
	description: 'Get a token for removing a user. Changes nothing.',
	confirmDescription: 'Carry out propose-delete-user.',
	capability: 'list_users',
	scope: null,
	input: schemaOf<Input>(),
	output: schemaOf<Proposed>(),
	confirmOutput: schemaOf<Confirmed>(),
	example: { user_id: 2, reassign: 1 },
	examine: (input, caller) => examineAction(removal(input), 'Remove', caller),
	present: (input, offer) => ({ user_id: input.user_id, ...offer }),
	act: (input, examined, cover, caller) => ({
		deleted: true,
		user_id: input.user_id,
		plan_id: runAction('delete-user', removal(input), examined, cover, caller),
	}),
});
export default deleteUser;

export function removal(input: Input): SingleAction {
	return { tool: 'delete_user', arguments: { user_id: input.user_id, reassign: input.reassign } };
}
