/** Fields and their values in a site owner's words. Any that is not named here shows under its own name. */
import { dateI18n, getSettings } from '@wordpress/date';
import { __ } from '@wordpress/i18n';
import { inWords } from '../ui/words';

/** The engine names a setting by its option. */
export function targetName(target: string): string {
	const settings = new Map<string, string>([
		['blogname', __('the site title', 'site-plans')],
		['blogdescription', __('the tagline', 'site-plans')],
		['admin_email', __('the administration email address', 'site-plans')],
		['users_can_register', __('whether anyone can register', 'site-plans')],
		['default_role', __('the role of new users', 'site-plans')],
		['blog_public', __('search engine visibility', 'site-plans')],
		['permalink_structure', __('the permalink structure', 'site-plans')],
		['timezone_string', __('the timezone', 'site-plans')],
		['show_on_front', __('what the homepage shows', 'site-plans')],
		['page_on_front', __('the homepage', 'site-plans')],
		['page_for_posts', __('the posts page', 'site-plans')],
	]);
	const option = /^setting (\w+)$/.exec(target)?.[1];
	return option ? (settings.get(option) ?? target.replaceAll('_', ' ')) : target;
}

export function fieldLabel(path: string): string {
	const known = new Map<string, string>([
		['post_type', __('Type', 'site-plans')],
		['slug', __('Name in the address', 'site-plans')],
		['title', __('Title', 'site-plans')],
		['content', __('Content', 'site-plans')],
		['excerpt', __('Excerpt', 'site-plans')],
		['status', __('Status', 'site-plans')],
		['date', __('Date', 'site-plans')],
		['author', __('Author’s ID', 'site-plans')],
		['parent', __('Parent’s ID', 'site-plans')],
		['featured_image', __('Featured image’s ID', 'site-plans')],
		['alt', __('Alternative text', 'site-plans')],
		['css', __('CSS', 'site-plans')],
		['url', __('Address', 'site-plans')],
	]);
	return known.get(path) ?? path.split('.').map(inWords).join(' › ');
}

export function valueText(field: string, value: unknown): string {
	const statuses = new Map<unknown, string>([
		['publish', __('Published', 'site-plans')],
		['draft', __('Draft', 'site-plans')],
		['future', __('Scheduled', 'site-plans')],
		['pending', __('Pending review', 'site-plans')],
		['private', __('Private', 'site-plans')],
		['trash', __('In the trash', 'site-plans')],
	]);
	if (field === 'date' && typeof value === 'string' && /^\d{4}-\d\d-\d\dT[\d:]+[+-][\d:]+$/.test(value)) {
		return dateI18n(getSettings().formats.datetimeAbbreviated, value);
	}
	return (field === 'status' && statuses.get(value)) || outlined(value);
}

/** Lists and records as an indented outline. */
function outlined(value: unknown): string {
	if (typeof value === 'boolean') {
		return value ? __('Yes', 'site-plans') : __('No', 'site-plans');
	}
	if (typeof value !== 'object' || value === null) {
		return String(value ?? '');
	}
	const indented = (text: string) => text.replaceAll('\n', '\n   ');
	if (Array.isArray(value)) {
		return value.map((item) => `•  ${indented(outlined(item))}`).join('\n');
	}
	return Object.entries(value)
		.map(([key, item]) => [key, outlined(item), typeof item === 'object' ? '\n' : ' '])
		.filter(([, text]) => text !== '')
		.map(([key, text, gap]) => `${key}:${indented(gap + text)}`)
		.join('\n');
}
