/** `wp site-plans connection`. Whoever has the shell has the database, so these need no capability. */
import { createConnection, listConnections, revokeConnection } from '../access/manage';
import type { ConnectionRequest } from '../access/manage';
import { OWN_ENDPOINT } from '../access/routes';
import { SCOPES } from '../access/scopes';
import { decodeOrFail } from '../schema/decode';
import { addCommand, flagList, flagText, FORMAT } from './command';

export function addConnectionCommands(): void {
	addCommand({
		name: 'connection create',
		summary: 'Issues a token for the user that --user names.',
		parameters: [
			{ type: 'positional', name: 'name', description: 'What to call the connection.' },
			{ type: 'assoc', name: 'scopes', description: `Some of ${SCOPES.join(',')}. By default, all.`, optional: true },
			{
				type: 'assoc',
				name: 'abilities',
				description: "Other plugins' abilities to allow on the MCP Adapter's server, with commas between.",
				optional: true,
			},
			{ type: 'assoc', name: 'expires-in-days', description: 'By default the token never expires.', optional: true },
			{ type: 'flag', name: 'porcelain', description: 'Print only the token.', optional: true },
		],
		run: (words, flags, caller) => {
			if (caller.userId === 0) {
				fail('invalid_input', 'A connection acts as a user. Name one with --user=LOGIN.');
			}
			const request = {
				name: words[0],
				scopes: flagList(flags, 'scopes'),
				abilities: flagList(flags, 'abilities'),
				expires_in_days: flagText(flags, 'expires-in-days'),
			};
			const issued = createConnection(caller, decodeOrFail(schemaOf<ConnectionRequest>(), request, ''));
			if (flags['porcelain'] === true) {
				WP_CLI.line(issued.token);
				return;
			}
			WP_CLI.success(
				`Created ${issued.connection.id} for ${issued.connection.user_login}. The token is not shown again.`,
			);
			WP_CLI.line(`Endpoint: ${rest_url(OWN_ENDPOINT)}`);
			WP_CLI.line(`Header:   Authorization: Bearer ${issued.token}`);
		},
	});

	addCommand({
		name: 'connection list',
		summary: 'Lists the tokens and application passwords.',
		parameters: [FORMAT],
		run: (_words, flags) => {
			const rows = listConnections().map((connection) => ({
				id: connection.id,
				name: connection.name,
				user: connection.user_login,
				scopes: connection.scopes.join(','),
				status: connection.expired ? 'expired' : connection.confined ? 'active' : 'unconfined',
				expires: connection.expires ?? '',
				last_used: connection.last_used ?? '',
			}));
			cliFormatItems(flagText(flags, 'format') ?? 'table', rows, [
				'id',
				'name',
				'user',
				'scopes',
				'status',
				'expires',
				'last_used',
			]);
		},
	});

	addCommand({
		name: 'connection revoke',
		summary: 'Ends a token, or deletes an application password.',
		parameters: [
			{
				type: 'positional',
				name: 'connection',
				description: 'Its ID, such as token:12 or 12, or the name of a token.',
			},
		],
		run: (words, _flags, caller) => {
			const revoked = revokeConnection(caller, idOf(words[0] ?? ''));
			WP_CLI.success(`Revoked "${revoked.name}" (${revoked.id}).`);
		},
	});
}

function idOf(word: string): string {
	const ids = listConnections()
		.filter(
			(connection) =>
				connection.id === word ||
				(connection.type === 'token' && (connection.name === word || connection.id === `token:${word}`)),
		)
		.map((connection) => connection.id);
	if (ids.length > 1) {
		fail('ambiguous', `"${word}" fits ${ids.join(' and ')}. Give one of those IDs.`);
	}
	return ids[0] ?? word;
}
