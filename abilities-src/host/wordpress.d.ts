/** The parts of WordPress that every area uses. Each area's own are in a file named after it. */

declare const ABSPATH: string;
declare const DAY_IN_SECONDS: int;
declare const HOUR_IN_SECONDS: int;
declare const MINUTE_IN_SECONDS: int;

declare class WP_Error {
	private readonly __error: true;
	constructor(code: string, message: string, data?: unknown);
	add(code: string, message: string): void;
	get_error_code(): string | int;
	get_error_message(): string;
}

/** Data as WordPress's writing functions take it. It cannot be read, nor slashed again. */
interface Slashed<T> {
	readonly __slashed: T;
}
declare function wp_slash<T>(value: T extends Slashed<unknown> ? never : T): Slashed<T>;
declare function wp_unslash(value: unknown): unknown;

/** Other plugins fire hooks too: give a callback's parameters the type `unknown` unless core alone fires it. */
declare function add_action(
	hook: string,
	callback: string | ((...args: never[]) => void),
	priority?: int,
	acceptedArgs?: int,
): true;
declare function add_filter(
	hook: string,
	callback: (...args: never[]) => unknown,
	priority?: int,
	acceptedArgs?: int,
): true;
declare function remove_action(hook: string, callback: string | ((...args: never[]) => void), priority?: int): boolean;
declare function remove_filter(
	hook: string,
	callback: string | ((...args: never[]) => unknown),
	priority?: int,
): boolean;
declare function has_filter(hook: string, callback?: string): boolean | int;
declare function apply_filters(hook: string, value: unknown, ...args: readonly unknown[]): unknown;
declare function do_action(hook: string, ...args: readonly unknown[]): void;
declare function did_action(hook: string): int;

declare function get_option(name: string, fallback?: unknown): unknown;
declare function wp_load_alloptions(): Record<string, string>;
declare function update_option(name: string, value: unknown, autoload?: boolean): boolean;
declare function delete_option(name: string): boolean;
declare function maybe_unserialize(stored: string): unknown;
declare function wp_cache_flush_runtime(): boolean;
declare function wp_cache_add(key: string | int, data: unknown, group: string): boolean;
declare function wp_cache_delete(key: string | int, group?: string): boolean;

declare function current_user_can(capability: string, ...args: readonly (string | int)[]): boolean;
declare function get_current_user_id(): int;
declare function get_current_blog_id(): int;
declare function is_multisite(): boolean;
declare function is_admin(): boolean;

declare function admin_url(path?: string): string;
declare function home_url(path?: string): string;
declare function rest_url(path?: string): string;
declare function add_query_arg(args: Record<string, unknown>, url: string): string;
declare function get_bloginfo(show: string): string;
declare function wp_is_block_theme(): boolean;
declare function get_stylesheet(): string;
declare function wp_get_environment_type(): string;

declare function __(text: string, domain: 'site-plans'): string;
declare function _n(single: string, plural: string, count: int, domain: 'site-plans'): string;
declare function esc_attr(text: string): string;
declare function esc_html(text: string): string;
declare function esc_url(url: string): string;
declare function sanitize_title(text: string): string;
declare function is_email(text: string): string | false;
