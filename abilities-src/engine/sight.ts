/** A journal holds and points at the site's data, and gives no right to it. */
import type { Caller } from '../access/caller';
import type { Change, State } from './operation';
import { kindNamed } from './registry';
import { liveSite } from './site';

/** Whether the caller may be shown that state of a change's target. A closed write gate hides nothing. */
export function maySee(change: Change, state: State | null, caller: Caller): boolean {
	const kind = kindNamed(change.kind);
	const isSideEffect = change.payload?.['side_effect'] === true;
	if (!isSideEffect && !caller.scopes.includes('read') && !caller.scopes.includes(kind.area)) {
		return false;
	}
	const kept = { ...change, before: state, after: change.after === null ? null : state };
	const tried = state === null ? null : attempt(() => kind.authorize(kept, liveSite(0)));
	return tried === null || tried.ok || tried.code !== 'forbidden';
}
