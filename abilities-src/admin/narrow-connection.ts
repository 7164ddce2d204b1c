import type { Scope } from '../access/caller';
import { narrowConnection } from '../access/manage';
import type { Connection } from '../access/manage';
import type { Ability } from '../engine/ability';

interface Input {
	/** As `list-connections` gives it. */
	readonly id: string;
	/** Replaces the connection's scopes. */
	readonly scopes: readonly Scope[];
	/** Replaces the other plugins' abilities that it may use. Left out, they stay. */
	readonly abilities?: readonly string[];
}

const action: Ability<Input, Connection> = {
	name: 'narrow-connection',
	label: 'Narrow a connection',
	description:
		'Sets what a connection may do, at once. An application password then works only on the MCP endpoints of this site.',
	annotations: { readonly: false, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Connection>(),
	example: { id: 'token:1', scopes: ['read'] },
	handle: (input, caller) => narrowConnection(caller, input.id, input.scopes, input.abilities ?? null),
};

export default action;
