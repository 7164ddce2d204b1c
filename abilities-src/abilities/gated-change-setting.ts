import { gatedPair } from '../engine/gated-pair';
import type { Offer } from '../engine/gates/confirmation';
import type { SingleAction } from '../engine/gates/single-action';
import { examineAction, runAction } from '../engine/gates/single-action';

interface Input {
	/** An option that update_settings takes. */
	readonly name: string;
	readonly value: Json;
}

interface Proposed extends Offer {
	readonly name: string;
}

interface Confirmed {
	readonly changed: boolean;
	readonly name: string;
	readonly plan_id: string;
}

const changeSetting = gatedPair<Input, Proposed, Confirmed>({
	name: 'change-setting',
	label: 'Change a setting',
	description: 'Get a token for changing one setting. Changes nothing.',
	confirmDescription: 'Carry out propose-change-setting.',
	capability: 'manage_options',
	scope: null,
	input: schemaOf<Input>(),
	output: schemaOf<Proposed>(),
	confirmOutput: schemaOf<Confirmed>(),
	example: { name: 'blogname', value: 'Kiln and Wheel' },
	examine: (input, caller) => examineAction(update(input), 'Change', caller),
	present: (input, offer) => ({ name: input.name, ...offer }),
	act: (input, examined, cover, caller) => ({
		changed: examined.forecasts.some((forecast) => forecast.preview.action !== 'unchanged'),
		name: input.name,
		plan_id: runAction('change-setting', update(input), examined, cover, caller),
	}),
});
export default changeSetting;

export function update(input: Input): SingleAction {
	return { tool: 'update_settings', arguments: { values: { [input.name]: input.value } } };
}
