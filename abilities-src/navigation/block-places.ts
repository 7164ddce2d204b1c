/** Where a block theme shows a menu: navigation blocks whose `ref` is the menu's ID. */
import { blockTags } from '../design/block-tags';
import type { BlockTag } from '../design/block-tags';
import {
	allTemplates,
	contentChange,
	expandPatterns,
	includersOf,
	isShown,
	templateAt,
	templateKey,
	templateLabel,
} from '../design/templates';
import type { TemplateState } from '../design/templates';
import type { Change, Site } from '../engine/operation';
import { isProvisional } from '../engine/provisional';
import { firstUse } from '../support/usage';
import type { Placement } from './backend';

const CLOSER = '~^.*?<!--\\s+/wp:(?:core/)?navigation\\s+-->~s';

/** Points the part's navigation block at the menu, and with it the one in the overlay that opens on a small screen. */
export function placeInPart(id: int, slug: string, site: Site): Placement {
	const templates = allTemplates(site);
	const part = templateAt(site, templateKey('part', slug));
	if (part === null) {
		const parts = templates.filter(({ type }) => type === 'part').map((each) => each.slug);
		fail(
			'not_found',
			`On a block theme a location is a template part, and there is no "${slug}". Give one of: ${parts.join(', ')}.`,
			'location',
		);
	}
	const tags = navigationsIn(part.content);
	const overlaySlug = chosenTag(tags, id)?.attributes['overlay'];
	const overlay =
		typeof overlaySlug === 'string' && overlaySlug !== slug ? templateAt(site, templateKey('part', overlaySlug)) : null;
	const hasOverlay = overlay !== null && navigationsIn(overlay.content).length > 0;
	const changes = [pointed(part, id), ...(overlay !== null && hasOverlay ? [pointed(overlay, id)] : [])];
	const label = templateLabel(part);
	return {
		changes,
		warnings: [
			...(tags.length === 0 ? [`The ${label} has no navigation block, so one is added to it.`] : []),
			...(tags.length > 1 && !names(part.content, id)
				? [
						`The ${label} has ${tags.length} navigation blocks, and the first gets this menu. Change the others with save_template.`,
					]
				: []),
			...(includersOf(slug, templates).length === 0
				? [`No template includes the ${label}, so the menu is shown nowhere yet.`]
				: []),
			...(names(part.content, id) ? [] : placeholderWarnings(part, templates)),
		],
	};
}

/** Themes fill their footers with links that lead nowhere, and a new site keeps them unless it is told. */
function placeholderWarnings(chosen: TemplateState, templates: readonly TemplateState[]): readonly string[] {
	return templates
		.filter((each) => each.area === 'footer' && !each.customized && each.slug !== chosen.slug)
		.filter((each) => expandPatterns(each.content).includes('"url":"#"') && isShown(each, templates))
		.map((each) => `The theme's ${templateLabel(each)} has placeholder links. Replace it with save_template.`);
}

export function placesNaming(id: int, site: Site): readonly string[] {
	const templates = allTemplates(site)
		.filter((template) => names(template.content, id))
		.map((template) => `the ${templateLabel(template)}`);
	// Looking through all content reads the whole table.
	if (templates.length > 0 || isProvisional(id)) {
		return templates;
	}
	const other = firstUse(site, [`"ref":${id}`], `~wp:navigation \\{[^>]*"ref":${id}\\b~`);
	return other === null ? [] : [other];
}

/** The templates with a navigation block that has neither a menu nor links of its own. */
export function placesWithoutMenu(site: Site): readonly string[] {
	const templates = allTemplates(site);
	return templates
		.filter(({ content }) => navigationsIn(content).some((tag) => tag.isVoid && tag.attributes['ref'] == null))
		.filter((template) => isShown(template, templates))
		.map((template) => `the ${templateLabel(template)}`);
}

function navigationsIn(markup: string): readonly BlockTag[] {
	return blockTags(expandPatterns(markup), 'navigation');
}

function names(markup: string, id: int): boolean {
	return navigationsIn(markup).some((tag) => tag.attributes['ref'] === id);
}

function chosenTag(tags: readonly BlockTag[], id: int): BlockTag | undefined {
	return tags.find((tag) => tag.attributes['ref'] === id) ?? tags[0];
}

function pointed(part: TemplateState, id: int): Change {
	const content = names(part.content, id) ? part.content : withMenu(part, id);
	return { ...contentChange(part, content), payload: { side_effect: true } };
}

function withMenu(part: TemplateState, id: int): string {
	const markup = expandPatterns(part.content);
	const tag = blockTags(markup, 'navigation')[0];
	if (tag === undefined) {
		return part.area === 'header'
			? `${part.content}\n\n${newBlock({ ref: id })}`
			: `${newBlock({ ref: id, overlayMenu: 'never' })}\n\n${part.content}`;
	}
	const sides = explode(tag.text, markup, 2);
	const rest = sides[1] ?? '';
	// The menu takes the place of any links inside the block.
	const after = tag.isVoid ? rest : Regex.replace(CLOSER, rest, () => '');
	return `${sides[0] ?? ''}${navigationBlock({ ref: id, ...omit(tag.attributes, ['ref', 'navigationMenuId']) })}${after}`;
}

function newBlock(attributes: JsonRecord): string {
	return `<!-- wp:group {"layout":{"type":"constrained"}} -->\n<div class="wp-block-group">${navigationBlock(attributes)}</div>\n<!-- /wp:group -->`;
}

function navigationBlock(attributes: JsonRecord): string {
	return get_comment_delimited_block_content('core/navigation', attributes, '');
}
