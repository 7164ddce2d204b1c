<?php
/** A test site's configuration. The fixtures write its constants to constants.json. */

foreach (json_decode(file_get_contents(ABSPATH . '../constants.json'), true) as $name => $value) {
	define($name, $value);
}
unset($name, $value);

$table_prefix = 'wp_';

require_once ABSPATH . 'wp-settings.php';
