import { settings } from '../access/settings';
import type { Settings } from '../access/settings';
import type { Ability } from '../engine/ability';

interface Input {}

const action: Ability<Input, Settings> = {
	name: 'get-settings',
	label: 'Get the settings',
	description: 'The pause switch, who must approve, the write gates, the limits and the import hosts.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Settings>(),
	example: {},
	handle: () => settings(),
};

export default action;
