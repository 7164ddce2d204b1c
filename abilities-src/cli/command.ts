/** What our WP-CLI commands share. */
import type { Caller } from '../access/caller';
import { currentCaller, enterPrompt } from '../access/identify';
import { ensureInstalled } from '../storage/install';

export interface Command {
	/** The words after `wp site-plans`. */
	readonly name: string;
	readonly summary: string;
	readonly parameters: readonly CliParameter[];
	readonly run: (words: readonly string[], flags: CliFlags, caller: Caller) => void;
}

export const FORMAT: CliParameter = {
	type: 'assoc',
	name: 'format',
	description: 'How to print the list.',
	optional: true,
	default: 'table',
	options: ['table', 'json', 'yaml', 'count'],
};

/** The caller is the user that WP-CLI's own `--user` names, or user 0. A failure ends the command with its code and message. */
export function addCommand(command: Command): void {
	WP_CLI.add_command(
		`site-plans ${command.name}`,
		(words, flags) => {
			enterPrompt();
			const result = attempt(() => {
				ensureInstalled();
				command.run(words, flags, currentCaller());
			});
			if (!result.ok) {
				WP_CLI.error(`${result.code}: ${result.message}`);
			}
		},
		{ shortdesc: command.summary, synopsis: command.parameters },
	);
}

/** The value of `--name=value`, or null. */
export function flagText(flags: CliFlags, name: string): string | null {
	const value = flags[name];
	if (typeof value === 'boolean') {
		fail('invalid_input', `--${name} needs a value, as in --${name}=VALUE.`);
	}
	return value ?? null;
}

/** The items of `--name=a,b`, or null. */
export function flagList(flags: CliFlags, name: string): readonly string[] | null {
	const text = flagText(flags, name);
	return text === null ? null : Regex.split('/[\\s,]+/', text).filter((item) => item !== '');
}
