/** Users, capabilities and signing in. */

declare class WP {
	readonly query_vars: Record<string, unknown>;
}
declare const $wp: WP;

declare class WP_User {
	readonly ID: int;
	readonly user_login: string;
	readonly user_email: string;
	readonly display_name: string;
	readonly roles: readonly string[];
	for_site(siteId: int): void;
}

declare class WP_Roles {
	readonly roles: Record<string, { readonly name: string; readonly capabilities: Record<string, unknown> }>;
	for_site(): void;
}

interface ApplicationPassword {
	readonly uuid: string;
	readonly name: string;
	readonly created: int;
	readonly last_used: int | null;
}

declare class WP_Application_Passwords {
	static delete_application_password(userId: int, uuid: string): true | WP_Error;
	static get_user_application_password(userId: int, uuid: string): ApplicationPassword | null;
	static get_user_application_passwords(userId: int): readonly ApplicationPassword[];
}

declare function delete_user_meta(userId: int, key: string): boolean;
declare function get_current_network_id(): int;
declare function get_site_option(name: string, fallback?: unknown): unknown;
declare function get_user_meta(userId: int, key: string, single: true): unknown;
declare function get_userdata(userId: int): WP_User | false;
declare function kses_init(): void;
declare function maybe_serialize(value: unknown): unknown;
declare function rest_get_authenticated_app_password(): string | null;
declare function update_user_meta(userId: int, key: string, value: Slashed<string>): int | boolean;
declare function wp_get_current_user(): WP_User;
declare function wp_roles(): WP_Roles;
declare function wp_set_current_user(userId: int): WP_User;
declare function wp_validate_auth_cookie(cookie: string, scheme: 'logged_in'): int | false;
declare function wp_verify_nonce(nonce: string, action: string): int | false;
