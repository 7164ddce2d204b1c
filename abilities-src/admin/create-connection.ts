import { createConnection } from '../access/manage';
import type { ConnectionRequest, Issued } from '../access/manage';
import type { Ability } from '../engine/ability';

const action: Ability<ConnectionRequest, Issued> = {
	name: 'create-connection',
	label: 'Create a connection',
	description: 'Issues a bearer token for one user on this site. It is shown once.',
	annotations: { readonly: false, destructive: false, idempotent: false },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<ConnectionRequest>(),
	output: schemaOf<Issued>(),
	example: { name: 'Claude on my laptop', scopes: ['read', 'plans', 'content'] },
	handle: (input, caller) => createConnection(caller, input),
};

export default action;
