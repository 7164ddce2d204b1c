/** What the kinds of the content model share: a change takes effect in the request that makes it. */

import type { Kind, State } from '../engine/operation';
import { forgetGroups } from '../listings/groups';
import { definitionKind, type Definitions } from '../storage/definition-kind';
import { typed } from '../storage/definitions';
import { metaKeyOf } from './definitions';
import { refreshRules } from './rewrites';

/** `use` registers a state in place of the present one, which it returns. */
export function modelKind<T>(
	definitions: Omit<Definitions, 'capability'>,
	use: (key: string, state: T | null) => T | null,
): Omit<Kind, 'name' | 'area'> {
	const stored = definitionKind({ ...definitions, capability: 'manage_options' });
	const register = (key: string, state: State | null): T | null => use(key, state === null ? null : typed<T>(state));
	return {
		...stored,
		write: (change, mark) => {
			// Changes to the items of a type, taxonomy or field are not followed while it does not exist.
			forgetGroups(definitions.shelf.kind, metaKeyOf(change.key));
			stored.write(change, mark);
			register(change.key, change.after);
			// Once, however many steps the request applies.
			add_action('shutdown', refreshRules);
			return change.key;
		},
		assume: (key, state) => {
			const previous = register(key, state);
			return () => {
				use(key, previous);
			};
		},
	};
}
