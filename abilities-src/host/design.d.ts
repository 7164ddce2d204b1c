/** Templates, styles and menus. */

declare class WP_Block_Template {
	readonly type: string;
	readonly slug: string;
	readonly title: string | null;
	readonly description: string | null;
	readonly content: string | null;
	readonly area: string | null;
}

declare class WP_Theme_JSON {
	constructor(config: JsonRecord, origin: 'custom');
	static remove_insecure_properties(config: JsonRecord, origin: 'custom'): JsonRecord;
	get_raw_data(): JsonRecord;
}

declare function get_block_file_template(id: string, postType: string): WP_Block_Template | null;
/** Not a list: the keys may have gaps, or be the names of plugins' templates. */
declare function get_block_templates(query: JsonRecord, postType: string): Record<string, WP_Block_Template>;
declare function get_allowed_block_template_part_areas(): readonly { readonly area: string }[];
declare function get_comment_delimited_block_content(name: string, attributes: JsonRecord, content: string): string;
declare function wp_clean_theme_json_cache(): void;
declare function set_theme_mod(name: string, value: unknown): boolean;

declare function wp_cache_set_posts_last_changed(): void;
declare function wp_cache_set_terms_last_changed(): void;

declare function wp_register_style(handle: string, source: string | false): boolean;
declare function wp_enqueue_style(
	handle: string,
	source?: string,
	dependencies?: readonly string[],
	version?: string,
): void;
declare function wp_add_inline_style(handle: string, css: string): boolean;

declare function wp_defer_term_counting(defer: boolean): boolean;
declare function get_registered_nav_menus(): Record<string, string>;
declare function get_post_type_archive_link(postType: string): string | false;

declare function current_theme_supports(feature: string): boolean;
