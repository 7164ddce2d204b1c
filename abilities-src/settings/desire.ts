/** From the value that was asked for to the one that WordPress will store. */
import { postAt, termAt } from '../content/states';
import type { Site } from '../engine/operation';
import { nearest } from '../schema/nearest';
import type { OptionValue } from './allowed';
import { normalPermalink, PERMALINK_OPTIONS } from './permalinks';
import { optionAt, storedText, typedValue } from './storage';

type Given = string | number | boolean;

/** Refuses a value that the site could not use. */
export function desiredValue(name: string, type: string, given: Given, site: Site, path: string): OptionValue {
	const checked = typeof given === 'string' ? checkedText(name, given, site, path) : given;
	if (typeof checked === 'number' && checked !== 0) {
		checkTarget(name, checked, site, path);
	}
	return checked === null ? null : typedValue(type, sanitised(name, storedText(checked), path));
}

function checkedText(name: string, text: string, site: Site, path: string): OptionValue {
	if (PERMALINK_OPTIONS.includes(name)) {
		const now = storedText(optionAt(site, name) ?? '');
		const normal = normalPermalink(name, text, storedText(optionAt(site, 'permalink_structure') ?? ''), path);
		// WordPress reads a base with and without its slashes alike.
		return name !== 'permalink_structure' && trim(normal, '/') === trim(now, '/') ? now : normal;
	}
	switch (name) {
		case 'WPLANG':
			return language(text, site, path);
		case 'timezone_string':
			return text === ''
				? text
				: oneOf(
						text,
						timezone_identifiers_list(DateTimeZone.ALL_WITH_BC),
						'a time zone',
						'Name a city, such as Europe/Paris, or UTC.',
						path,
					);
		case 'default_role': {
			const roles = Object.keys(wp_roles().roles);
			return oneOf(text, roles, 'a role of this site', `The roles are: ${roles.join(', ')}.`, path);
		}
		case 'admin_email':
			if (is_email(trim(text)) === false) {
				fail('invalid_input', 'Is not an email address. Give one such as office@example.com.', path);
			}
			return trim(text);
		default:
			return text;
	}
}

/** English is the empty string, or no option at all where no network sets another default. */
function language(text: string, site: Site, path: string): OptionValue {
	const installed = ['en_US', ...get_available_languages()];
	const cure = `Installed: ${installed.join(', ')}. An administrator can add one under Settings, General.`;
	const locale =
		text === '' ? 'en_US' : oneOf(str_replace('-', '_', text), installed, 'an installed language', cure, path);
	if (locale !== 'en_US') {
		return locale;
	}
	return optionAt(site, 'WPLANG') === null && !is_multisite() && !defined('WPLANG') ? null : '';
}

function oneOf(text: string, choices: readonly string[], what: string, cure: string, path: string): string {
	const wanted = strtolower(trim(text));
	const choice = choices.find((candidate) => strtolower(candidate) === wanted);
	if (choice === undefined) {
		const near = nearest(text, choices);
		fail(
			'invalid_input',
			`"${mb_substr(text, 0, 100, 'UTF-8')}" is not ${what}. ${near === null ? cure : `Did you mean "${near}"? ${cure}`}`,
			path,
		);
	}
	return choice;
}

function checkTarget(name: string, id: number, site: Site, path: string): void {
	if (name === 'site_logo' || name === 'site_icon') {
		const type = site.read('asset', `${id}`)?.['mime_type'];
		if (typeof type !== 'string' || !type.startsWith('image/')) {
			fail(
				'invalid_input',
				`${id} is not an image in the media library. Add one with save_asset and give its id.`,
				path,
			);
		}
	} else if (name === 'default_category' && termAt(site, id)?.taxonomy !== 'category') {
		fail('not_found', `No category has the ID ${id}. Find one, or add it with save_term.`, path);
	} else if (['page_on_front', 'page_for_posts', 'wp_page_for_privacy_policy'].includes(name)) {
		const page = postAt(site, id);
		if (page === null || page.post_type !== 'page') {
			fail('not_found', `No page has the ID ${id}. Find one, or add it with save_content.`, path);
		}
		// WordPress itself starts with a draft for a privacy policy.
		if (page.status === 'trash' || (page.status !== 'publish' && name !== 'wp_page_for_privacy_policy')) {
			fail(
				'invalid_input',
				`The page "${page.title}" has the status "${page.status}", so visitors would not see it. Publish it first.`,
				path,
			);
		}
	}
}

/** WordPress answers a bad value with the old one, and says why only among the settings errors. */
function sanitised(name: string, text: string, path: string): string {
	requireCore('wp-admin/includes/template.php');
	const earlier = get_settings_errors().length;
	const value = sanitize_option(name, text);
	const error = get_settings_errors()
		.slice(earlier)
		.find((entry) => entry.type === 'error');
	if (error !== undefined) {
		fail('invalid_input', `WordPress refuses this value: ${wp_strip_all_tags(error.message)}`, path);
	}
	if (typeof value !== 'string' && typeof value !== 'number' && typeof value !== 'boolean') {
		fail('invalid_input', 'WordPress refuses this value. Give another, or change the setting in wp-admin.', path);
	}
	return storedText(value);
}
