/** The bodies of requests to our routes, which are read within limits of our own. */

import { parseJson } from '../schema/json-text';
import { INVALID_REQUEST, rpcError } from './json-rpc';

/** Room for the largest plan that an administrator can allow, with its non-ASCII text escaped. */
const MOST_MEBIBYTES = 16;
const MOST_BYTES = MOST_MEBIBYTES * 1024 * 1024;
const TOO_LARGE = `The request is larger than ${MOST_MEBIBYTES} MiB. Split the plan, and send files through create-upload.`;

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
