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
	static colorize(text: string): string;
	static error(message: string): never;
	static get_runner(): CliRunner;
	static line(message: string): void;
	static print_value(value: unknown, flags: CliFlags): void;
	/** With `launch`, in a new process. Exits if that fails. */
	static runcommand(command: string, options: { readonly launch: true }): unknown;
	static success(message: string): void;
	static warning(message: string): void;
}

/** @php WP_CLI\Utils\format_items */
declare function cliFormatItems(format: string, items: readonly JsonRecord[], fields: readonly string[]): void;

/** @php cli\progress\Bar */
declare class CliProgressBar {
	tick(steps: int): void;
	finish(): void;
}

/**
 * Where the output is no terminal, what it returns takes the same calls and draws nothing.
 *
 * @php WP_CLI\Utils\make_progress_bar
 */
declare function cliProgressBar(message: string, count: int): CliProgressBar;
