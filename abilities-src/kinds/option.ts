import type { Change, Hazard, Kind } from '../engine/operation';
import { allowedOptions, ruleOf } from '../settings/allowed';
import { dropRewriteRules, followPermalinks, PERMALINK_OPTIONS, publishPermalinks } from '../settings/permalinks';
import { forgetOption, readOption, storedText, valueIn, writeOption } from '../settings/storage';
import { unsafeMarkup } from '../support/hazards';
import { requireSelectors } from '../support/selectors';

/** On multisite, only the network decides these. */
const NETWORK_OPTIONS = ['users_can_register', 'default_role'];

/** One allow-listed row of the options table. Its key is the option's name, and its state `{ value }`. */
const option: Kind = {
	name: 'option',
	area: 'settings',

	read: (key) => ({ value: readOption(key) }),

	write: (change) => {
		writeOption(change.key, valueIn(change.after));
		// The old address hears of the change. WordPress sees to that itself only once wp-admin's hooks are loaded.
		if (
			change.key === 'admin_email' &&
			has_filter('update_option_admin_email', 'wp_site_admin_email_change_notification') === false
		) {
			wp_site_admin_email_change_notification(
				storedText(valueIn(change.before) ?? ''),
				storedText(valueIn(change.after) ?? ''),
				change.key,
			);
		}
		followUp(change);
		return change.key;
	},

	settle: (key, change) => {
		forgetOption(key);
		followUp(change);
		if (key === 'blog_public' && is_multisite()) {
			update_blog_status(get_current_blog_id(), 'public', storedText(readOption(key) ?? true));
		}
	},

	authorize: (change) => {
		// Whoever may trash the front page may reset these with it, as in WordPress.
		if (change.payload?.['side_effect'] === true) {
			return;
		}
		requireCapability(
			change.key === 'wp_page_for_privacy_policy' && valueIn(change.before) !== valueIn(change.after)
				? 'manage_privacy_options'
				: 'manage_options',
		);
		if (is_multisite() && NETWORK_OPTIONS.includes(change.key)) {
			fail(
				'forbidden',
				`On multisite, ${change.key} is for the network to decide. Leave it out, and ask a network administrator.`,
			);
		}
	},

	hazards: (change) =>
		valueIn(change.before) === valueIn(change.after)
			? []
			: [...hazardsOf(change), ...unsafeMarkup(change.before, change.after)],

	label: (key) => `setting ${key}`,

	locate: (selector) => {
		requireCapability('manage_options');
		requireSelectors(selector, 'option', ['key']);
		if (selector.key === undefined) {
			fail('invalid_input', 'A setting is chosen by `key`: its option name, such as blogname.', 'key');
		}
		ruleOf(selector.key, 'not_found', 'key');
		return selector.key;
	},

	find: (search) => {
		requireCapability('manage_options');
		requireSelectors(search, 'option', ['key']);
		return Object.entries(allowedOptions())
			.filter(
				([key, rule]) =>
					(search.key ?? key) === key && stripos(`${key} ${rule.description ?? ''}`, search.search ?? '') !== false,
			)
			.map(([key, rule]) => ({ key, value: readOption(key), description: rule.description ?? '' }))
			.filter((row) => storedText(row.value ?? '').includes(search.contains ?? ''))
			.slice(search.offset, search.offset + search.limit);
	},

	identify: (key) => ({ key }),

	assume: (key, state) => {
		const value = valueIn(state);
		const assumed = (stored: unknown): unknown => (value === null ? stored : storedText(value));
		const follow = (): void => {
			if (PERMALINK_OPTIONS.includes(key)) {
				followPermalinks();
			}
		};
		add_filter(`pre_option_${key}`, assumed, key === 'gmt_offset' ? 1 : PHP_INT_MAX);
		follow();
		return () => {
			remove_filter(`pre_option_${key}`, assumed, key === 'gmt_offset' ? 1 : PHP_INT_MAX);
			follow();
		};
	},

	review: (key) => {
		const point = REVIEW_POINTS[key];
		return point === undefined ? [] : [{ url: home_url('/'), points: [point] }];
	},
};

const REVIEW_POINTS: Record<string, string> = {
	blogname: 'The site title is right in the header and in the browser tab.',
	site_logo: 'The logo shows in the header, on a small screen too.',
	site_icon: 'The icon shows in the browser tab.',
	show_on_front: 'The home page shows what was assigned to it.',
	page_on_front: 'The home page shows what was assigned to it.',
	page_for_posts: 'The posts page lists the latest posts.',
	permalink_structure: 'Links to posts, pages and categories open.',
};

export default option;

function requireCapability(capability: string): void {
	if (!current_user_can(capability)) {
		fail('forbidden', `This setting needs the ${capability} capability. Connect as a user who has it.`);
	}
}

function followUp(change: Change): void {
	if (PERMALINK_OPTIONS.includes(change.key)) {
		publishPermalinks();
	} else if (change.key === 'page_on_front') {
		// The front page's comment pages have a rule of their own.
		dropRewriteRules();
	}
}

function hazardsOf(change: Change): readonly Hazard[] {
	const value = valueIn(change.after);
	const text = storedText(value ?? '');
	switch (change.key) {
		case 'admin_email':
			return [
				{ risk: 'critical', reason: `Sends the site's administration email, with its recovery links, to ${text}.` },
			];
		case 'users_can_register':
			return [
				{
					risk: 'critical',
					reason: value === true ? 'Lets anyone register an account.' : 'Stops visitors from registering.',
				},
			];
		case 'default_role':
			return [{ risk: 'critical', reason: `Gives every new user the role "${text}".` }];
		case 'blog_public':
			return [
				{
					risk: 'destructive',
					reason: value === true ? 'Lets search engines index the site.' : 'Asks search engines to drop the site.',
				},
			];
		case 'permalink_structure':
			return [
				{
					risk: 'destructive',
					reason:
						text === ''
							? 'Changes to plain permalinks. Existing links may break, and MCP clients must then use the ?rest_route= address.'
							: `Changes the addresses of posts to ${text}. Existing links may break.`,
				},
			];
		case 'category_base':
		case 'tag_base':
			return [
				{
					risk: 'destructive',
					reason: `Changes the address of every ${change.key === 'tag_base' ? 'tag' : 'category'}. Existing links may break.`,
				},
			];
		default: {
			const risk = allowedOptions()[change.key]?.risk;
			return risk === undefined || risk === 'routine'
				? []
				: [
						{
							risk: risk === 'destructive' ? risk : 'critical',
							reason: `Changes the setting ${change.key} to "${text}".`,
						},
					];
		}
	}
}
