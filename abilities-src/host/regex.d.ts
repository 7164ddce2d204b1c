/**
 * PCRE without by-reference arguments. Patterns carry their delimiters and flags. A pattern that
 * cannot be run to its end fails rather than passing for "no match".
 *
 * @php SitePlans\Runtime\Regex
 */
declare class Regex {
	static test(pattern: string, text: string): boolean;
	/** The first match and its groups. A group that took no part is the empty string. */
	static match(pattern: string, text: string): readonly string[] | null;
	static matchAll(pattern: string, text: string): readonly (readonly string[])[];
	static replace(pattern: string, text: string, replacement: (groups: readonly string[]) => string): string;
	static split(pattern: string, text: string): string[];
}
