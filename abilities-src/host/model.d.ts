/** Registering post types, taxonomies and fields. */

declare class WP_Block {
	readonly context: Record<string, unknown>;
}

declare class WP_Screen {
	readonly post_type: string;
}

declare function add_post_type_support(type: string, feature: string): void;
declare function get_current_screen(): WP_Screen | null;
declare function mysql2date(format: string, date: string): string | int | false;
declare function register_block_script_handle(metadata: Record<string, string>, field: string): string | false;
declare function register_post_meta(type: string, key: string, settings: Record<string, unknown>): boolean;
declare function register_post_type(key: string, settings: JsonRecord): WP_Post_Type | WP_Error;
declare function register_taxonomy(
	key: string,
	postTypes: readonly string[],
	settings: JsonRecord,
): WP_Taxonomy | WP_Error;
declare function unregister_post_meta(type: string, key: string): boolean;
declare function unregister_post_type(key: string): true | WP_Error;
declare function unregister_taxonomy(key: string): true | WP_Error;
declare function wp_enqueue_script(handle: string): void;
declare function wp_trigger_error(where: string, message: string): void;
