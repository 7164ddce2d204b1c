import { differences } from '../engine/fields';
import { logActivity } from './activity';
import type { Caller } from './caller';
import { adoptSettings, patched, settings, SETTINGS_OPTION } from './settings';
import type { Settings, SettingsPatch } from './settings';

export function saveSettings(caller: Caller, patch: SettingsPatch): Settings {
	const before = settings();
	const merged = patched(before, patch);
	const hosts = merged.import_hosts.filter((host) => trim(host) !== '').map((host) => hostOf(host));
	const stored = JsonText.encode({
		...merged,
		import_hosts: hosts.filter((host, index) => hosts.indexOf(host) === index),
	});
	const changes = differences(
		JsonText.restore<JsonRecord>(JsonText.encode(before)),
		JsonText.restore<JsonRecord>(stored),
	);
	if (changes.length === 0) {
		return before;
	}
	// WordPress skips a write that a stale cache takes for no change.
	wp_cache_delete(SETTINGS_OPTION, 'options');
	if (!update_option(SETTINGS_OPTION, stored, false)) {
		fail('write_failed', 'WordPress did not store the settings. Try again; if it repeats, see the PHP error log.');
	}
	const detail = changes
		.map((change) => `${change.path.join('.')}: ${JsonText.encode(change.before)} to ${JsonText.encode(change.after)}`)
		.join('; ');
	logActivity(caller, { action: 'save-settings', outcome: 'done', planId: null, detail });
	return adoptSettings(stored);
}

/** People paste whole addresses. */
function hostOf(given: string): string {
	const host = Regex.match(
		'~^(?:https?://)?((?:\\*\\.)?[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?)(?::\\d+)?(?:/.*)?$~D',
		strtolower(trim(given)),
	)?.[1];
	if (host === undefined) {
		fail(
			'invalid_input',
			`"${mb_substr(given, 0, 100, 'UTF-8')}" is not a host name. Give one such as images.example.com or *.example.com.`,
			'import_hosts',
		);
	}
	return host;
}
