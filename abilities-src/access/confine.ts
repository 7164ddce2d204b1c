/**
 * Holds a request to the abilities that its connection may use. On the adapter's server it judges the MCP
 * messages themselves, so it depends on no hook of the adapter, nor on how a tool was registered.
 */
import { logActivity } from './activity';
import { currentCaller } from './identify';
import { ADAPTER_ENDPOINT, isMcpRoute, plainRoute } from './routes';

const EXECUTE = 'mcp-adapter/execute-ability';
const DESCRIBING = ['mcp-adapter/discover-abilities', 'mcp-adapter/get-ability-info'];
/** Methods that run no ability. */
const HARMLESS = '~^(initialize|ping|server/discover|logging/setLevel|notifications/.+|.+/list)$~D';

/** `ticked` names the abilities of other plugins that an administrator allowed. */
export function confine(ticked: readonly string[]): void {
	const entered = new Cell<boolean>(false);
	add_filter(
		'rest_pre_dispatch',
		(result: unknown, _server: unknown, request: WP_REST_Request) => {
			const route = plainRoute(request.get_route());
			if (!isMcpRoute(route)) {
				// An allowed ability may make REST calls of its own.
				return entered.get()
					? result
					: new WP_Error('forbidden', 'forbidden: This connection works on the MCP endpoints only.', { status: 403 });
			}
			entered.set(true);
			return route === ADAPTER_ENDPOINT ? (judgeBody(request.get_body() ?? '', ticked) ?? result) : result;
		},
		PHP_INT_MAX,
		3,
	);
}

/** The reply that refuses these messages, or null to let them through. One refusal stops a whole batch. */
function judgeBody(body: string, ticked: readonly string[]): WP_REST_Response | null {
	const parsed = attempt(() => (body === '' ? [] : JsonText.parse(body, 512)));
	if (!parsed.ok) {
		return new WP_REST_Response(
			{ jsonrpc: '2.0', id: null, error: { code: -32700, message: `${parsed.code}: ${parsed.message}` } },
			400,
		);
	}
	const sent = parsed.value;
	const messages = (isList(sent) ? sent : [sent]).map((message) => recordOf(message));
	const allowed = [
		...Object.keys(wp_get_abilities()).filter((name) => name.startsWith('site-plans/')),
		...DESCRIBING,
		...ticked,
	];
	// The adapter takes any object with a key 0 for a batch.
	const barred =
		!isList(sent) && has(recordOf(sent), '0')
			? 'a malformed batch'
			: messages.map((message) => barredIn(message, allowed)).find((name) => name !== null);
	if (barred == null) {
		return null;
	}
	const caller = currentCaller();
	const reason = `The connection "${caller.name}" may not use ${mb_substr(barred, 0, 200, 'UTF-8')}.`;
	logActivity(caller, { action: 'other-ability', outcome: 'refused', planId: null, detail: reason });
	const replies = messages.map((message) =>
		refusalOf(
			message,
			`forbidden: ${reason} An administrator can allow another plugin's ability under Site Plans, Connect.`,
		),
	);
	return new WP_REST_Response(isList(sent) ? replies : replies[0], 200);
}

/** What a message asks for that is not allowed, or null. */
function barredIn(message: JsonRecord, allowed: readonly string[]): string | null {
	const method = textAt(message, 'method');
	if (!has(message, 'method') || Regex.test(HARMLESS, method)) {
		return null;
	}
	const params = recordOf(message['params']);
	// The adapter would read these in place of the outer ones.
	if (has(params, 'params')) {
		return 'params inside params';
	}
	const name = textAt(params, 'name');
	if (method === 'tools/call' && name === mcpName(EXECUTE)) {
		const ability = textAt(recordOf(params['arguments']), 'ability_name');
		// An ability of ours that does not exist is the adapter's to report.
		return allowed.includes(ability) || ability.startsWith('site-plans/') ? null : `the ability "${ability}"`;
	}
	if (method === 'tools/call' || method === 'prompts/get') {
		return allowed.some((ability) => mcpName(ability) === name)
			? null
			: `the ${method === 'tools/call' ? 'tool' : 'prompt'} "${name}"`;
	}
	if (method === 'resources/read') {
		const uri = textAt(params, 'uri');
		return allowed.some((ability) => uriOf(ability) === uri) ? null : `the resource "${uri}"`;
	}
	return `the method "${method}"`;
}

function refusalOf(message: JsonRecord, text: string): JsonRecord {
	const id = message['id'] ?? null;
	return message['method'] === 'tools/call'
		? { jsonrpc: '2.0', id, result: { resultType: 'complete', content: [{ type: 'text', text }], isError: true } }
		: { jsonrpc: '2.0', id, error: { code: -32602, message: text } };
}

function mcpName(ability: string): string {
	return str_replace('/', '-', ability);
}

function uriOf(ability: string): unknown {
	const found = wp_get_abilities()[ability];
	return found === undefined ? null : mcpMeta(found, 'uri');
}

/** The adapter reads its settings under `mcp` in an ability's meta, or else at the top. */
export function mcpMeta(ability: WP_Ability, key: string): unknown {
	const mcp = ability.get_meta_item('mcp');
	return (isRecord(mcp) ? mcp[key] : null) ?? ability.get_meta_item(key);
}

function recordOf(value: Json | undefined): JsonRecord {
	return isRecord(value) ? value : {};
}

function textAt(record: JsonRecord, key: string): string {
	const value = record[key];
	return typeof value === 'string' ? value : '';
}
