import type { AbilityDefinition, Definitions } from '../definitions/discover';
import type { JsonSchema } from '../schema/json-schema';
import { NOTICE, type OutputFile } from './php-file';

/** Starts the admin screen with what the definitions say of settings, scopes and abilities, ready for translation. */
export function adminEntry({ abilities, adminActions }: Definitions): OutputFile {
	const calls = [...abilities, ...adminActions];
	const action = (name: string) => adminActions.find((candidate) => candidate.name === name);
	const settings = settingsOf(action('save-settings'));
	const scopes = (action('create-connection')?.input.properties?.scopes?.items?.enum ?? []).map(String);
	const code = `// ${NOTICE}

import { __ } from '@wordpress/i18n';
import { start } from '../../admin/start';

start({
	settings: ${fields(settings)},
	scopes: [${scopes.map((scope) => scopeEntry(scope, settings.gates?.properties?.[scope], abilities)).join(',\n')}],
	labels: {${calls.map((call) => `${JSON.stringify(call.name)}: ${translated(call.label)}`).join(',\n')}},
});
`;
	return { path: 'admin/index.tsx', code };
}

/** The output says which settings there are, and in what order. Only the input has their limits. */
function settingsOf(save: AbilityDefinition | undefined): Record<string, JsonSchema> {
	return Object.fromEntries(
		Object.entries(save?.output.properties ?? {}).map(([name, schema]) => [
			name,
			{ ...schema, ...save?.input.properties?.[name] },
		]),
	);
}

function fields(properties: Record<string, JsonSchema>): string {
	return `[${Object.entries(properties)
		.map(([name, schema]) => field(name, schema))
		.join(',\n')}]`;
}

/** The first sentence of a description is the field's label, and the rest its help. */
function field(name: string, schema: JsonSchema): string {
	const [label, ...help] = (schema.description ?? inWords(name)).split(/\.(?: |$)/).filter(Boolean);
	const members = {
		name: JSON.stringify(name),
		type: JSON.stringify(schema.type),
		label: translated(label),
		help: help.length > 0 && translated(`${help.join('. ')}.`),
		choices: schema.enum && `[${schema.enum.map((value) => choice(String(value))).join(', ')}]`,
		minimum: schema.minimum?.toString(),
		maximum: schema.maximum?.toString(),
		fields: schema.properties && fields(schema.properties),
	};
	return `{ ${Object.entries(members)
		.flatMap(([key, value]) => (value ? [`${key}: ${value}`] : []))
		.join(', ')} }`;
}

function choice(value: string): string {
	return `{ value: ${JSON.stringify(value)}, label: ${translated(inWords(value))} }`;
}

/** A scope for an area is described as its write gate is, and any other by the abilities that need it. */
function scopeEntry(scope: string, gate: JsonSchema | undefined, abilities: readonly AbilityDefinition[]): string {
	const labels = new Set(abilities.filter((ability) => ability.scope === scope).map((ability) => ability.label));
	const help = gate?.description ?? `${[...labels].slice(0, 4).join(', ')}.`;
	return `{ name: ${JSON.stringify(scope)}, label: ${translated(inWords(scope))}, help: ${translated(help)} }`;
}

function inWords(name: string): string {
	return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ');
}

function translated(text: string): string {
	return `__(${JSON.stringify(text)}, 'site-plans')`;
}
