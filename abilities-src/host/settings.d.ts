/** Options, rewrite rules and caches. */

declare function add_permastruct(name: string, structure: string, options: Record<string, unknown>): void;
declare function flush_rewrite_rules(hard?: boolean): void;
declare function get_available_languages(): readonly string[];
declare function get_settings_errors(): readonly { readonly message: string; readonly type: string }[];
declare function is_main_site(): boolean;
declare function is_subdomain_install(): boolean;
declare function locate_template(names: readonly string[]): string;
declare function remove_theme_mod(name: string): void;
declare function sanitize_option(name: string, value: string): unknown;
declare function timezone_identifiers_list(group: int): readonly string[];
declare function update_blog_status(siteId: int, field: 'public', value: string): string | false;
declare function wp_cache_flush(): boolean;
declare function wp_using_ext_object_cache(): boolean | null;

declare class WP_Block_Patterns_Registry {
	static get_instance(): WP_Block_Patterns_Registry;
	get_registered(name: string): { readonly content?: string } | null;
}

declare class DateTimeZone {
	static readonly ALL_WITH_BC: int;
}
declare function wp_site_admin_email_change_notification(old: string, now: string, option: string): void;
