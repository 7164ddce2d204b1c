/** Which keys and labels a post type, a taxonomy or a field can have. */

import { nearest } from '../schema/nearest';

/** Names with a meaning in WordPress's requests, in its REST routes, or on a post in the REST API. Query variables are added. */
const RESERVED =
	'action attachment block-directory block-patterns block-renderer block-types blocks categories category comment comment_status comments content custom custom_css customize_changeset customized date date_gmt debug excerpt featured_media font-collections font-families format generated_slug global-styles guid id link link_category media menu-items menu-locations menu_order menus meta modified modified_gmt nav_menu nav_menu_item navigation nonce oembed_cache pages parent password pattern-directory ping_status plugins post post_format post_tag revision settings sidebars slug status statuses sticky tags taxonomies template template-parts templates terms theme themes type types user_request users widget-types widgets';

/** For a key that is not yet ours. Post types and taxonomies share their REST routes, and so their names. */
export function requireFreeKey(key: string): void {
	const types = Object.keys(get_post_types()).map((name) => get_post_type_object(name)?.rest_base);
	if (post_type_exists(key) || taxonomy_exists(key)) {
		const holder = post_type_exists(key) ? 'post type' : 'taxonomy';
		fail('invalid_input', `"${key}" is already the key of a ${holder} on this site. Choose another key.`, 'key');
	}
	if (
		key.startsWith('wp_') ||
		explode(' ', RESERVED).includes(key) ||
		[...$wp.public_query_vars, ...$wp.private_query_vars].includes(key) ||
		types.some((base) => base === key)
	) {
		fail('invalid_input', `"${key}" is reserved by WordPress or a plugin. Choose another key.`, 'key');
	}
}

/** WordPress prints the labels of post types and taxonomies as they are. */
export function plainLabel(label: string, path: string): string {
	if (Regex.test('/[<>]/', label)) {
		fail('invalid_input', 'A label is plain text. Leave out "<" and ">".', path);
	}
	return filledLabel(label, path);
}

export function filledLabel(label: string, path: string): string {
	if (trim(label) === '') {
		fail('invalid_input', 'The label is empty. Give the words that people should see.', path);
	}
	return trim(label);
}

export function labelFromKey(key: string): string {
	return ucfirst(str_replace(['_', '-'], ' ', key));
}

/** Refuses a post type whose items visitors cannot see. */
export function requirePublicType(key: string, path: string): void {
	requireOneOf(key, publicTypes(), 'public post type', 'save_post_type', path);
}

export function publicTypes(): readonly string[] {
	return Object.keys(get_post_types()).filter((name) => name !== 'attachment' && is_post_type_viewable(name));
}

export function requireOneOf(key: string, keys: readonly string[], noun: string, tool: string, path: string): void {
	if (!keys.includes(key)) {
		refuseUnknown(key, keys, noun, tool, path);
	}
}

export function refuseUnknown(key: string, keys: readonly string[], noun: string, tool: string, path: string): never {
	const near = nearest(key, keys);
	const cure = near === null ? `Create it with ${tool} in an earlier step.` : `Did you mean "${near}"?`;
	fail('invalid_input', `There is no ${noun} "${key}". ${cure}`, path);
}
