import { adapterFolder } from '../../scripts/lib/adapter';

/** Workers inherit the environment, so the adapter is downloaded once a run. */
export default async function globalSetup(): Promise<void> {
	if (process.env.MCP_ADAPTER) {
		process.env.MCP_ADAPTER = await adapterFolder(process.env.MCP_ADAPTER);
	}
}
