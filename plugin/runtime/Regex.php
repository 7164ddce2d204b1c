<?php
declare(strict_types=1);

namespace SitePlans\Runtime;

use function array_key_exists, count;

/** PCRE without by-reference arguments. A pattern that cannot be run to its end fails. */
final class Regex {
	public static function test(string $pattern, string $text): bool {
		return self::checked(preg_match($pattern, $text)) === 1;
	}

	/** @return list<string>|null */
	public static function match(string $pattern, string $text): ?array {
		return self::checked(preg_match($pattern, $text, $found, PREG_UNMATCHED_AS_NULL)) === 1 ? self::groups($found) : null;
	}

	/** @return list<list<string>> */
	public static function matchAll(string $pattern, string $text): array {
		self::checked(preg_match_all($pattern, $text, $found, PREG_SET_ORDER | PREG_UNMATCHED_AS_NULL));
		return array_map(self::groups(...), $found);
	}

	public static function replace(string $pattern, string $text, callable $replacement): string {
		$replace = fn(array $found): string => $replacement(self::groups($found));
		return self::checked(preg_replace_callback($pattern, $replace, $text, flags: PREG_UNMATCHED_AS_NULL));
	}

	/** @return list<string> */
	public static function split(string $pattern, string $text): array {
		return self::checked(preg_split($pattern, $text));
	}

	/**
	 * @param array<string|null> $found
	 * @return list<string>
	 */
	private static function groups(array $found): array {
		for ($groups = []; array_key_exists(count($groups), $found); ) {
			$groups[] = (string) $found[count($groups)];
		}
		return $groups;
	}

	private static function checked(mixed $result): mixed {
		return match ($result === false || $result === null ? preg_last_error() : null) {
			null => $result,
			PREG_BAD_UTF8_ERROR => throw new Failure('invalid_input', 'The text is not valid UTF-8. Send it as UTF-8.'),
			PREG_INTERNAL_ERROR => throw new \LogicException('A pattern could not be compiled.'),
			default => throw new Failure('limit_exceeded', 'The text is too complex to search. Send it in smaller parts.'),
		};
	}
}
