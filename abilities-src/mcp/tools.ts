/** Our abilities as MCP tools, through the Abilities API, so that other plugins' filters on it apply. */

import { nearest } from '../schema/nearest';
import { INVALID_PARAMS } from './json-rpc';
import type { Answer } from './json-rpc';

export function listTools(): readonly Record<string, unknown>[] {
	return abilityNames().flatMap((name) => {
		const ability = registered(name);
		if (ability === null) {
			return [];
		}
		const given = ability.get_meta_item('annotations');
		const annotations = isRecord(given) ? given : {};
		return [
			{
				name: toolName(name),
				title: ability.get_label(),
				description: ability.get_description(),
				inputSchema: ability.get_input_schema(),
				outputSchema: ability.get_output_schema(),
				annotations: {
					readOnlyHint: annotations['readonly'] === true,
					destructiveHint: annotations['destructive'] !== false,
					idempotentHint: annotations['idempotent'] === true,
				},
			},
		];
	});
}

export function callTool(params: JsonRecord): Answer {
	const given = params['name'];
	const tool = typeof given === 'string' ? given : '';
	const name = abilityNames().find((candidate) => toolName(candidate) === tool);
	const ability = name === undefined ? null : registered(name);
	if (ability === null) {
		const meant = nearest(
			tool,
			abilityNames().map((candidate) => toolName(candidate)),
		);
		const advice = meant === null ? 'Call tools/list for the names.' : `Did you mean "${meant}"?`;
		return {
			ok: false,
			error: { code: INVALID_PARAMS, message: `Unknown tool "${mb_substr(tool, 0, 64, 'UTF-8')}". ${advice}` },
		};
	}
	// Other plugins' hooks run around the ability, and can throw.
	const outcome = attempt(() => toolResult(ability.execute(params['arguments'] ?? {})));
	return { ok: true, result: outcome.ok ? outcome.value : toolError(`${outcome.code}: ${outcome.message}`) };
}

function toolResult(output: unknown): Record<string, unknown> {
	if (output instanceof WP_Error) {
		return toolError(output.get_error_message());
	}
	return { content: [{ type: 'text', text: JsonText.encode(output) }], structuredContent: output, isError: false };
}

function toolError(text: string): Record<string, unknown> {
	return { content: [{ type: 'text', text }], isError: true };
}

/** In full, as the Abilities API knows them. */
export function abilityNames(): readonly string[] {
	return Catalog.abilityNames().map((name) => `site-plans/${name}`);
}

/** Null for one that another plugin has unregistered. */
function registered(name: string): WP_Ability | null {
	return wp_has_ability(name) ? wp_get_ability(name) : null;
}

function toolName(ability: string): string {
	return str_replace('/', '-', ability);
}
