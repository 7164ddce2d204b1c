import type { Scope } from '../access/caller';
import { listConnections, otherAbilities } from '../access/manage';
import type { Connection, OtherAbility } from '../access/manage';
import { SCOPES } from '../access/scopes';
import type { Ability } from '../engine/ability';

interface Input {}

interface Output {
	readonly connections: readonly Connection[];
	/** Every scope that a connection can have. */
	readonly scopes: readonly Scope[];
	/** What can be ticked for a connection, besides. */
	readonly other_abilities: readonly OtherAbility[];
}

const action: Ability<Input, Output> = {
	name: 'list-connections',
	label: 'List connections',
	description: 'The tokens and application passwords that agents can connect with, and what each may be granted.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: {},
	handle: () => ({ connections: listConnections(), scopes: SCOPES, other_abilities: otherAbilities() }),
};

export default action;
