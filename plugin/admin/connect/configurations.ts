/** Each client's configuration. `npm start` prints one too, so this file uses nothing of the browser or of WordPress. */

export interface Server {
	/** What the client will call this site. */
	name: string;
	url: string;
	token: string;
}

const json = (value: object) => JSON.stringify(value, null, 2);
const remote = ({ url, token }: Server) => ({ url, headers: { Authorization: `Bearer ${token}` } });

/** The `.mcp.json` that Claude Code and most other clients read. */
export function portable(server: Server): string {
	return json({ mcpServers: { [server.name]: { type: 'http', ...remote(server) } } });
}

/** Double quotes mean the same in every shell. `--header` takes a list, so it comes last. */
export function claudeCode({ name, url, token }: Server): string {
	return `claude mcp add --transport http --scope user ${name} "${url}" --header "Authorization: Bearer ${token}"`;
}

/** Its file starts only local programs, so mcp-remote bridges. On Windows it splits an argument at a space. */
export function claudeDesktop({ name, url, token }: Server): string {
	const args = ['-y', 'mcp-remote', url, '--transport', 'http-only', '--header', 'Authorization:${AUTH_HEADER}'];
	return json({
		mcpServers: {
			[name]: {
				command: 'npx',
				args: url.startsWith('http:') ? [...args, '--allow-http'] : args,
				env: { AUTH_HEADER: `Bearer ${token}` },
			},
		},
	});
}

export function cursor(server: Server): string {
	return json({ mcpServers: { [server.name]: remote(server) } });
}

export function vsCode(server: Server): string {
	return json({ servers: { [server.name]: { type: 'http', ...remote(server) } } });
}
