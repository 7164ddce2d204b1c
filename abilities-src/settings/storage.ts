/** Options as rows of text, and as typed values. */
import { readThemeMod } from '../design/theme-mods';
import type { Site, State } from '../engine/operation';
import { selectRow, textOf } from '../storage/sql';
import { ruleOf } from './allowed';
import type { OptionValue } from './allowed';

export function valueIn(state: State | null): OptionValue {
	const value = state?.['value'];
	return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? value : null;
}

/** The option as a step will find it. */
export function optionAt(site: Site, name: string): OptionValue {
	return valueIn(site.read('option', name));
}

export function readOption(name: string): OptionValue {
	const type = ruleOf(name, 'not_found', 'key').type;
	const stored = storedOption(name);
	if (stored === null) {
		return name === 'site_logo' ? themeLogo() : null;
	}
	const text = maybe_unserialize(stored);
	if (typeof text !== 'string') {
		fail(
			'unavailable',
			`The option "${name}" holds structured data, which Site Plans does not edit. Change it in wp-admin.`,
		);
	}
	return typedValue(type ?? 'string', text);
}

/** Text that the type would not give back stays text, so that undo restores it exactly. */
export function typedValue(type: string, text: string): OptionValue {
	if (type === 'boolean' && ['', '0', '1'].includes(text)) {
		return text === '1';
	}
	if ((type === 'integer' || type === 'number') && is_numeric(text)) {
		return Number.isInteger(floatval(text)) ? intval(text) : floatval(text);
	}
	return text;
}

export function storedText(value: string | number | boolean): string {
	return typeof value === 'boolean' ? `${intval(value)}` : `${value}`;
}

/** Stores the value as it is: it was sanitised for the preview, or it is an original that undo puts back. */
export function writeOption(name: string, value: OptionValue): void {
	// WordPress skips a write that its cache takes for no change.
	forgetOption(name);
	const isNoLogo = name === 'site_logo' && value === 0;
	if (isNoLogo) {
		remove_theme_mod('custom_logo');
	}
	if (value === null || isNoLogo) {
		delete_option(name);
		return;
	}
	const text = storedText(value);
	const exact = (): string => text;
	add_filter(`sanitize_option_${name}`, exact, PHP_INT_MAX);
	always(
		() => update_option(name, text),
		() => {
			remove_filter(`sanitize_option_${name}`, exact, PHP_INT_MAX);
		},
	);
}

export function forgetOption(name: string): void {
	for (const key of [name, 'alloptions', 'notoptions']) {
		wp_cache_delete(key, 'options');
	}
}

/** Without the option, WordPress shows the logo that the Customizer kept with the theme. */
function themeLogo(): int {
	const logo = readThemeMod('custom_logo');
	return typeof logo === 'string' || typeof logo === 'number' ? intval(logo) : 0;
}

function storedOption(name: string): string | null {
	const row = selectRow(`SELECT option_value FROM ${$wpdb.options} WHERE option_name = %s`, [name]);
	return row === null ? null : textOf(row, 'option_value');
}
