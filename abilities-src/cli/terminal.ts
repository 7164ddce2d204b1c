/** Talking to the person at the prompt. */
import type { Ability } from '../engine/ability';
import { callAbility, failureText } from '../engine/call';
import { encode } from '../schema/encode';
import { flagText } from './command';

export const REPORT_FORMAT: CliParameter = {
	type: 'assoc',
	name: 'format',
	description: 'Text for people, or the reply as data.',
	optional: true,
	default: 'table',
	options: ['table', 'json', 'yaml'],
};
export const YES: CliParameter = {
	type: 'flag',
	name: 'yes',
	description: 'Answer yes to every question, approvals included.',
	optional: true,
};

/** Calls an ability by the path that MCP takes, and passes on its refusal. */
export function call<Input, Output>(ability: Ability<Input, Output>, input: Input): Output {
	if (get_current_user_id() === 0) {
		fail('forbidden', 'Plans run as an administrator. Name one with --user=LOGIN.');
	}
	const result = callAbility(ability, input);
	return result.ok ? result.value : fail(result.code, failureText(result));
}

export function isForPeople(flags: CliFlags): boolean {
	return (flagText(flags, 'format') ?? 'table') === 'table';
}

export function printData<T>(schema: Schema<T>, value: T, flags: CliFlags): void {
	WP_CLI.print_value(flagText(flags, 'format') === 'json' ? encode(schema, value) : value, flags);
}

/** A plan's text cannot move the cursor or change colours. */
export function plain(text: string): string {
	return Regex.replace(
		'/[\\x00-\\x08\\x0B-\\x1F\\x7F\\x{80}-\\x{9F}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]/u',
		text,
		() => '\uFFFD',
	);
}

/** `colour` is one of WP-CLI's codes, such as `%G`. */
export function paint(colour: string, text: string): string {
	return WP_CLI.colorize(colour) + plain(text) + WP_CLI.colorize('%n');
}

/** Asks on standard error, which keeps the output clean. No answer at all is a no. */
export function agrees(question: string, flags: CliFlags): boolean {
	if (flags['yes'] === true) {
		return true;
	}
	new SplFileObject('php://stderr', 'w').fwrite(`${plain(question)} [y/n] `);
	const input = new SplFileObject('php://stdin', 'r');
	return !input.eof() && ['y', 'yes'].includes(strtolower(trim(input.fgets())));
}
