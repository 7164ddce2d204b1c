import { revokeConnection } from '../access/manage';
import type { Connection } from '../access/manage';
import type { Ability } from '../engine/ability';

interface Input {
	/** As `list-connections` gives it. */
	readonly id: string;
}

const action: Ability<Input, Connection> = {
	name: 'revoke-connection',
	label: 'Revoke a connection',
	description: 'Ends a token, or deletes an application password, at once and for good. Its plans stay.',
	annotations: { readonly: false, destructive: true, idempotent: false },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Connection>(),
	example: { id: 'token:1' },
	handle: (input, caller) => revokeConnection(caller, input.id),
};

export default action;
