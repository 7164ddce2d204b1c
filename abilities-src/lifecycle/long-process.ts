/**
 * WordPress reads the site once a request, but the adapter's STDIO server is one process for any number of calls.
 * Before each call, it must catch up with what other requests have done.
 */
import { currentCaller, refreshCaller } from '../access/identify';
import { registerModel } from '../model/registry';
import { followPermalinks, PERMALINK_OPTIONS } from '../settings/permalinks';

const loadedCode = new Cell('');
const followedPermalinks = new Cell('');

export function noteStart(): void {
	loadedCode.set(activeCode());
	followedPermalinks.set(valuesOf(PERMALINK_OPTIONS));
}

export function catchUp(): void {
	// First, since it tells what is out of date by what the cache still holds.
	refreshCaller(currentCaller());
	wp_cache_flush_runtime();
	if (activeCode() !== loadedCode.get()) {
		fail(
			'unavailable',
			"The site's theme or plugins have changed since this STDIO server started. Restart it, then repeat the call.",
		);
	}
	wp_clean_theme_json_cache();
	if (valuesOf(PERMALINK_OPTIONS) !== followedPermalinks.get()) {
		followedPermalinks.set(valuesOf(PERMALINK_OPTIONS));
		followPermalinks();
	}
	registerModel();
}

function activeCode(): string {
	const networkWide = is_multisite() ? get_site_option('active_sitewide_plugins') : null;
	return JsonText.encode([valuesOf(['stylesheet', 'active_plugins']), networkWide]);
}

function valuesOf(options: readonly string[]): string {
	return JsonText.encode(options.map((name) => get_option(name)));
}
