/** A listing's state in the URL: the names of its parameters, their values, and links that change them. */

import { SENT_PARAMETER } from '../forms/posting';

const MAX_VALUES = 100;
const MAX_LENGTH = 200;

/** Names that WordPress reads from a URL, beside its query variables. */
const WORDPRESS_NAMES = ['action', 'context', 'locale', 'preview_id', 'preview_nonce', 'replytocom', 'unapproved'];

/** These hold for one view of the page, so no link carries them on. */
const PASSING_NAMES = ['paged', SENT_PARAMETER];
/** Which listing has each name, and how many times the content in hand has shown each query. */
const owners = new Store<string>();
const shown = new Store<Record<string, int>>();

export interface Address {
	/** Unique in the page, for HTML IDs. */
	readonly id: string;
	/** Takes a parameter for a name: itself, or with the query's key in front where it is taken. */
	readonly parameter: (name: string) => string;
	/** The parameters of the page that are not this listing's, which its form and links carry along. */
	readonly others: () => Parameters;
}

export type Parameters = readonly (readonly [string, string])[];

export function claimAddress(key: string): Address {
	if (shown.values().length === 0) {
		add_filter('the_content', (content: unknown) => restart(content), 0);
	}
	const place = doing_filter('the_content') ? currentPost() : 'template';
	const seen = shown.get(place) ?? {};
	const turn = (seen[key] ?? 0) + 1;
	shown.set(place, { ...seen, [key]: turn });
	const owner = `${place}:${key}:${turn}`;
	const issued = new Store<true>();
	const claim = (name: string): string => {
		let candidate = name;
		for (let tries = 1; issued.has(candidate) || isTaken(candidate, owner); tries = tries + 1) {
			candidate = tries === 1 ? `${key}_${name}` : `${key}${tries}_${name}`;
		}
		issued.set(candidate, true);
		owners.set(candidate, owner);
		return candidate;
	};
	return {
		id: claim(`listing-${key}`),
		parameter: claim,
		others: () =>
			Object.entries($_GET)
				.filter(
					(entry) =>
						Regex.test('/^[\\w-]{1,100}$/D', entry[0]) &&
						owners.get(entry[0]) !== owner &&
						!PASSING_NAMES.includes(entry[0]),
				)
				.slice(0, MAX_VALUES)
				.flatMap((entry) =>
					given(entry[0]).map((value): readonly [string, string] => [
						isList(entry[1]) ? `${entry[0]}[]` : entry[0],
						value,
					]),
				),
	};
}

/** The values that the URL has for a parameter, less any that no form of ours could have sent. */
export function given(parameter: string): readonly string[] {
	const sent = wp_unslash($_GET[parameter] ?? []);
	const values: readonly unknown[] = isList(sent) ? sent : isRecord(sent) ? Object.values(sent) : [sent];
	return values
		.slice(0, MAX_VALUES)
		.map((value) => (typeof value === 'string' ? value : ''))
		.filter(
			(value) =>
				Regex.test('/^[^\\x00-\\x1f]+$/D', value) && wp_is_valid_utf8(value) && mb_strlen(value, 'UTF-8') <= MAX_LENGTH,
		);
}

/** A link to this page with those parameters and no others. */
export function linkTo(parameters: Parameters, fragment: string): string {
	return `?${parameters.map((pair) => `${rawurlencode(pair[0])}=${rawurlencode(pair[1])}`).join('&')}#${fragment}`;
}

function isTaken(name: string, owner: string): boolean {
	return (
		(owners.get(name) ?? owner) !== owner || $wp.public_query_vars.includes(name) || WORDPRESS_NAMES.includes(name)
	);
}

/** Plugins render a post's content more than once. Each time, its listings are the same ones again. */
function restart(content: unknown): unknown {
	if (!doing_filter('get_the_excerpt')) {
		shown.set(currentPost(), {});
	}
	return content;
}

function currentPost(): string {
	return `${intval(get_the_ID())}`;
}
