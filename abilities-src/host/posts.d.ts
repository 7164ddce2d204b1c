/** Posts, post types, metadata and permalinks. */

declare const EMPTY_TRASH_DAYS: int | boolean;

declare class WP_Post {
	private readonly __post: true;
	readonly ID: int;
	readonly post_type: string;
	readonly post_name: string;
	readonly post_title: string;
	readonly post_content: string;
	readonly post_excerpt: string;
	readonly post_status: string;
	readonly post_date: string;
	readonly post_author: string;
	readonly post_parent: int;
	readonly post_mime_type: string;
	constructor(post: WP_Post);
}

declare class WP_Post_Type {
	readonly name: string;
	readonly label: string;
	readonly public: boolean;
	readonly show_ui: boolean;
	readonly show_in_rest: boolean;
	readonly hierarchical: boolean;
	readonly has_archive: boolean | string;
	readonly rewrite: Record<string, unknown> | boolean;
	readonly query_var: string | false;
	readonly _builtin: boolean;
	readonly cap: PostTypeCapabilities;
	readonly rest_base: string | boolean;
	add_rewrite_rules(): void;
}

/** @php stdClass */
declare class PostTypeCapabilities {
	readonly create_posts: string;
	readonly edit_posts: string;
	readonly edit_others_posts: string;
	readonly publish_posts: string;
	readonly read_private_posts: string;
}

declare class WP_Rewrite {
	readonly non_wp_rules: Record<string, string>;
	readonly rewritecode: readonly string[];
	add_external_rule(pattern: string, query: string): void;
	init(): void;
	using_index_permalinks(): boolean;
	readonly feeds: readonly string[];
	readonly pagination_base: string;
	get_extra_permastruct(name: string): string | false;
	get_page_permastruct(): string | false;
	readonly front: string;
	readonly root: string;
	using_permalinks(): boolean;
}
declare const $wp_rewrite: WP_Rewrite;

declare function get_post(id: int): WP_Post | null;
declare function get_post_type_object(type: string): WP_Post_Type | null;
declare const $wp_post_types: Record<string, WP_Post_Type>;
declare function get_post_types(filter?: Record<string, boolean>): Record<string, string>;
declare function is_post_type_hierarchical(type: string): boolean;
declare function is_post_type_viewable(type: string): boolean;
declare function is_post_status_viewable(status: string): boolean;
declare function post_type_exists(type: string): boolean;
declare function post_type_supports(type: string, feature: string): boolean;
declare function clean_post_cache(id: int): void;
declare function __clear_multi_author_cache(): void;

declare function sanitize_post_field(field: string, value: Slashed<string>, id: int, context: 'db'): unknown;
declare function wp_encode_emoji(text: string): string;
declare function wp_insert_post(post: Slashed<JsonRecord>, wpError: true, fireAfterHooks: boolean): int | WP_Error;
declare function wp_after_insert_post(id: int, update: boolean, before: WP_Post | null): void;
declare function wp_delete_post(id: int, force: true): WP_Post | false | null;

declare function get_permalink(id: int): string | false;
declare function _get_page_link(id: int): string;
declare function user_trailingslashit(url: string, type: string): string;
declare function get_the_author_meta(field: 'user_nicename', userId: int): string;

declare function get_post_meta(id: int, key: string, single: true): unknown;
declare function update_post_meta(id: int, key: string, value: Slashed<unknown>): int | boolean;
declare function delete_post_meta(id: int, key: string, value?: string): boolean;
declare function current_time(type: 'mysql'): string;

declare function get_post_stati(filter: Record<string, boolean>): Record<string, string>;
declare function get_default_comment_status(type: string): string;
declare function get_page_templates(post: null, type: string): Record<string, string>;
declare function _prime_post_caches(ids: readonly int[], terms: boolean, meta: boolean): void;
declare function wp_unique_post_slug(slug: string, id: int, status: string, type: string, parent: int): string;
declare function wp_trash_post(id: int): WP_Post | false | null;
declare function wp_trash_post_comments(id: int): unknown;
declare function wp_untrash_post_comments(id: int): unknown;
declare function clean_comment_cache(ids: readonly int[]): void;
declare function is_sticky(id: int): boolean;
declare function stick_post(id: int): void;
declare function unstick_post(id: int): void;
declare function _future_post_hook(unused: int, post: WP_Post): void;
declare function _count_posts_cache_key(type: string): string;
declare function get_gmt_from_date(date: string): string;
declare function wp_timezone_string(): string;
declare function checkdate(month: int, day: int, year: int): boolean;
declare function strtotime(text: string): int | false;
declare function utf8_uri_encode(text: string, bytes: int): string;
