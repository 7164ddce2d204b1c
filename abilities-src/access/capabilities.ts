/** WordPress reads a user's capabilities once a request. A run lasts long enough for someone to take one away. */
import { textOf } from '../storage/sql';
import type { Row } from '../storage/sql';

/** The stored values that memory was last checked against. */
const checked = new Cell<string>('');

/** Subqueries for everything that capabilities are derived from. */
export function capabilityColumns(userId: int): readonly string[] {
	const columns = [
		`(SELECT meta_value FROM ${$wpdb.usermeta} WHERE user_id = ${userId} AND meta_key = '${$wpdb.prefix}capabilities' LIMIT 1) AS capabilities`,
		`(SELECT option_value FROM ${$wpdb.options} WHERE option_name = '${$wpdb.prefix}user_roles') AS roles`,
	];
	return is_multisite()
		? [
				...columns,
				`(SELECT meta_value FROM ${$wpdb.base_prefix}sitemeta WHERE site_id = ${get_current_network_id()} AND meta_key = 'site_admins' LIMIT 1) AS super_admins`,
			]
		: columns;
}

/** Reloads the current user's capabilities if those columns differ from what this request holds. */
export function syncCapabilities(userId: int, row: Row): void {
	const capabilities = textOf(row, 'capabilities');
	const roles = textOf(row, 'roles');
	const superAdmins = textOf(row, 'super_admins');
	const stored = `${capabilities}${roles}${superAdmins}`;
	if (stored === checked.get()) {
		return;
	}
	// The object cache shows what memory holds only at first: since then, it may have been emptied and read again.
	const hasMoved = checked.get() !== '';
	checked.set(stored);

	const rolesOption = `${$wpdb.prefix}user_roles`;
	const rolesChanged = hasMoved || maybe_serialize(get_option(rolesOption, '')) !== roles;
	if (rolesChanged) {
		wp_cache_delete('alloptions', 'options');
		wp_cache_delete(rolesOption, 'options');
		wp_roles().for_site();
	}
	const networkChanged = is_multisite() && maybe_serialize(get_site_option('site_admins', '')) !== superAdmins;
	if (networkChanged) {
		wp_cache_delete(`${get_current_network_id()}:site_admins`, 'site-options');
	}
	if (
		rolesChanged ||
		networkChanged ||
		maybe_serialize(get_user_meta(userId, `${$wpdb.prefix}capabilities`, true)) !== capabilities
	) {
		wp_cache_delete(userId, 'user_meta');
		wp_get_current_user().for_site(get_current_blog_id());
		kses_init();
	}
}
