<?php
declare(strict_types=1);

namespace SitePlans\Runtime;

use function count, is_array, is_float, is_int;

/** JavaScript's behaviour, where no operator or function of PHP's has it. */
final class Js {
	public static function text(string|int|float $value): string {
		if (!is_float($value)) {
			return (string) $value;
		}
		// The shortest digits that read back as the same float. JavaScript differs only in when it uses an exponent.
		[$mantissa, $exponent] = explode('E', sprintf('%.*H', -1, abs($value))) + [1 => '0'];
		[$digits, $exponent] = [rtrim(str_replace('.', '', $mantissa), '0'), (int) $exponent];
		return ($value < 0 ? '-' : '') . match (true) {
			!is_finite($value) => is_nan($value) ? 'NaN' : 'Infinity',
			$exponent === 0 => $mantissa,
			$exponent > 20 || $exponent < -6 => sprintf('%se%+d', rtrim(rtrim($mantissa, '0'), '.'), $exponent),
			$exponent < 0 => '0.' . str_repeat('0', -$exponent - 1) . $digits,
			default => rtrim(substr_replace(str_pad($digits, $exponent + 1, '0'), '.', $exponent + 1, 0), '.'),
		};
	}

	public static function isNumber(mixed $value): bool {
		return is_int($value) || is_float($value);
	}

	public static function isInteger(int|float $value): bool {
		return is_int($value) || (is_finite($value) && floor($value) === $value);
	}

	public static function isList(mixed $value): bool {
		return is_array($value) && array_is_list($value);
	}

	public static function isRecord(mixed $value): bool {
		return is_array($value) && ($value === [] || !array_is_list($value));
	}

	public static function equals(mixed $a, mixed $b): bool {
		return $a === $b || (self::isNumber($a) && self::isNumber($b) && $a == $b);
	}

	public static function divide(int|float $a, int|float $b): int|float {
		return $b == 0 ? fdiv($a, $b) : $a / $b;
	}

	public static function remainder(int|float $a, int|float $b): int|float {
		return is_int($a) && is_int($b) && $b !== 0 ? $a % $b : fmod($a, $b);
	}

	public static function floor(int|float $value): int|float {
		return abs($value) < 2 ** 53 ? (int) floor($value) : $value;
	}

	public static function ceil(int|float $value): int|float {
		return -self::floor(-$value);
	}

	public static function max(int|float ...$values): int|float {
		return array_filter($values, is_nan(...)) === [] ? max($values) : NAN;
	}

	public static function min(int|float ...$values): int|float {
		return array_filter($values, is_nan(...)) === [] ? min($values) : NAN;
	}

	/** @param list<mixed> $items */
	public static function at(array $items, int|float $index): mixed {
		return $items[self::position($items, $index)] ?? null;
	}

	/**
	 * @param list<mixed> $items
	 * @return list<mixed>
	 */
	public static function slice(array $items, int|float $start, int|float|null $end = null): array {
		$from = max(0, self::position($items, $start));
		return array_slice($items, $from, $end === null ? null : max(0, self::position($items, $end) - $from));
	}

	/**
	 * @param list<mixed> $items
	 * @return list<mixed>
	 */
	public static function map(array $items, callable $map): array {
		return array_map($map, $items, array_keys($items));
	}

	/** @param list<mixed> $items */
	public static function findIndex(array $items, callable $test): int {
		foreach ($items as $index => $item) {
			if ($test($item, $index)) {
				return $index;
			}
		}
		return -1;
	}

	/** @param list<mixed> $items */
	public static function find(array $items, callable $test): mixed {
		return $items[self::findIndex($items, $test)] ?? null;
	}

	/** @param list<mixed> $items */
	public static function some(array $items, callable $test): bool {
		return self::findIndex($items, $test) !== -1;
	}

	/** @param list<mixed> $items */
	public static function every(array $items, callable $test): bool {
		return self::findIndex($items, fn(mixed $item, int $index): bool => !$test($item, $index)) === -1;
	}

	/** @param list<mixed> $items */
	public static function indexOf(array $items, mixed $wanted): int {
		return self::findIndex($items, fn(mixed $item): bool => self::equals($item, $wanted));
	}

	/** @param list<mixed> $items */
	public static function includes(array $items, mixed $wanted): bool {
		return is_float($wanted) && is_nan($wanted)
			? self::some($items, fn(mixed $item): bool => is_float($item) && is_nan($item))
			: in_array($wanted, $items, true) || (self::isNumber($wanted) && self::indexOf($items, $wanted) !== -1);
	}

	/**
	 * @param list<mixed> $items
	 * @return list<mixed>
	 */
	public static function sorted(array $items, callable $compare): array {
		if (count($items) > 1) {
			usort($items, fn(mixed $a, mixed $b): int => $compare($a, $b) <=> 0);
		}
		return $items;
	}

	/**
	 * @param array<mixed> $record
	 * @return list<array{string, mixed}>
	 */
	public static function entries(array $record): array {
		return array_map(fn(int|string $key, mixed $value): array => [(string) $key, $value], array_keys($record), $record);
	}

	/** @return array<string, mixed> */
	public static function attempt(callable $work): array {
		try {
			return ['ok' => true, 'value' => $work()];
		} catch (Failure $failure) {
			return ['ok' => false, 'code' => $failure->failureCode, 'message' => $failure->getMessage(), 'path' => $failure->path];
		} catch (\Throwable $error) {
			if (str_starts_with($error->getFile(), dirname(__DIR__) . DIRECTORY_SEPARATOR)) {
				error_log("Site Plans: {$error}");
			}
			// PHP's own messages end with the server's paths.
			$cause = preg_replace('/(, called)? in \S*[\/\\\\].* on line \d+.*/s', '', $error->getMessage());
			return ['ok' => false, 'code' => 'internal_error', 'message' => "Unexpected error: {$cause}", 'path' => ''];
		}
	}

	public static function always(callable $work, callable $cleanup): mixed {
		try {
			return $work();
		} finally {
			$cleanup();
		}
	}

	/** @param list<mixed> $items */
	private static function position(array $items, int|float $index): int {
		$whole = is_nan($index) ? 0 : (int) max(-2 ** 53, min(2 ** 53, $index));
		return $whole < 0 ? $whole + count($items) : $whole;
	}
}
