<?php
// The test programs' host. Runs each entry of the folder that is named, and prints a line of JSON for it.

declare(strict_types=1);

namespace Testing {
	final class Counter
	{
		public const STEP = 5;
		public string $label;

		public function __construct(public int|float $count) {}

		public static function starting(int $start): ?self
		{
			return $start < 0 ? null : new self($start);
		}

		public function add(int $amount): self
		{
			$this->count += $amount;
			return $this;
		}
	}
}

namespace {
	final class WP_Error {}

	function save(bool $succeeds): int|WP_Error
	{
		return $succeeds ? 1 : new WP_Error();
	}

	function wp_slash(mixed $value): mixed
	{
		return $value;
	}

	function __(string $text, string $domain): string
	{
		return $text;
	}

	function add_filter(string $hook, callable $callback): void
	{
		$GLOBALS['callbacks'][] = $callback;
	}

	function remove_filter(string $hook, callable $callback): bool
	{
		return in_array($callback, $GLOBALS['callbacks'], true);
	}

	error_reporting(E_ALL);
	set_error_handler(fn(int $level, string $message) => throw new ErrorException($message, 0, $level));
	spl_autoload_register(function (string $class) use ($argv): void {
		$path = strtr($class, ['SitePlans\\Runtime' => __DIR__ . '/../../../plugin/runtime', 'SitePlans' => $argv[1]]);
		require strtr($path, '\\', '/') . '.php';
	});

	foreach (require "{$argv[1]}/entries.php" as $entry) {
		[$counter, $callbacks] = [new Testing\Counter(0), []];
		try {
			echo json_encode(['value' => $entry()], JSON_THROW_ON_ERROR), "\n";
		} catch (Throwable $error) {
			echo json_encode(['thrown' => $error->getMessage()]), "\n";
		}
	}
}
