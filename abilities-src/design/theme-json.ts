/** The user's layer of theme.json: how it merges, and what WordPress makes of it. */
import { same, valueAt } from '../engine/fields';

/** The settings that hold presets. WordPress files each list under where it came from: `theme` or `custom`. */
const PRESETS: readonly string[] = [
	'aspectRatios',
	'dimensionSizes',
	'duotone',
	'fontFamilies',
	'fontSizes',
	'gradients',
	'palette',
	'presets',
	'radiusSizes',
	'spacingSizes',
];

const ORIGINS: readonly string[] = ['custom', 'theme', 'default'];

export const USER_FLAG = 'isGlobalStylesUserThemeJSON';
export const SCHEMA_VERSION = 3;

/** A value that is not an object, and where it is. A list is one value. */
export interface Leaf {
	readonly path: readonly string[];
	readonly value: Json;
}

/** Objects merge, lists replace, and null removes. */
export function merge(current: JsonRecord, patch: JsonRecord, path: readonly string[]): JsonRecord {
	let merged = current;
	for (const [key, given] of Object.entries(patch)) {
		const here = [...path, key];
		const old = byOrigin(current[key], here);
		const value = byOrigin(given, here);
		// PHP cannot tell an empty object from an empty list: it is whichever was there.
		const isObject = isRecord(value) && !(isList(value) && isList(old));
		const next = isObject && isRecord(value) ? merge(isRecord(old) ? old : {}, value, here) : value;
		if (next == null || (isObject && same(next, {}))) {
			merged = omit(merged, [key]);
		} else if (!same(next, old)) {
			merged = { ...merged, [key]: next };
		}
	}
	return merged;
}

export function leavesOf(record: JsonRecord, path: readonly string[] = []): readonly Leaf[] {
	return Object.entries(record).flatMap(([key, value]): readonly Leaf[] =>
		isRecord(value) ? leavesOf(value, [...path, key]) : [{ path: [...path, key], value: value ?? null }],
	);
}

/** The leaves of `after` that are new or different. */
export function changedLeaves(before: JsonRecord, after: JsonRecord): readonly Leaf[] {
	return leavesOf(after).filter((leaf) => !same(valueAt(before, leaf.path), leaf.value));
}

/** As the Site Editor stores it: with nothing in it that kses would take for markup. */
export function encodeThemeJson(document: JsonRecord): string {
	return strtr(JsonText.encode(document), { '<': '\\u003C', '>': '\\u003E', '&': '\\u0026' });
}

/** Those of the leaves that WordPress does not know, and so ignores. */
export function ignoredLeaves(config: JsonRecord, leaves: readonly Leaf[]): readonly Leaf[] {
	const understood = new WP_Theme_JSON(versioned(config), 'custom').get_raw_data();
	// These two are replaced by what they stand for.
	return leaves.filter(
		({ path }) =>
			valueAt(understood, path) === null && !path.includes('appearanceTools') && !path.includes('variations'),
	);
}

/** Those of the leaves that WordPress strips when a user without `unfiltered_html` saves them. */
export function insecureLeaves(config: JsonRecord, leaves: readonly Leaf[]): readonly Leaf[] {
	const secure = WP_Theme_JSON.remove_insecure_properties(versioned(config), 'custom');
	const understood = new WP_Theme_JSON(versioned(config), 'custom').get_raw_data();
	return leaves.filter(({ path }) => {
		const kept = valueAt(secure, path);
		const whole = valueAt(understood, path);
		return isList(whole) && isList(kept) ? kept.length < whole.length : kept === null && !same(whole, []);
	});
}

/** The first leaf that stands where presets do and is not a list of them. WordPress would pass over it without a word. */
export function malformedPresets(leaves: readonly Leaf[]): Leaf | undefined {
	return leaves.find(({ path, value }) => {
		const end = path.findIndex((_key, index) => holdsPresets(path.slice(0, index + 1)));
		const isWellFormed =
			ORIGINS.includes(path.slice(end + 1).join('.')) &&
			isList(value) &&
			value.every((preset) => isRecord(preset) && preset['slug'] != null);
		return end >= 0 && !isWellFormed;
	});
}

function holdsPresets(path: readonly string[]): boolean {
	return path[0] === 'settings' && !path.includes('custom') && PRESETS.includes(path.at(-1) ?? '');
}

function versioned(config: JsonRecord): JsonRecord {
	return { ...config, version: SCHEMA_VERSION };
}

/** A bare list of presets is the user's own, as the Site Editor stores them. */
function byOrigin(value: Json | undefined, path: readonly string[]): Json | undefined {
	return holdsPresets(path) && isList(value) ? { custom: value } : value;
}
