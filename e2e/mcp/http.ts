import type { Reply, Site } from '../support';

export const ENDPOINT = '/wp-json/site-plans/v1/mcp';

export interface Exchange {
	status: number;
	headers: Headers;
	text: string;
	/** Throws unless the whole reply is JSON. */
	readonly json: Reply;
}

export interface Sending {
	method?: string;
	path?: string;
	/** A header that is `undefined` is left out. */
	headers?: Record<string, string | undefined>;
}

/** One HTTP request as the administrator, for what no MCP client would send. */
export async function send(
	site: Site,
	body: unknown,
	{ method = 'POST', path = ENDPOINT, headers }: Sending = {},
): Promise<Exchange> {
	const all = {
		Authorization: `Basic ${btoa(`${site.admin.login}:${site.installation.applicationPassword}`)}`,
		Accept: 'application/json, text/event-stream',
		'Content-Type': 'application/json',
		...headers,
	};
	const response = await fetch(site.url + path, {
		method,
		headers: Object.entries(all).filter((header): header is [string, string] => header[1] !== undefined),
		body: typeof body === 'string' ? body : JSON.stringify(body),
	});
	const text = await response.text();
	return {
		status: response.status,
		headers: response.headers,
		text,
		get json() {
			return JSON.parse(text);
		},
	};
}

export function request(method: string, params?: object) {
	return { jsonrpc: '2.0', id: 1, method, params };
}

export function toolCall(name: string, input?: unknown) {
	return request('tools/call', { name: `site-plans-${name}`, arguments: input });
}
