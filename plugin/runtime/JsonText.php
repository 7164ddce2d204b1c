<?php
declare(strict_types=1);

namespace SitePlans\Runtime;

/** JSON to and from text. Objects are arrays. */
final class JsonText {
	private const TOKEN = '~\G(?:"(?:[^"\\\\\x00-\x1f]++|\\\\["\\\\/bfnrt]|\\\\u[0-9a-fA-F]{4})*+"|[][{}:,]|(true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?))~';

	/** What may come next, by the first character of each token that may. `0` is any number or keyword. */
	private const EXPECTED = [
		'{["0' => 'a value (text goes in double quotes, with line breaks and quotes escaped; no comma comes last)',
		'{["0]' => 'a value or "]"',
		'"' => 'a name in double quotes (no comma comes last)',
		'"}' => 'a name in double quotes or "}"',
		':' => '":"',
		',]' => '"," or "]"',
		',}' => '"," or "}"',
		'' => 'nothing more',
	];

	public static function encode(mixed $value): string {
		// Any other precision would round floats, or pad them with noise.
		$precision = ini_get('serialize_precision') === '-1' ? false : ini_set('serialize_precision', '-1');
		$text = json_encode($value, JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_LINE_TERMINATORS);
		if ($precision !== false) {
			ini_set('serialize_precision', $precision);
		}
		return $text === false
			? throw new Failure('invalid_input', 'A value cannot be JSON: ' . json_last_error_msg() . '. Use UTF-8 text and finite numbers.')
			: $text;
	}

	public static function parse(string $text, int|float|null $depth = null): mixed {
		$depth = (int) ($depth ?? 511);
		$value = json_decode($text, true, max(0, $depth) + 1);
		return match (json_last_error()) {
			JSON_ERROR_NONE => $value,
			JSON_ERROR_DEPTH => throw new Failure('limit_exceeded', "The JSON is nested deeper than {$depth} levels. Flatten it."),
			JSON_ERROR_UTF8, JSON_ERROR_UTF16 => throw new Failure('invalid_input', 'The JSON holds a broken character. Send it as UTF-8.'),
			default => throw new Failure('invalid_input', 'The text is not valid JSON: ' . self::fault($text)),
		};
	}

	public static function restore(string $text): mixed {
		return json_decode($text, true, 1024, JSON_THROW_ON_ERROR);
	}

	/** PHP says only "Syntax error", so this follows the text to the first token that cannot stand where it does. */
	private static function fault(string $text): string {
		[$at, $next, $open] = [strspn($text, " \t\r\n"), '{["0', []];
		while (preg_match(self::TOKEN, $text, $token, 0, $at) === 1 && str_contains($next, $kind = isset($token[1]) ? '0' : $token[0][0])) {
			if ($kind === '{' || $kind === '[') {
				$open[] = $kind === '{' ? ',}' : ',]';
			} elseif ($kind === '}' || $kind === ']') {
				array_pop($open);
			}
			$next = match (true) {
				$kind === '{' => '"}',
				$kind === '[' => '{["0]',
				$kind === ',' && end($open) === ',}' => '"',
				$kind === ',', $kind === ':' => '{["0',
				$kind === '"' && $next[0] === '"' => ':',
				default => (string) end($open),
			};
			$at += strlen($token[0]) + strspn($text, " \t\r\n", $at + strlen($token[0]));
		}
		$found = $at < strlen($text) ? json_encode(substr($text, $at, 20), JSON_INVALID_UTF8_SUBSTITUTE | JSON_UNESCAPED_SLASHES) : 'its end';
		return sprintf('line %d has %s. It needs %s there.', substr_count($text, "\n", 0, $at) + 1, $found, self::EXPECTED[$next]);
	}
}
