export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
export const HEADER_MISMATCH = -32020;
export const UNSUPPORTED_PROTOCOL_VERSION = -32022;

export type RequestId = string | number;

export interface RpcRequest {
	readonly id: RequestId;
	readonly method: string;
	readonly params: JsonRecord;
}

export interface RpcError {
	readonly code: int;
	readonly message: string;
	readonly data?: JsonRecord;
}

export type Answer =
	{ readonly ok: true; readonly result: Record<string, unknown> } | { readonly ok: false; readonly error: RpcError };

/** MCP leaves out the ID where JSON-RPC would make it null. */
export function rpcError(id: RequestId | null, error: RpcError): Record<string, unknown> {
	return id === null ? { jsonrpc: '2.0', error } : { jsonrpc: '2.0', id, error };
}

export function rpcResult(id: RequestId, result: Record<string, unknown>): Record<string, unknown> {
	return { jsonrpc: '2.0', id, result: Object.keys(result).length === 0 ? new stdClass() : result };
}
