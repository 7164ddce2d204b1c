/** The plugin's own place in WordPress. */

/** The main file, as `plugins_url` and `plugin_basename` take it. */
declare const SITE_PLANS_FILE: string;
/** Its folder, without a slash at the end. */
declare const SITE_PLANS_DIR: string;

declare function register_activation_hook(file: string, callback: () => void): void;
