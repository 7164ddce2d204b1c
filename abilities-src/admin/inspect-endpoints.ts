import { endpointFacts } from '../access/endpoints';
import type { EndpointFacts } from '../access/endpoints';
import type { Ability } from '../engine/ability';

interface Input {}

const action: Ability<Input, EndpointFacts> = {
	name: 'inspect-endpoints',
	label: 'Inspect the endpoints',
	description:
		'The MCP endpoints of this site, and what could keep a client from connecting, with the cure. Send any Authorization header of the Bearer scheme with this call to learn whether the server passes it on.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<EndpointFacts>(),
	example: {},
	handle: () => endpointFacts(),
};

export default action;
