<?php
/** Sets up the site that wp-env runs. It is no part of the plugin. */

// Playground signs every visitor in as the administrator, by a redirect that breaks MCP clients.
$_COOKIE['playground_auto_login_already_happened'] = '1';

// wp-env activates only the plugins that keep their folder's name.
add_action('wp_loaded', function (): void {
	if (wp_installing() || !is_blog_installed() || get_option('development_site_ready')) {
		return;
	}
	require_once ABSPATH . 'wp-admin/includes/plugin.php';
	activate_plugin('site-plans/site-plans.php');
	$GLOBALS['wp_rewrite']->set_permalink_structure('/%postname%/');
	flush_rewrite_rules(false);
	update_option('development_site_ready', true);
});

// `npm start` replaces wp-env's well-known password with its own, and takes a connection token.
add_action('wp_ajax_nopriv_development_site_token', function (): void {
	if (!defined('DEVELOPMENT_PASSWORD') || !hash_equals(DEVELOPMENT_PASSWORD, (string) ($_POST['password'] ?? ''))) {
		wp_send_json_error(null, 403);
	}
	wp_set_password(DEVELOPMENT_PASSWORD, 1);
	$grant = ['scopes' => SitePlans\Access\Scopes::SCOPES(), 'abilities' => []];
	wp_send_json(SitePlans\Access\Tokens::issueToken(1, 'Development', $grant, 0));
});
