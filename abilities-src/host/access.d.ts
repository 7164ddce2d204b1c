/** Users, capabilities and signing in. */

declare class WP {
	readonly query_vars: Record<string, unknown>;
	readonly public_query_vars: readonly string[];
	readonly private_query_vars: readonly string[];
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
	/** Its hash. */
	readonly password: string;
	readonly name: string;
	readonly created: int;
	readonly last_used: int | null;
}

declare class WP_Application_Passwords {
	static check_password(password: string, hash: string): boolean;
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
declare function update_user_meta(userId: int, key: string, value: Slashed<unknown>): int | boolean;
declare function wp_get_current_user(): WP_User;
declare function wp_roles(): WP_Roles;
declare function wp_set_current_user(userId: int): WP_User;
declare function wp_validate_auth_cookie(cookie: string, scheme: 'logged_in'): int | false;
declare function wp_verify_nonce(nonce: string, action: string): int | false;
declare function get_user_by(field: 'login' | 'email', value: string): WP_User | false;
declare function get_users(query: JsonRecord): readonly WP_User[];
declare function remove_user_from_blog(userId: int, siteId: int): true | WP_Error;
declare function wp_delete_user(userId: int, reassign: int | null): boolean;
declare function wp_get_abilities(): Record<string, WP_Ability>;
declare function rest_get_server(): WP_REST_Server;

declare class WP_REST_Server {
	get_routes(): Record<string, unknown>;
	send_header(name: string, value: string): void;
}

declare function is_super_admin(userId: int): boolean;
declare function is_user_member_of_blog(userId: int): boolean;
