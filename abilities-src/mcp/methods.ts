import { METHOD_NOT_FOUND } from './json-rpc';
import type { Answer, RpcRequest } from './json-rpc';
import { callTool, listTools } from './tools';
import { agreedVersion, VERSIONS } from './versions';

const INSTRUCTIONS = [
	'Change this WordPress site through plans.',
	'Look first: inspect-site, find, read. Get the arguments of each step from describe-operations.',
	'Write the whole job as one plan, check it with preview-plan, store it with create-plan, then call run-plan until complete is true.',
	'Pass the latest revision as expected_revision. After an interruption, list-plans and get-plan show where you are: a completed step never runs again.',
	'Risky plans need propose-plan, then confirm-plan. Give any approval_url to the user and wait.',
	'undo-plan takes a plan back. An error starts with its code and ends with what to do.',
].join(' ');

/** How long a client may keep the list of tools, which changes only with the site's plugins. */
const CACHING = { ttlMs: 300000, cacheScope: 'private' };

export function answerAfterHandshake(call: RpcRequest): Answer {
	switch (call.method) {
		case 'initialize':
			return {
				ok: true,
				result: {
					protocolVersion: agreedVersion(call.params['protocolVersion']),
					serverInfo: serverInfo(),
					...offer(),
				},
			};
		case 'ping':
			return { ok: true, result: {} };
		default:
			return answerTools(call, {});
	}
}

export function answerStateless(call: RpcRequest): Answer {
	const answer: Answer =
		call.method === 'server/discover'
			? { ok: true, result: { supportedVersions: VERSIONS, ...offer(), ...CACHING } }
			: answerTools(call, CACHING);
	if (!answer.ok) {
		return answer;
	}
	const meta = { 'io.modelcontextprotocol/serverInfo': serverInfo() };
	return { ok: true, result: { ...answer.result, resultType: 'complete', _meta: meta } };
}

function answerTools(call: RpcRequest, caching: JsonRecord): Answer {
	switch (call.method) {
		case 'tools/list':
			return { ok: true, result: { tools: listTools(), ...caching } };
		case 'tools/call':
			return callTool(call.params);
		default:
			return {
				ok: false,
				error: { code: METHOD_NOT_FOUND, message: 'Method not found. This server offers tools only.' },
			};
	}
}

function offer(): Record<string, unknown> {
	return { capabilities: { tools: { listChanged: false } }, instructions: INSTRUCTIONS };
}

function serverInfo(): JsonRecord {
	return { name: 'site-plans', title: 'Site Plans', version: Catalog.version() };
}
