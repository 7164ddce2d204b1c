<?php
/** Must-use plugin of every test site: catches mail, asks nobody for updates, and marks notices that we caused. */

add_filter('wp_mail', function (array $mail): array {
	require_once ABSPATH . WPINC . '/PHPMailer/PHPMailer.php';
	require_once ABSPATH . WPINC . '/PHPMailer/Exception.php';
	require_once ABSPATH . WPINC . '/class-wp-phpmailer.php';

	// The message is built in full, headers included. Only its delivery is replaced.
	$GLOBALS['phpmailer'] = new class (true) extends WP_PHPMailer {
		public function postSend(): bool {
			$message = [
				'to' => array_column($this->getToAddresses(), 0),
				'cc' => array_column($this->getCcAddresses(), 0),
				'bcc' => array_column($this->getBccAddresses(), 0),
				'replyTo' => array_column($this->getReplyToAddresses(), 0),
				'subject' => $this->Subject,
				'body' => $this->Body,
				'raw' => $this->getSentMIMEMessage(),
			];
			return file_put_contents(TEST_MAIL_LOG, json_encode($message) . "\n", FILE_APPEND | LOCK_EX) !== false;
		}
	};
	WP_PHPMailer::$validator = fn(string $address): bool => (bool) is_email($address);
	return $mail;
});

remove_action('admin_init', '_maybe_update_core');
remove_action('admin_init', '_maybe_update_plugins');
remove_action('admin_init', '_maybe_update_themes');
remove_action('load-plugins.php', 'wp_update_plugins');
add_filter('pre_option_show_avatars', '__return_zero');

// A notice raised in core's files is still ours if our code made the call.
set_error_handler(function (int $level, string $message, string $file, int $line): bool {
	// WP-CLI 2.11 is older than these versions of PHP, which deprecate some of its own code.
	$isOfWpCli = PHP_VERSION_ID >= 80400 && $level === E_DEPRECATED && str_contains($file, '/vendor/wp-cli/');
	if (error_reporting() & $level && !$isOfWpCli) {
		foreach (debug_backtrace(DEBUG_BACKTRACE_IGNORE_ARGS) as $frame) {
			if (str_starts_with($frame['class'] ?? '', 'SitePlans\\')) {
				error_log("PHP Notice under {$frame['class']}::{$frame['function']}: $message in $file on line $line");
				return true;
			}
		}
	}
	return false;
});
