import type { Change, Site } from '../engine/operation';
import { termUrl } from './permalink';
import { asTerm } from './states';

export interface TermResult {
	/** 0 when there was nothing under that slug to delete. */
	readonly id: int;
	/** The term's archive. Empty once the term is deleted. */
	readonly url: string;
	readonly slug: string;
}

/** The term is the step's last change. */
export function termResult(changes: readonly Change[], site: Site): TermResult {
	const change = changes.at(-1);
	const id = intval(change?.key ?? '0');
	const term = asTerm(change?.after ?? null);
	return {
		id,
		url: term === null ? '' : termUrl(id, term, site),
		slug: (term ?? asTerm(change?.before ?? null))?.slug ?? '',
	};
}
