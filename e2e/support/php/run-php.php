<?php
/** Runs a test's PHP inside WordPress, and answers with what it returns. Only the fixtures know the secret. */

$test_request = json_decode(file_get_contents('php://input'), true);
$test_secret = json_decode(file_get_contents(ABSPATH . '../constants.json'))->TEST_SECRET;
if (!hash_equals($test_secret, (string) ($test_request['secret'] ?? ''))) {
	http_response_code(403);
	exit();
}

if ($test_request['installing']) {
	define('WP_INSTALLING', true);
}
require ABSPATH . 'wp-load.php';
require_once ABSPATH . 'wp-admin/includes/admin.php';

try {
	if (!$test_request['installing']) {
		wp_set_current_user(1);
	}
	$test_value = (function (mixed $args) use ($test_request): mixed {
		global $wpdb;
		return eval($test_request['code']);
	})($test_request['args']);
	$test_reply = is_wp_error($test_value) ? ['error' => $test_value->get_error_message()] : ['value' => $test_value];
} catch (Throwable $error) {
	$test_reply = ['error' => (string) $error];
}
echo $test_secret, json_encode($test_reply, JSON_INVALID_UTF8_SUBSTITUTE), $test_secret;
