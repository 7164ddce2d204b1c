import type { Selector } from '../engine/operation';

/** Fails unless the selector names only fields that this kind is chosen by. */
export function requireSelectors(selector: Selector, kind: string, allowed: readonly string[]): void {
	const { id, key, slug, post_type, taxonomy, parent, type, status } = selector;
	const given: JsonRecord = { id, key, slug, post_type, taxonomy, parent, type, status };
	for (const [name, value] of Object.entries(given)) {
		if (value != null && !allowed.includes(name)) {
			fail('invalid_input', `The kind ${kind} is not chosen by "${name}". It takes: ${allowed.join(', ')}.`, name);
		}
	}
}
