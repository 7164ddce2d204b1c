/**
 * Application passwords as connections. A narrowing is kept with the user, like the password itself:
 * every site of a network sees it, and looking for it costs no query.
 */
import { intOf, selectRows, textOf } from '../storage/sql';
import { sealPassword } from './seal';
import type { Grant } from './tokens';

export interface Narrowing extends Grant {
	/** The one site where the password still works. */
	readonly siteId: int;
}

const PREFIX = 'password:';
const KEY_PREFIX = 'site_plans_narrowed_';

export function passwordConnection(uuid: string): string {
	return `${PREFIX}${uuid}`;
}

/** Null for another sort of connection. */
export function uuidOf(connection: string): string | null {
	return connection.startsWith(PREFIX) ? substr(connection, strlen(PREFIX)) : null;
}

export function narrowingKey(uuid: string): string {
	return `${KEY_PREFIX}${uuid}`;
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
	sealPassword(userId, uuid);
}

export function deletePassword(userId: int, uuid: string): void {
	const isLeft = WP_Application_Passwords.get_user_application_password(userId, uuid) !== null;
	const deleted = isLeft ? WP_Application_Passwords.delete_application_password(userId, uuid) : true;
	if (deleted instanceof WP_Error) {
		fail('write_failed', `${deleted.get_error_message()} Revoke it on the user's profile.`);
	}
	delete_user_meta(userId, narrowingKey(uuid));
}

/** Those that are narrowed to this site. */
export function deleteNarrowedPasswords(): void {
	const rows = selectRows(`SELECT user_id, meta_key, meta_value FROM ${$wpdb.usermeta} WHERE meta_key LIKE %s`, [
		`${$wpdb.esc_like(KEY_PREFIX)}%`,
	]);
	for (const row of rows) {
		if (parseNarrowing(row['meta_value'])?.siteId === get_current_blog_id()) {
			deletePassword(intOf(row, 'user_id'), substr(textOf(row, 'meta_key'), strlen(KEY_PREFIX)));
		}
	}
}
