/** WP-CLI, where `defined('WP_CLI')`. */

type CliFlags = Record<string, string | boolean>;

interface CliParameter {
	readonly type: 'positional' | 'assoc' | 'flag';
	readonly name: string;
	readonly description: string;
	readonly optional?: boolean;
	readonly default?: string;
	readonly options?: readonly string[];
}

/** @php WP_CLI\Runner */
declare class CliRunner {
	/** The words of the command, without its flags. */
	readonly arguments: readonly string[];
}

declare class WP_CLI {
	static add_command(
		name: string,
		run: (words: readonly string[], flags: CliFlags) => void,
		options: { readonly shortdesc: string; readonly longdesc?: string; readonly synopsis: readonly CliParameter[] },
	): boolean;
	/** Asks at the prompt, unless the flags hold `yes`, and exits on any answer but yes. */
	static confirm(question: string, flags: CliFlags): void;
	static error(message: string): never;
	static get_runner(): CliRunner;
	static halt(status: int): never;
	static line(message: string): void;
	static success(message: string): void;
	static warning(message: string): void;
}

/** @php WP_CLI\Utils\format_items */
declare function cliFormatItems(format: string, items: readonly JsonRecord[], fields: readonly string[]): void;
