import { __, sprintf } from '@wordpress/i18n';
import { useDefinitions } from '../definitions';

export function capitalized(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}

export function inWords(name: string): string {
	return capitalized(name.replace(/[_-]+/g, ' ').trim());
}

export function owner({ connection_name, user_login }: { connection_name: string; user_login: string }): string {
	/* translators: 1: a connection's name, 2: the user that it acts as. */
	return user_login ? sprintf(__('%1$s (as %2$s)', 'site-plans'), connection_name, user_login) : connection_name;
}

/** The engine writes for agents. This drops a message's code, and its advice on which ability to call next. */
export function usePlainWords(): (message: string) => string {
	const calls = Object.keys(useDefinitions().labels).filter((name) => name.includes('-'));
	const isAdvice = (sentence: string) => / in skip\b/.test(sentence) || calls.some((name) => sentence.includes(name));
	return (message) =>
		message
			.replace(/(^|\. )[a-z_]+: /g, '$1')
			.split(/(?<=\.) (?=[A-Za-z])/)
			.filter((sentence, index) => index === 0 || !isAdvice(sentence))
			.join(' ');
}
