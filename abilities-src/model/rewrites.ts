/**
 * Keeps the stored rewrite rules in step with the content model. The rules carry a stamp of the model
 * that they were made from, so a crash or a race that leaves them behind is mended by the next request.
 */

import { registeredPostTypes, registeredTaxonomies } from './registry';

const STAMP_RULE = '^site-plans-model$';
const STALE = 'index.php?error=404';

/** WordPress gives a type no rules if it was registered under plain permalinks. */
const beganPlain = new Cell(false);
const lastStamp = new Cell<string | null>(null);

export function notePermalinks(): void {
	beganPlain.set(get_option('permalink_structure') === '');
}

/** WordPress keeps the rules that it made earlier in a request, so a second set, for another model, is marked as stale. */
export function stampRules(rules: unknown): unknown {
	const current = stamp();
	const value = (lastStamp.get() ?? current) === current ? current : STALE;
	lastStamp.set(value);
	return isRecord(rules) && value !== '' ? { ...rules, [STAMP_RULE]: value } : rules;
}

export function refreshRules(): void {
	if (!$wp_rewrite.using_permalinks()) {
		return;
	}
	const rules = get_option('rewrite_rules');
	if (isRecord(rules) && (rules[STAMP_RULE] ?? '') !== stamp()) {
		flush_rewrite_rules(false);
	}
}

/** Leaves no rule behind that points at a type which is gone with the plugin. WordPress rebuilds them. */
export function dropRules(): void {
	const rules = get_option('rewrite_rules');
	if (isRecord(rules) && has(rules, STAMP_RULE)) {
		delete_option('rewrite_rules');
	}
}

function stamp(): string {
	const parts = [
		...Object.entries(registeredPostTypes()).map((entry) =>
			JsonText.encode([entry[0], entry[1].archive, entry[1].hierarchical]),
		),
		...Object.keys(registeredTaxonomies()),
	];
	const model = parts.toSorted((a, b) => strcmp(a, b)).join(' ');
	return model === '' ? '' : `index.php?error=404&model=${hash('xxh128', model)}${beganPlain.get() ? '-plain' : ''}`;
}
