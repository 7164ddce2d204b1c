import type { Ability } from '../engine/ability';
import type { Area, Operation } from '../engine/operation';
import { findOperation, operationNames } from '../engine/registry';

/** Schemas and examples are JSON text, so that they arrive exactly as they are published. */
interface Entry {
	readonly name: string;
	readonly description: string;
	readonly input_schema: string;
	readonly output_schema: string;
	readonly example: string;
}

interface AbilityEntry extends Entry {
	readonly label: string;
	readonly annotations: Ability['annotations'];
	readonly scope: Ability['scope'];
	readonly capability: string;
}

interface OperationEntry extends Entry {
	readonly area: Area | null;
	/** Why this site cannot do it. */
	readonly unavailable: string | null;
}

interface Input {}

interface Output {
	readonly abilities: readonly AbilityEntry[];
	readonly admin_actions: readonly AbilityEntry[];
	/** Those that other plugins add too. */
	readonly operations: readonly OperationEntry[];
}

const catalogue: Ability<Input, Output> = {
	name: 'catalogue',
	label: 'Catalogue',
	description: 'Every ability, admin action and operation of this site, with its schemas and an example.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: {},
	handle: () => ({
		abilities: Catalog.abilityNames().flatMap((name) => abilityEntries(Catalog.ability(name), `site-plans/${name}`)),
		admin_actions: Catalog.adminActionNames().flatMap((name) => abilityEntries(Catalog.adminAction(name), null)),
		operations: operationNames().flatMap((name) => operationEntries(findOperation(name))),
	}),
};
export default catalogue;

function abilityEntries(ability: Ability | null, registeredAs: string | null): readonly AbilityEntry[] {
	if (ability === null) {
		return [];
	}
	const registered = registeredAs !== null && wp_has_ability(registeredAs) ? wp_get_ability(registeredAs) : null;
	const { name, label, description, annotations, scope, capability } = ability;
	return [
		{
			name,
			label,
			description,
			annotations,
			scope,
			capability,
			input_schema: JsonText.encode(registered?.get_input_schema() ?? ability.input),
			output_schema: JsonText.encode(registered?.get_output_schema() ?? ability.output),
			example: objectText(ability.example),
		},
	];
}

function operationEntries(operation: Operation | null): readonly OperationEntry[] {
	if (operation === null) {
		return [];
	}
	return [
		{
			name: operation.name,
			description: operation.description,
			area: operation.area,
			unavailable: operation.unavailable === undefined ? null : operation.unavailable(),
			input_schema: JsonText.encode(operation.arguments),
			output_schema: JsonText.encode(operation.result),
			example: objectText(operation.example),
		},
	];
}

function objectText(value: unknown): string {
	return isList(value) ? '{}' : JsonText.encode(value);
}
