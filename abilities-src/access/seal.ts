/**
 * A narrowed application password must not become a full key wherever Site Plans is not running. So its
 * stored hash gets a prefix, with which WordPress alone matches no password at all.
 */

const SEAL = '$site-plans$';

export function sealPassword(userId: int, uuid: string): void {
	const stored = WP_Application_Passwords.get_user_application_passwords(userId);
	const isOpen = (item: ApplicationPassword): boolean => item.uuid === uuid && !item.password.startsWith(SEAL);
	if (stored.some((item) => isOpen(item))) {
		const sealed = stored.map((item) => (isOpen(item) ? { ...item, password: SEAL + item.password } : item));
		update_user_meta(userId, '_application_passwords', wp_slash(sealed));
	}
}

/** For `check_password`, which WordPress asks about a hash that it does not know. */
export function matchSealed(matches: unknown, password: unknown, stored: unknown): unknown {
	return typeof password === 'string' && typeof stored === 'string' && stored.startsWith(SEAL)
		? WP_Application_Passwords.check_password(password, substr(stored, strlen(SEAL)))
		: matches;
}
