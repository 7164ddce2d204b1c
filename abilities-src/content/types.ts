/** Which post types and taxonomies are content. The rest belong to other tools, or to nobody. */
import { nearest } from '../schema/nearest';

const RIGHT_TOOL: Record<string, string> = {
	attachment: 'Use save_asset, and the kind "asset" to read.',
	wp_template: 'Use save_template, and the kind "template" to read.',
	wp_template_part: 'Use save_template, and the kind "template" to read.',
	wp_global_styles: 'Use save_global_styles, and the kind "global_styles" to read.',
	custom_css: 'Use save_global_css, and the kind "global_css" to read.',
	wp_navigation: 'Use save_menu, and the kind "menu" to read.',
	nav_menu_item: 'Use save_menu, and the kind "menu" to read.',
	nav_menu: 'Use save_menu, and the kind "menu" to read.',
	wp_theme: 'Use save_template.',
	wp_template_part_area: 'Use save_template, with "area".',
	revision: 'Address the item that it is a revision of.',
};

/** False for a type that is not registered, so that an item reads the same before its type is and after. */
export function isInternalType(name: string): boolean {
	const type = get_post_type_object(name);
	if (type === null || name === 'post' || name === 'page') {
		return false;
	}
	return type._builtin || !(type.public || type.show_ui || type.show_in_rest);
}

export function isInternalTaxonomy(name: string): boolean {
	const taxonomy = get_taxonomy(name);
	return taxonomy !== false && !taxonomy.public && (taxonomy._builtin || !taxonomy.show_ui);
}

export function contentTypes(): readonly string[] {
	return Object.keys(get_post_types()).filter((name) => !isInternalType(name));
}

export function contentTaxonomies(): readonly string[] {
	return Object.keys(get_taxonomies()).filter((name) => !isInternalTaxonomy(name));
}

export function requireType(name: string, path: string): WP_Post_Type {
	const type = get_post_type_object(name);
	if (type === null) {
		fail('not_found', `This site has no post type "${name}". ${suggest(name, contentTypes())}`, path);
	}
	if (isInternalType(name)) {
		refuseInternal('post type', name, path);
	}
	return type;
}

export function requireTaxonomy(name: string, path: string): WP_Taxonomy {
	const taxonomy = get_taxonomy(name);
	if (taxonomy === false) {
		fail('not_found', `This site has no taxonomy "${name}". ${suggest(name, contentTaxonomies())}`, path);
	}
	if (isInternalTaxonomy(name)) {
		refuseInternal('taxonomy', name, path);
	}
	return taxonomy;
}

export function suggest(name: string, names: readonly string[]): string {
	const meant = nearest(name, names);
	if (meant !== null) {
		return `Did you mean "${meant}"?`;
	}
	return names.length === 0 ? 'There is none to choose from.' : `Use one of: ${names.join(', ')}.`;
}

function refuseInternal(noun: string, name: string, path: string): never {
	const cure = RIGHT_TOOL[name] ?? 'No tool reads or changes it: use wp-admin.';
	fail('forbidden', `The ${noun} "${name}" is internal, not content. ${cure}`, path);
}
