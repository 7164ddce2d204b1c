import { uuidOf } from './passwords';
import { isAlive, tokenById, tokenIdOf } from './tokens';

/** The connections that every user has without anyone issuing them. */
export const BUILT_IN: Record<string, string> = {
	'wp-admin': 'wp-admin',
	'wp-cli': 'WP-CLI',
	stdio: 'MCP Adapter over STDIO',
	other: 'Another sign-in method',
};

/** Starts the connection of a client that a sign-in plugin names. */
export const CLIENT_PREFIX = 'client:';

/** The name of a user's connection, or null if it is revoked, expired or not theirs. */
export function describeConnection(userId: int, connection: string): string | null {
	if (get_userdata(userId) === false) {
		return null;
	}
	const id = tokenIdOf(connection);
	if (id !== null) {
		const token = tokenById(id);
		return token !== null && token.userId === userId && isAlive(token) ? token.name : null;
	}
	const uuid = uuidOf(connection);
	if (uuid !== null) {
		return WP_Application_Passwords.get_user_application_password(userId, uuid)?.name ?? null;
	}
	return connection.startsWith(CLIENT_PREFIX)
		? substr(connection, strlen(CLIENT_PREFIX))
		: (BUILT_IN[connection] ?? null);
}
