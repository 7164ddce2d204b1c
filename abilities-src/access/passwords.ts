/**
 * Application passwords as connections. A narrowing is kept with the user, like the password itself:
 * every site of a network sees it, and looking for it costs no query.
 */
import type { Grant } from './tokens';

export interface Narrowing extends Grant {
	/** The one site where the password still works. */
	readonly siteId: int;
}

const PREFIX = 'password:';

export function passwordConnection(uuid: string): string {
	return `${PREFIX}${uuid}`;
}

/** Null for another sort of connection. */
export function uuidOf(connection: string): string | null {
	return connection.startsWith(PREFIX) ? substr(connection, strlen(PREFIX)) : null;
}

export function narrowingKey(uuid: string): string {
	return `site_plans_narrowed_${uuid}`;
}

export function narrowingOf(userId: int, uuid: string): Narrowing | null {
	return parseNarrowing(get_user_meta(userId, narrowingKey(uuid), true));
}

export function parseNarrowing(stored: unknown): Narrowing | null {
	return typeof stored === 'string' && stored !== '' ? JsonText.restore<Narrowing>(stored) : null;
}

export function narrowPassword(userId: int, uuid: string, grant: Grant): void {
	const narrowing: Narrowing = { siteId: get_current_blog_id(), scopes: grant.scopes, abilities: grant.abilities };
	update_user_meta(userId, narrowingKey(uuid), wp_slash(JsonText.encode(narrowing)));
}
