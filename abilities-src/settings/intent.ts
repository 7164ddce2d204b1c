/** What `update_settings` and `set_site_pages` share: values in, one change an option out. */
import { postAt } from '../content/states';
import type { Change, Intent, Site } from '../engine/operation';
import { decode } from '../schema/decode';
import { ruleOf } from './allowed';
import type { OptionValue } from './allowed';
import { desiredValue } from './desire';
import { frontPageWarnings } from './front-page';
import { logoWarnings } from './logo';
import { hasUnpreparedTypes } from './permalinks';
import { optionAt, valueIn } from './storage';

/** Each takes effect through another option, which is therefore written first. */
const WRITTEN_LAST = ['show_on_front', 'gmt_offset'];

/** `pathOf` gives the argument that an option came from. */
export function optionsIntent(values: JsonRecord, site: Site, pathOf: (name: string) => string): Intent {
	const front = values['page_on_front'];
	const named =
		typeof front === 'number' && !has(values, 'show_on_front')
			? { ...values, show_on_front: front === 0 ? 'posts' : 'page' }
			: values;
	const names = Object.keys(named);
	let changes: readonly Change[] = [];
	let warnings: readonly string[] = [];
	for (const name of [
		...names.filter((key) => !WRITTEN_LAST.includes(key)),
		...names.filter((key) => WRITTEN_LAST.includes(key)),
	]) {
		const path = pathOf(name);
		const rule = ruleOf(name, 'invalid_input', path);
		const given = decodedValue(rule, named[name], path);
		const value = desiredValue(name, rule.type ?? 'string', given, site, path);
		changes = [...changes, { kind: 'option', key: name, before: site.read('option', name), after: { value } }];
		if (typeof given === 'string' && typeof value === 'string' && plain(value) !== plain(given)) {
			warnings = [...warnings, `WordPress will store ${name} as "${value}".`];
		}
	}

	const planned = changes;
	const after = (name: string): OptionValue =>
		valueIn(planned.find((change) => change.key === name)?.after ?? site.read('option', name));
	if (has(named, 'gmt_offset') && (after('timezone_string') ?? '') !== '') {
		fail(
			'invalid_input',
			'WordPress ignores gmt_offset while the site has a timezone_string. Set timezone_string instead, or set it to "" as well.',
			pathOf('gmt_offset'),
		);
	}
	const structure = has(named, 'permalink_structure') ? after('permalink_structure') : null;
	return {
		changes,
		warnings: [
			...warnings,
			...pageWarnings(named, after, site, pathOf),
			...(has(named, 'site_logo') && after('site_logo') !== 0 ? logoWarnings(site) : []),
		],
		needsFreshRequest:
			structure !== null && structure !== '' && optionAt(site, 'permalink_structure') === '' && hasUnpreparedTypes(),
	};
}

function decodedValue(rule: JsonSchema, value: Json | undefined, path: string): string | number | boolean {
	const decoded = decode<string | number | boolean>(rule, value, '');
	if (!decoded.ok) {
		fail('invalid_input', decoded.problems.map((problem) => problem.message).join(' '), path);
	}
	return decoded.value;
}

/** Escaping, and slashes at either end, change nothing that a visitor sees. */
function plain(text: string): string {
	return trim(wp_specialchars_decode(text, ENT_QUOTES), '/');
}

/** Refuses page assignments that cannot work together, and warns of those that would not show. */
function pageWarnings(
	named: JsonRecord,
	after: (name: string) => OptionValue,
	site: Site,
	pathOf: (name: string) => string,
): readonly string[] {
	const privacy = has(named, 'wp_page_for_privacy_policy')
		? postAt(site, intval(after('wp_page_for_privacy_policy') ?? 0))
		: null;
	const warnings =
		privacy === null || privacy.status === 'publish'
			? []
			: [`Visitors will not see the privacy page "${privacy.title}" until it is published.`];
	if (!has(named, 'show_on_front') && !has(named, 'page_for_posts')) {
		return warnings;
	}
	const front = intval(after('page_on_front') ?? 0);
	const posts = intval(after('page_for_posts') ?? 0);
	if (front !== 0 && front === posts) {
		fail(
			'invalid_input',
			'One page cannot be both the front page and the posts page. Choose two pages, or set one to 0.',
			pathOf(has(named, 'page_for_posts') ? 'page_for_posts' : 'page_on_front'),
		);
	}
	if (after('show_on_front') !== 'page') {
		const isIdle = (has(named, 'page_on_front') && front !== 0) || (has(named, 'page_for_posts') && posts !== 0);
		return isIdle
			? [...warnings, 'The front page and the posts page take effect only while show_on_front is "page".']
			: warnings;
	}
	if (!has(named, 'show_on_front')) {
		return warnings;
	}
	const page = front === 0 ? null : postAt(site, front);
	if (page === null || page.status !== 'publish') {
		fail(
			'invalid_input',
			'show_on_front "page" needs a published front page. Give page_on_front too.',
			pathOf('show_on_front'),
		);
	}
	return [...warnings, ...frontPageWarnings(page, site)];
}
