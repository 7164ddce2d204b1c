import { isMetaMidway } from '../content/meta';
import { authorizeMeta } from '../content/meta-plan';
import { termUrl } from '../content/permalink';

import { forbid, isSideEffect } from '../content/post-rights';
import { asTerm } from '../content/states';
import { readTermState, termHandle, termLabel } from '../content/term-lookup';
import { findTerms, locateTerm } from '../content/term-search';
import { findMarkedTerm, markOfTerm, settleTerm, writeTerm } from '../content/term-write';
import { requireTaxonomy } from '../content/types';
import { usesOfTerm } from '../content/uses';
import type { Change, Hazard, Kind, Site, State } from '../engine/operation';
import { isProvisional } from '../engine/provisional';
import { removalHazard, unsafeMarkup } from '../support/hazards';

function authorize(change: Change): void {
	const before = asTerm(change.before);
	const after = asTerm(change.after);
	const subject = before ?? after;
	if (subject === null || isSideEffect(change)) {
		return;
	}
	const { cap } = requireTaxonomy(subject.taxonomy, '');
	const isStored = before !== null && !isProvisional(change.key) && get_term(intval(change.key)) instanceof WP_Term;
	const action = after === null ? 'delete' : 'edit';
	const isAllowed = isStored
		? current_user_can(`${action}_term`, intval(change.key))
		: current_user_can(after === null ? cap.delete_terms : cap.edit_terms);
	if (!isAllowed) {
		forbid(`${before === null ? 'create' : action} the ${termLabel(subject)}`);
	}
	if (after !== null) {
		authorizeMeta(
			{ object: 'term', subtype: after.taxonomy },
			isStored ? intval(change.key) : null,
			before?.meta ?? {},
			after.meta,
		);
	}
}

function hazards(change: Change, site: Site): readonly Hazard[] {
	const id = intval(change.key);
	const before = asTerm(change.before);
	const after = asTerm(change.after);
	if (before === null) {
		return unsafeMarkup(null, after);
	}
	if (after === null) {
		// A deletion takes the term off its posts first, so it notes its uses beforehand.
		const noted = change.undo === true ? null : change.payload?.['uses'];
		const uses = isList(noted) ? noted.map((use) => strval(use)) : usesOfTerm(id, before.taxonomy, site);
		const isLossy = change.undo !== true && change.payload?.['has_objects'] === true;
		return [
			removalHazard(`Deletes the ${termLabel(before)}`, [
				...uses,
				...(isLossy ? ['it holds plugin data that undo cannot bring back'] : []),
			]),
		];
	}
	const from = termUrl(id, before, site);
	const to = termUrl(id, after, site);
	const isMoved = requireTaxonomy(before.taxonomy, '').public && (before.slug !== after.slug || from !== to);
	const move: Hazard = {
		risk: 'destructive',
		reason: `Moves the archive of the ${termLabel(before)} from ${from} to ${to}.`,
	};
	return [...(isMoved ? [move] : []), ...unsafeMarkup(before, after)];
}

function addressOf(key: string, state: State, site: Site): string {
	const item = asTerm(state);
	return item === null ? '' : termUrl(intval(key), item, site);
}

/** Categories, tags and the terms of custom taxonomies, by ID. */
const term: Kind = {
	name: 'term',
	area: 'content',
	read: (key) => readTermState(intval(key)),
	write: writeTerm,
	authorize,
	hazards,
	label: (key, state) => {
		const item = asTerm(state);
		return item === null ? `term ${key}` : termLabel(item);
	},
	locate: locateTerm,
	find: findTerms,
	identify: (key, state, site) => ({ id: intval(key), url: addressOf(key, state, site) }),
	markOf: (key) => markOfTerm(intval(key)),
	findMarked: (mark, after) => {
		const id = findMarkedTerm(mark, asTerm(after)?.taxonomy ?? '');
		return id === null ? null : `${id}`;
	},
	handle: (state) => termHandle(asTerm(state)?.taxonomy ?? '', asTerm(state)?.slug ?? ''),
	isMidway: (field, _now, change) => isMetaMidway(field, change),
	settle: (key, change) => {
		const item = asTerm(change.after ?? change.before);
		if (item !== null) {
			settleTerm(intval(key), item);
		}
	},
	irreversible: (change) => {
		const loss = change.payload?.['loss'];
		return typeof loss === 'string' ? loss : null;
	},
};
export default term;
