/** The plugin's own place in WordPress. */

/** The main file, as `plugins_url` and `plugin_basename` take it. */
declare const SITE_PLANS_FILE: string;
/** Its folder, without a slash at the end. */
declare const SITE_PLANS_DIR: string;

declare function register_activation_hook(file: string, callback: () => void): void;
declare function register_deactivation_hook(file: string, callback: (isNetworkWide: unknown) => void): void;

declare function get_sites(query: { readonly fields: 'ids'; readonly number: int }): readonly int[];
declare function switch_to_blog(siteId: int): true;
declare function restore_current_blog(): boolean;
declare function delete_post_meta_by_key(key: string): boolean;
