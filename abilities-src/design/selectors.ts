/** What the kinds of design and navigation share in `find`, `read` and `remove`. */
import type { Search, Selector } from '../engine/operation';
import { requireSelectors } from '../support/selectors';

export function requireThemeRights(): void {
	if (!current_user_can('edit_theme_options')) {
		fail(
			'forbidden',
			'Menus, templates and styles need the edit_theme_options capability. Connect as a user who has it.',
		);
	}
}

/** Fails unless the user may look, and the selector names only fields that this kind is chosen by. */
export function checkSelector(selector: Selector, kind: string, allowed: readonly string[]): void {
	requireThemeRights();
	requireSelectors(selector, kind, allowed);
}

/** A row of `find`, with the texts that `search` and `contains` look in. */
export interface Candidate {
	readonly row: JsonRecord;
	readonly name: string;
	readonly raw: string;
}

export function pageOf(candidates: readonly Candidate[], search: Search): readonly JsonRecord[] {
	const words = Regex.split('/\\s+/u', search.search ?? '');
	return candidates
		.filter(({ name }) => words.every((word) => Regex.test(`/${preg_quote(word, '/')}/iu`, name)))
		.filter(({ raw }) => raw.includes(search.contains ?? ''))
		.slice(search.offset, search.offset + search.limit)
		.map(({ row }) => row);
}

/** The key of a kind that has one object, which belongs to the active theme. */
export function activeThemeKey(selector: Selector, kind: string): string {
	checkSelector(selector, kind, ['key']);
	const theme = get_stylesheet();
	if ((selector.key ?? theme) !== theme) {
		fail('not_found', `Only the ${kind} of the active theme, "${theme}", can be read. Leave out "key".`, 'key');
	}
	return theme;
}
