<?php
/** A test site's configuration. The fixtures write its constants to constants.json. */

foreach (json_decode(file_get_contents(ABSPATH . '../constants.json'), true) as $name => $value) {
	define($name, $value);
}
// Without these, WordPress would store salts of its own at the first sign-in.
foreach (['AUTH', 'SECURE_AUTH', 'LOGGED_IN', 'NONCE'] as $name) {
	define("{$name}_KEY", hash('sha256', TEST_SECRET . "$name key"));
	define("{$name}_SALT", hash('sha256', TEST_SECRET . "$name salt"));
}
unset($name, $value);

$table_prefix = 'wp_';

require_once ABSPATH . 'wp-settings.php';
