/** The members of this site, read past every cache. */
import type { State } from '../engine/operation';
import { intOf, selectRow, selectRows, textOf } from '../storage/sql';

export type UserState = {
	readonly login: string;
	readonly name: string;
	readonly email: string;
	readonly roles: readonly string[];
	/** How many posts, pages, files and other items the user is the author of. */
	readonly items: int;
	/** Changes when any of them comes, goes or is edited. */
	readonly items_version: string;
};

export function asUser(state: State | null): UserState | null {
	return state !== null && isUser(state) ? state : null;
}

/** Null for a user of the network who is no member of this site. */
export function readUser(id: int): UserState | null {
	const row = selectRow(
		`SELECT u.user_login, u.display_name, u.user_email, m.meta_value FROM ${$wpdb.users} u LEFT JOIN ${$wpdb.usermeta} m ON m.user_id = u.ID AND m.meta_key = %s WHERE u.ID = %d`,
		[capabilitiesKey(), id],
	);
	if (row === null || (is_multisite() && row['meta_value'] == null)) {
		return null;
	}
	const capabilities = maybe_unserialize(textOf(row, 'meta_value'));
	const items = selectRows(
		`SELECT ID, post_status, post_modified_gmt FROM ${$wpdb.posts} WHERE post_author = %d AND post_type <> 'revision' AND post_status <> 'auto-draft' ORDER BY ID`,
		[id],
	);
	return {
		login: textOf(row, 'user_login'),
		name: textOf(row, 'display_name'),
		email: textOf(row, 'user_email'),
		roles: Object.keys(isRecord(capabilities) ? capabilities : {}).filter((role) => has(wp_roles().roles, role)),
		items: items.length,
		items_version: hash('xxh128', JsonText.encode(items)),
	};
}

export function hasOtherAdministrator(id: int): boolean {
	const row = selectRow(
		`SELECT COUNT(*) AS total FROM ${$wpdb.usermeta} m JOIN ${$wpdb.users} u ON u.ID = m.user_id WHERE m.meta_key = %s AND m.meta_value LIKE %s AND m.user_id <> %d`,
		[capabilitiesKey(), '%"administrator"%', id],
	);
	return row !== null && intOf(row, 'total') > 0;
}

export function requireRemoval(id: int): void {
	if (id === get_current_user_id()) {
		fail('forbidden', 'A connection cannot remove its own user. Have another administrator do it.', 'user_id');
	}
	if (!current_user_can(is_multisite() ? 'remove_user' : 'delete_user', id)) {
		fail('forbidden', 'You may not remove this user. Connect as an administrator.', 'user_id');
	}
}

function capabilitiesKey(): string {
	return `${$wpdb.prefix}capabilities`;
}

function isUser(state: State): state is UserState {
	return has(state, 'login');
}
