/** WordPress reads a user's capabilities once a request. A run lasts long enough for someone to take one away. */
import type { StoredGrants } from './stored-grants';

/** The stored values that memory was last checked against. */
const checked = new Cell<string>('');

/** Notes what memory holds. The object cache shows that only until a step, or a hook under it, changes the cache. */
export function noteCapabilities(userId: int): void {
	if (checked.get() === '') {
		const held = [
			get_user_meta(userId, `${$wpdb.prefix}capabilities`, true),
			get_option(`${$wpdb.prefix}user_roles`, ''),
			is_multisite() ? get_site_option('site_admins', '') : '',
		];
		const texts = held.map((value) => maybe_serialize(value));
		checked.set(texts.map((text) => (typeof text === 'string' ? text : '')).join(''));
	}
}

/** Reloads the current user's capabilities if the stored grants differ from what this request holds. */
export function syncCapabilities(userId: int, grants: StoredGrants): void {
	noteCapabilities(userId);
	const stored = `${grants.capabilities}${grants.roles}${grants.superAdmins}`;
	if (stored === checked.get()) {
		return;
	}
	checked.set(stored);
	wp_cache_delete('alloptions', 'options');
	wp_cache_delete(`${$wpdb.prefix}user_roles`, 'options');
	wp_cache_delete(`${get_current_network_id()}:site_admins`, 'site-options');
	wp_cache_delete(userId, 'user_meta');
	wp_roles().for_site();
	wp_get_current_user().for_site(get_current_blog_id());
	kses_init();
}
