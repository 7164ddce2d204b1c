/** The active theme's settings, past the cache. */
import { selectRow, textOf } from '../storage/sql';

export function readThemeMod(name: string): unknown {
	const row = selectRow(`SELECT option_value FROM ${$wpdb.options} WHERE option_name = %s`, [optionName()]);
	const mods = row === null ? null : maybe_unserialize(textOf(row, 'option_value'));
	return isRecord(mods) ? mods[name] : null;
}

/** All the settings are one option, so writing over a stale copy would undo changes to the others. */
export function writeThemeMod(name: string, value: unknown): void {
	forgetThemeMods();
	set_theme_mod(name, value);
}

export function forgetThemeMods(): void {
	for (const key of ['alloptions', 'notoptions', optionName()]) {
		wp_cache_delete(key, 'options');
	}
}

function optionName(): string {
	return `theme_mods_${get_stylesheet()}`;
}
