/** The plugin's own MCP endpoint: Streamable HTTP, with JSON replies and no sessions. */

import { readBody } from './body';
import { INVALID_REQUEST, METHOD_NOT_FOUND, PARSE_ERROR, rpcError, rpcResult } from './json-rpc';
import type { RequestId, RpcError, RpcRequest } from './json-rpc';
import { answerAfterHandshake, answerStateless } from './methods';
import { isStateless, statelessFault } from './versions';

export function serveMcp(http: WP_REST_Request): WP_REST_Response {
	const origin = http.get_header('Origin');
	if (origin !== null && !isOwnOrigin(origin)) {
		return refuse(
			403,
			'forbidden: This endpoint does not answer pages of other sites. Send no Origin header, or add yours with the allowed_http_origins filter.',
		);
	}
	if (!is_user_logged_in()) {
		return refuse(
			401,
			'forbidden: No credentials reached WordPress. Send "Authorization: Bearer" and a token from Site Plans, Connect. If you did, run the connection test there.',
		);
	}
	if (http.get_method() !== 'POST') {
		return refuse(405, 'This endpoint has no event stream and no sessions. Send each message by POST.');
	}
	const body = readBody(http);
	if (!body.ok) {
		const message = `${body.code}: ${body.message}`;
		return body.code === 'limit_exceeded' ? refuse(413, message) : failure(400, null, { code: PARSE_ERROR, message });
	}
	return serveMessage(isRecord(body.value) ? body.value : {}, http);
}

/**
 * Added last: WordPress itself answers 401 to a wrong password without saying how to sign in, and
 * lists as allowed every method that the route is registered for.
 */
export function withRefusalHeaders(response: unknown): unknown {
	if (response instanceof WP_REST_Response && response.get_status() === 401) {
		response.header('WWW-Authenticate', 'Bearer realm="Site Plans"');
	}
	if (response instanceof WP_REST_Response && response.get_status() === 405) {
		response.header('Allow', 'POST');
	}
	return response;
}

function serveMessage(message: JsonRecord, http: WP_REST_Request): WP_REST_Response {
	const given = message['id'];
	const id = typeof given === 'string' || (typeof given === 'number' && is_finite(given)) ? given : null;
	const method = message['method'];
	const params = message['params'] ?? {};
	if (
		message['jsonrpc'] !== '2.0' ||
		typeof method !== 'string' ||
		!isRecord(params) ||
		(id === null && has(message, 'id'))
	) {
		return failure(400, id, {
			code: INVALID_REQUEST,
			message:
				'Send one JSON-RPC message, not a batch: an object with "jsonrpc": "2.0", a "method", an "id" that is text or a number, and any "params" as an object.',
		});
	}
	// A notification asks for no answer, and none changes anything here.
	return id === null ? new WP_REST_Response(null, 202) : serveCall({ id, method, params }, http);
}

function serveCall(call: RpcRequest, http: WP_REST_Request): WP_REST_Response {
	const stateless = isStateless(call, http);
	const fault = stateless ? statelessFault(call, http) : null;
	if (fault !== null) {
		return failure(400, call.id, fault);
	}
	const answer = stateless ? answerStateless(call) : answerAfterHandshake(call);
	if (!answer.ok) {
		return failure(stateless && answer.error.code === METHOD_NOT_FOUND ? 404 : 200, call.id, answer.error);
	}
	return new WP_REST_Response(rpcResult(call.id, answer.result), 200);
}

/** Judged by the site's stored addresses, never by the Host header, which DNS rebinding controls. */
function isOwnOrigin(origin: string): boolean {
	const own = [home_url(), site_url()].map((url) => Regex.match('~^[a-z]+://[^/]+~i', url)?.[0] ?? url);
	return [...own, ...get_allowed_http_origins()].some((allowed) => strtolower(allowed) === strtolower(origin));
}

function refuse(status: int, message: string): WP_REST_Response {
	return failure(status, null, { code: INVALID_REQUEST, message });
}

function failure(status: int, id: RequestId | null, error: RpcError): WP_REST_Response {
	return new WP_REST_Response(rpcError(id, error), status);
}
