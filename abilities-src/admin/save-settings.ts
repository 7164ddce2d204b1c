import { saveSettings } from '../access/save-settings';
import type { Settings, SettingsPatch } from '../access/settings';
import type { Ability } from '../engine/ability';

const action: Ability<SettingsPatch, Settings> = {
	name: 'save-settings',
	label: 'Save the settings',
	description: 'Changes the settings that are named, at once, and returns them all.',
	annotations: { readonly: false, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<SettingsPatch>(),
	output: schemaOf<Settings>(),
	example: { paused: true, limits: { steps: 500 } },
	handle: (input, caller) => saveSettings(caller, input),
};

export default action;
