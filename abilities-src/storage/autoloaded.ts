/**
 * Definitions that every request needs. All those of one kind are one autoloaded option, which is
 * their only copy: a change is a single SQL write, and a visitor's request pays no query.
 */

export function optionOf(kind: string): string {
	return `site_plans_${kind}_definitions`;
}

/** By key, as this request found them. Unlike `get_option`, it costs no query when there are none. */
export function autoloaded<T>(kind: string): Record<string, T> {
	const stored = wp_load_alloptions()[optionOf(kind)];
	return stored === undefined ? {} : JsonText.restore<Record<string, T>>(stored);
}

/** Makes every web node read the option again. */
export function forgetAutoloaded(kind: string): void {
	wp_cache_delete('alloptions', 'options');
	wp_cache_delete('notoptions', 'options');
	wp_cache_delete(optionOf(kind), 'options');
}
