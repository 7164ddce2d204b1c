/** Up to 2025-11-25 a client opens with a handshake. From 2026-07-28 each request stands alone and names its version. */

import { HEADER_MISMATCH, INVALID_PARAMS, UNSUPPORTED_PROTOCOL_VERSION } from './json-rpc';
import type { RpcError, RpcRequest } from './json-rpc';

export const STATELESS_VERSION = '2026-07-28';
const NEWEST_HANDSHAKE_VERSION = '2025-11-25';
const HANDSHAKE_VERSIONS = [NEWEST_HANDSHAKE_VERSION, '2025-06-18'];
export const VERSIONS = [STATELESS_VERSION, ...HANDSHAKE_VERSIONS];
/** Clients that knew only this sent no version header, and a few newer ones still name it. All that we use is the same in it. */
const HEADERLESS_VERSION = '2025-03-26';

const VERSION_KEY = 'io.modelcontextprotocol/protocolVersion';
const CAPABILITIES_KEY = 'io.modelcontextprotocol/clientCapabilities';

/** The version to answer a handshake with. */
export function agreedVersion(wanted: Json | undefined): string {
	return [...HANDSHAKE_VERSIONS, HEADERLESS_VERSION].find((version) => version === wanted) ?? NEWEST_HANDSHAKE_VERSION;
}

/** Whether the request's header or body names a version that has no handshake, or one that we do not know. */
export function isStateless(call: RpcRequest, http: WP_REST_Request): boolean {
	const header = http.get_header('MCP-Protocol-Version');
	const named = metaOf(call)[VERSION_KEY];
	if (call.method === 'initialize' && named == null) {
		return false;
	}
	return (
		call.method === 'server/discover' ||
		[named, header].some((version) => version != null && agreedVersion(version) !== version)
	);
}

/** Why a stateless request cannot be served: its version, its metadata, or headers that disagree with its body. */
export function statelessFault(call: RpcRequest, http: WP_REST_Request): RpcError | null {
	const meta = metaOf(call);
	const named = meta[VERSION_KEY];
	const header = http.get_header('MCP-Protocol-Version');
	if (typeof named === 'string' && named !== header) {
		return mismatch('MCP-Protocol-Version', `_meta["${VERSION_KEY}"]`);
	}
	if (header !== null && header !== STATELESS_VERSION && (named != null || !VERSIONS.includes(header))) {
		return {
			code: UNSUPPORTED_PROTOCOL_VERSION,
			message: `Unsupported protocol version. Use one of ${VERSIONS.join(', ')}.`,
			data: { supported: VERSIONS, requested: header },
		};
	}
	if (typeof named !== 'string' || !isRecord(meta[CAPABILITIES_KEY])) {
		return { code: INVALID_PARAMS, message: `params._meta must hold "${VERSION_KEY}" and "${CAPABILITIES_KEY}".` };
	}
	if (headerValue(http, 'Mcp-Method') !== call.method) {
		return mismatch('Mcp-Method', 'the method');
	}
	const name = call.params['name'];
	if (call.method === 'tools/call' && typeof name === 'string' && headerValue(http, 'Mcp-Name') !== name) {
		return mismatch('Mcp-Name', 'params.name');
	}
	return null;
}

function metaOf(call: RpcRequest): JsonRecord {
	const meta = call.params['_meta'];
	return isRecord(meta) ? meta : {};
}

function headerValue(http: WP_REST_Request, name: string): string | false {
	const value = trim(http.get_header(name) ?? '');
	const encoded = Regex.match('/^=\\?base64\\?(.*)\\?=$/D', value);
	return encoded === null ? value : base64_decode(encoded[1] ?? '', true);
}

function mismatch(header: string, field: string): RpcError {
	return { code: HEADER_MISMATCH, message: `The ${header} header must be there and equal ${field}.` };
}
