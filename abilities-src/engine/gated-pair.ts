/** One definition, from which the generator emits `propose-NAME` and `confirm-NAME`. */
import type { Caller } from '../access/caller';
import type { Ability } from './ability';
import type { Examined, Offer } from './gates/confirmation';
import { confirm, propose } from './gates/confirmation';

export interface Confirmation {
	readonly confirmation_token: string;
}

export interface GatedAction<Input, Proposed, Confirmed> {
	readonly name: string;
	readonly label: string;
	readonly description: string;
	readonly confirmDescription: string;
	readonly capability: string;
	readonly scope: 'plans' | null;
	readonly input: Schema<Input>;
	readonly output: Schema<Proposed>;
	readonly confirmOutput: Schema<Confirmed>;
	readonly example: Input;
	/** Writes nothing. Called for the proposal, and again before its token is spent. */
	readonly examine: (input: Input, caller: Caller) => Examined;
	readonly present: (input: Input, offer: Offer) => Proposed;
	/** Runs under the site lock, once the token is spent. */
	readonly act: (input: Input, examined: Examined, cover: string, caller: Caller) => Confirmed;
}

export interface AbilityPair<Input, Proposed, Confirmed> {
	readonly propose: Ability<Input, Proposed>;
	readonly confirm: Ability<Confirmation, Confirmed>;
}

export function gatedPair<Input, Proposed, Confirmed>(
	action: GatedAction<Input, Proposed, Confirmed>,
): AbilityPair<Input, Proposed, Confirmed> {
	const shared = { label: action.label, scope: action.scope, capability: action.capability };
	return {
		propose: {
			...shared,
			name: `propose-${action.name}`,
			description: action.description,
			annotations: { readonly: false, destructive: false, idempotent: false },
			input: action.input,
			output: action.output,
			example: action.example,
			handle: (input, caller) =>
				action.present(
					input,
					propose(action.name, input, () => action.examine(input, caller), caller),
				),
		},
		confirm: {
			...shared,
			name: `confirm-${action.name}`,
			description: action.confirmDescription,
			annotations: { readonly: false, destructive: true, idempotent: true },
			input: schemaOf<Confirmation>(),
			output: action.confirmOutput,
			example: { confirmation_token: 'spc_0123456789abcdef' },
			handle: (sent, caller) =>
				confirm<Input, Confirmed>(
					action.name,
					sent.confirmation_token,
					(input) => action.examine(input, caller),
					(input, examined, cover) => action.act(input, examined, cover, caller),
					caller,
				),
		},
	};
}
