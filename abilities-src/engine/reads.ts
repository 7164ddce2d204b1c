/** Choosing the kind that `find` and `read` look at. */
import { nearest } from '../schema/nearest';
import type { Kind, Selector } from './operation';
import { kindNamed, kindNames } from './registry';

/** Other words that clients use for a kind. */
const SYNONYMS: Record<string, string> = {
	content: 'post',
	page: 'post',
	media: 'asset',
	attachment: 'asset',
	setting: 'option',
	settings: 'option',
};

/** What the word for a kind says besides. */
export function impliedBy(name: string): Selector {
	return name === 'page' ? { post_type: 'page' } : {};
}

export function chosenKind(name: string): Kind {
	const names = kindNames();
	const meant = names.includes(name) ? name : (SYNONYMS[name] ?? name);
	if (!names.includes(meant)) {
		const close = nearest(name, names);
		fail(
			'invalid_input',
			`There is no kind "${name}". ${close === null ? '' : `Did you mean "${close}"? `}The kinds are: ${names.join(', ')}.`,
		);
	}
	return kindNamed(meant);
}
