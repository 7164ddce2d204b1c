<?php
/** WordPress runs this just before it deletes the plugin's files. */

declare(strict_types=1);

defined('WP_UNINSTALL_PLUGIN') || exit();

require_once __DIR__ . '/site-plans.php';

// Not defined where the plugin's requirements are not met.
if (defined('SITE_PLANS_DIR')) {
	SitePlans\Lifecycle\Uninstall::uninstall();
}
