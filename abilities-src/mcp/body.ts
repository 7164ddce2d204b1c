/** The bodies of requests to our routes, which are read within limits of our own. */

import { parseJson } from '../schema/json-text';
import { MOST_BYTES, TOO_LARGE } from '../schema/size';
import { INVALID_REQUEST, rpcError } from './json-rpc';

/** Answers before WordPress reads the body into memory. */
export function refuseHugeBody(): void {
	const length = $_SERVER['CONTENT_LENGTH'];
	if (typeof length === 'string' && intval(length) > MOST_BYTES) {
		wp_send_json(rpcError(null, { code: INVALID_REQUEST, message: `limit_exceeded: ${TOO_LARGE}` }), 413);
	}
}

/** WordPress parses a body by its type, without limits, and words its own refusal. */
export function leaveBodyUnparsed(request: WP_REST_Request): void {
	request.remove_header('Content-Type');
}

export function readBody(request: WP_REST_Request): Attempt<Json> {
	const body = request.get_body() ?? '';
	return attempt(() => (strlen(body) > MOST_BYTES ? fail('limit_exceeded', TOO_LARGE) : parseJson(body)));
}
