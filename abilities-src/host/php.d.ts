/** PHP's own functions, in alphabetical order. */

declare function addslashes(text: string): string;
declare function array_chunk<T>(items: readonly T[], size: int): T[][];
declare function array_fill_keys<T>(keys: readonly string[], value: T): Record<string, T>;
declare function serialize(value: unknown): string;
declare function array_sum(values: readonly number[]): number;
declare function base64_decode(text: string, strict: true): string | false;
declare function base64_encode(bytes: string): string;
declare function bin2hex(bytes: string): string;
declare function class_exists(name: string, autoload?: boolean): boolean;
declare function constant(name: string): unknown;
declare function defined(name: string): boolean;
declare function explode(separator: string, text: string, limit?: int): string[];
declare function floatval(value: string | number): number;
declare function function_exists(name: string): boolean;
declare function gmdate(format: string, timestamp?: int): string;
declare function hash(algorithm: 'sha256' | 'xxh128', data: string): string;
declare function hash_equals(known: string, given: string): boolean;
declare function ini_get(name: string): string | false;
declare function intdiv(dividend: int, divisor: int): int;
declare function intval(value: string | number | boolean): int;
declare function is_numeric(value: unknown): boolean;
declare function is_readable(path: string): boolean;
declare function is_dir(path: string): boolean;
declare function levenshtein(a: string, b: string): int;
declare function ltrim(text: string, characters?: string): string;
declare function mb_check_encoding(text: string, encoding: 'UTF-8'): boolean;
declare function mb_strcut(text: string, start: int, bytes: int, encoding: 'UTF-8'): string;
declare function mb_strlen(text: string, encoding: 'UTF-8'): int;
declare function mb_substr(text: string, start: int, length: int | null, encoding: 'UTF-8'): string;
declare function memory_get_usage(): int;
declare function microtime(asFloat: true): number;
declare function preg_quote(text: string, delimiter: string): string;
declare function random_bytes(length: int): string;
declare function rawurldecode(text: string): string;
declare function rawurlencode(text: string): string;
declare function rtrim(text: string, characters?: string): string;
declare function sprintf(format: string, ...values: readonly (string | number)[]): string;
declare function str_repeat(text: string, times: int): string;
declare function str_replace(
	search: string | readonly string[],
	replacement: string | readonly string[],
	text: string,
): string;
declare function strcmp(a: string, b: string): int;
declare function stripos(text: string, part: string, offset?: int): int | false;
declare function strlen(text: string): int;
declare function strncmp(a: string, b: string, bytes: int): int;
declare function strpos(text: string, part: string, offset?: int): int | false;
declare function strtolower(text: string): string;
declare function strtoupper(text: string): string;
declare function strtr(text: string, replacements: Record<string, string>): string;
declare function substr(text: string, offset: int, length?: int): string;
declare function substr_count(text: string, part: string): int;
declare function time(): int;
declare function trim(text: string, characters?: string): string;
declare function ucfirst(text: string): string;

/**
 * Loads a file of WordPress that is not always loaded, such as `wp-admin/includes/file.php`.
 * The compiler prints `require_once ABSPATH . path`.
 */
declare function requireCore(path: string): void;

declare const $_GET: Record<string, unknown>;
declare const $_POST: Record<string, unknown>;
declare const $_SERVER: Record<string, unknown>;
declare function strval(value: unknown): string;
declare function mb_strtolower(text: string, encoding: 'UTF-8'): string;
declare function mb_strcut(text: string, start: int, bytes: int, encoding: 'UTF-8'): string;
