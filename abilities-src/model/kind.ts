/** What the kinds of the content model share: a change takes effect in the request that makes it. */

import type { Kind, State } from '../engine/operation';
import { forgetGroups } from '../listings/groups';
import { definitionKind, definitionRemoval, type Definitions } from '../storage/definition-kind';
import { typed } from '../storage/definitions';
import { metaKeyOf } from './definitions';
import { refreshRules } from './rewrites';

interface ModelDefinitions extends Omit<Definitions, 'capability'> {
	/** Whether WordPress knows this key, from whomever. */
	readonly isRegistered?: (key: string) => boolean;
}

/** `use` registers a state in place of the present one, which it returns. */
export function modelKind<T>(
	definitions: ModelDefinitions,
	use: (key: string, state: T | null) => T | null,
): Omit<Kind, 'name' | 'area'> {
	const all = { ...definitions, capability: 'manage_options' };
	const stored = definitionKind(all);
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
		removal: (selector, site) => {
			const intent = definitionRemoval(all, selector, site);
			const key = selector.key ?? '';
			if (intent.changes[0]?.before == null && definitions.isRegistered?.(key) === true) {
				fail(
					'forbidden',
					`The ${definitions.noun} "${key}" belongs to WordPress, the theme or another plugin, so no plan can remove it. Leave this step out.`,
					'key',
				);
			}
			return intent;
		},
		assume: (key, state) => {
			const previous = register(key, state);
			return () => {
				use(key, previous);
			};
		},
	};
}
