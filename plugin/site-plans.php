<?php
/**
 * Plugin Name:       Site Plans
 * Description:       Lets AI agents change your site safely over MCP: preview the whole change, apply each step once, resume, undo.
 * Version:           0.1.0
 * Requires at least: 6.9
 * Requires PHP:      8.1
 * License:           GPL-2.0-or-later
 * License URI:       https://www.gnu.org/licenses/gpl-2.0.html
 * Text Domain:       site-plans
 */

declare(strict_types=1);

defined('ABSPATH') || exit();

// WordPress checks the headers above at activation only, and has none for extensions. A site can be moved or rolled back later.
if (version_compare($GLOBALS['wp_version'], '6.9-alpha', '<') || version_compare(PHP_VERSION, '8.1', '<') || !function_exists('mb_strcut')) {
	add_action('admin_notices', static function (): void {
		if (current_user_can('activate_plugins')) {
			printf(
				'<div class="notice notice-error"><p>%s</p></div>',
				esc_html__('Site Plans needs WordPress 6.9 and PHP 8.1, or newer, with the mbstring extension. Until then it does nothing.', 'site-plans')
			);
		}
	});
	return;
}

define('SITE_PLANS_FILE', __FILE__);
define('SITE_PLANS_DIR', __DIR__);

spl_autoload_register(static function (string $class): void {
	if (str_starts_with($class, 'SitePlans\\')) {
		$path = strtr(substr($class, strlen('SitePlans\\')), '\\', '/') . '.php';
		$file = __DIR__ . '/' . (str_starts_with($path, 'Runtime/') ? lcfirst($path) : "generated/$path");
		if (is_file($file)) {
			require $file;
		}
	}
});

// A hook added while the plugin is being deleted could fire after its files are gone.
if (!defined('WP_UNINSTALL_PLUGIN')) {
	SitePlans\Boot::addHooks();
}
