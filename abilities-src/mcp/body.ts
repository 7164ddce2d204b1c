/** The bodies of requests to our routes, which are read within limits of our own. */

import { parseJson } from '../schema/json-text';
import { MOST_BYTES, TOO_LARGE } from '../schema/size';
import { INVALID_REQUEST, rpcError } from './json-rpc';

/** A call names its tool or ability within this much of its start. */
const HEAD_BYTES = 4096;

/** Answers before WordPress reads the body into memory. On a shared server, calls to other plugins are left alone. */
export function refuseHugeBody(isShared: boolean): void {
	const length = $_SERVER['CONTENT_LENGTH'];
	if (typeof length === 'string' && intval(length) > MOST_BYTES && (!isShared || callsUs())) {
		wp_send_json(rpcError(null, { code: INVALID_REQUEST, message: `limit_exceeded: ${TOO_LARGE}` }), 413);
	}
}

function callsUs(): boolean {
	const head = file_get_contents('php://input', false, null, 0, HEAD_BYTES);
	return head !== false && Regex.test('/"(ability_)?name"\\s*:\\s*"site-plans/', head);
}

/** WordPress parses a body by its type, without limits, and words its own refusal. */
export function leaveBodyUnparsed(request: WP_REST_Request): void {
	request.remove_header('Content-Type');
}

export function readBody(request: WP_REST_Request): Attempt<Json> {
	const body = request.get_body() ?? '';
	return attempt(() => (strlen(body) > MOST_BYTES ? fail('limit_exceeded', TOO_LARGE) : parseJson(body)));
}
