import { settings } from '../access/settings';
import { abilityNames } from './tools';

/** The configuration of the MCP Adapter's default server, with each of our abilities as a tool of its own. */
export function withOurTools(config: unknown): unknown {
	if (!isRecord(config) || !settings().list_adapter_tools) {
		return config;
	}
	const given = config['tools'];
	const tools = isList(given) ? given : isRecord(given) ? Object.values(given) : [];
	return { ...config, tools: [...tools, ...abilityNames().filter((name) => !in_array(name, tools, true))] };
}
