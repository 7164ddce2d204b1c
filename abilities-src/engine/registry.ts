/** Every operation and kind of this site: ours, and those that other plugins add by filter. */

import { addedKinds, addedOperations } from './extensions';
import type { Kind, Operation } from './operation';

/** Plans written for POM AI name the same tools with these. */
const PREFIXES = ['pom_site_', 'wp_'];

const operations = new Store<Operation>();
const kinds = new Store<Kind>();

/** The operations that a plan can name. Loads none of ours. */
export function operationNames(): readonly string[] {
	return [...Catalog.operationNames(), ...Object.keys(addedOperations())];
}

/** Finds internal operations too. */
export function findOperation(name: string): Operation | null {
	const known = operations.get(name);
	if (known !== undefined) {
		return known;
	}
	const prefix = PREFIXES.find((candidate) => name.startsWith(candidate)) ?? '';
	const found = Catalog.operation(substr(name, strlen(prefix))) ?? addedOperations()[name] ?? null;
	if (found !== null) {
		operations.set(name, found);
	}
	return found;
}

export function kindNames(): readonly string[] {
	return [...Catalog.kindNames(), ...Object.keys(addedKinds())];
}

export function kindNamed(name: string): Kind {
	const known = kinds.get(name);
	if (known !== undefined) {
		return known;
	}
	const found = Catalog.kind(name) ?? addedKinds()[name];
	if (found === undefined) {
		fail(
			'unavailable',
			`This site has no kind "${name}". If a plugin adds it, activate that plugin. The kinds are: ${kindNames().join(', ')}.`,
		);
	}
	kinds.set(name, found);
	return found;
}
