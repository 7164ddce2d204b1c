import { blockTags } from '../design/block-tags';
import { allTemplates, expandPatterns, isShown } from '../design/templates';
import type { Site } from '../engine/operation';

/** A logo shows only where the theme has a place for it, which many have not. */
export function logoWarnings(site: Site): readonly string[] {
	if (!wp_is_block_theme()) {
		return current_theme_supports('custom-logo') ? [] : ['This theme shows no logo.'];
	}
	const templates = allTemplates(site);
	const hasPlace = templates.some(
		(template) => blockTags(expandPatterns(template.content), 'site-logo').length > 0 && isShown(template, templates),
	);
	return hasPlace
		? []
		: ['No template shows the logo yet. Add <!-- wp:site-logo /--> to the header with save_template.'];
}
