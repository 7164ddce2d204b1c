/** Templates and template parts of the active theme, whether they come from its files or from the database. */
import { readPost } from '../content/post-rows';
import type { Change, Site, State } from '../engine/operation';
import { selectRow, textOf } from '../storage/sql';
import { blockTags, replaceBlockTags } from './block-tags';
import { themePostId } from './theme-posts';

export type TemplateType = 'template' | 'part';

export type TemplateState = {
	readonly type: TemplateType;
	readonly slug: string;
	readonly title: string;
	readonly description: string;
	/** Null for a whole template. */
	readonly area: string | null;
	readonly content: string;
	/** False while the theme's own file is in use. */
	readonly customized: boolean;
};

export const AREA_TAXONOMY = 'wp_template_part_area';
export const NO_AREA = 'uncategorized';
/** How deep parts within parts are followed. */
const PART_DEPTH = 5;
const TYPES: readonly TemplateType[] = ['template', 'part'];

export function templateKey(type: TemplateType, slug: string): string {
	return `${type}/${slug}`;
}

export function typeOfKey(key: string): TemplateType {
	return key.startsWith('part/') ? 'part' : 'template';
}

export function slugOfKey(key: string): string {
	return explode('/', key, 2)[1] ?? '';
}

export function postTypeOf(type: TemplateType): string {
	return type === 'part' ? 'wp_template_part' : 'wp_template';
}

export function templatePostId(key: string): int | null {
	return themePostId(get_stylesheet(), postTypeOf(typeOfKey(key)), slugOfKey(key));
}

export function readTemplate(key: string): TemplateState | null {
	const post = readPost(templatePostId(key) ?? 0);
	if (post === null) {
		return themeFile(key);
	}
	const type = typeOfKey(key);
	return {
		type,
		slug: slugOfKey(key),
		title: post.row.post_title,
		description: post.row.post_excerpt,
		area: type === 'part' ? areaNamed(post.terms[AREA_TAXONOMY]?.at(-1)) : null,
		content: post.row.post_content,
		customized: true,
	};
}

/** What the theme, or a plugin, gives when nothing overrides it. */
export function themeFile(key: string): TemplateState | null {
	const type = typeOfKey(key);
	const slug = slugOfKey(key);
	const file = get_block_file_template(`${get_stylesheet()}//${slug}`, postTypeOf(type));
	if (file === null || file.type !== postTypeOf(type)) {
		return null;
	}
	return {
		type,
		slug,
		title: file.title ?? slug,
		description: file.description ?? '',
		area: type === 'part' ? (file.area ?? NO_AREA) : null,
		content: expandPatterns(file.content ?? ''),
		customized: false,
	};
}

/** The markup with each pattern's own in place of the reference to it. */
export function expandPatterns(markup: string, open: readonly string[] = []): string {
	return replaceBlockTags(markup, 'pattern', (tag) => {
		const slug = tag.attributes['slug'];
		if (typeof slug !== 'string' || !tag.isVoid || open.includes(slug)) {
			return tag.text;
		}
		const pattern = WP_Block_Patterns_Registry.get_instance().get_registered(slug);
		return pattern === null ? tag.text : expandPatterns(trim(pattern.content ?? ''), [...open, slug]);
	});
}

export function asTemplate(state: State | null): TemplateState | null {
	return state !== null && isTemplate(state) ? state : null;
}

export function templateAt(site: Site, key: string): TemplateState | null {
	return asTemplate(site.read('template', key));
}

/** Every template and part as the step will find it, in the order of their keys. */
export function allTemplates(site: Site): readonly TemplateState[] {
	const keys = new Store<string>();
	for (const type of TYPES) {
		for (const { slug } of Object.values(get_block_templates({}, postTypeOf(type)))) {
			keys.set(templateKey(type, slug), templateKey(type, slug));
		}
	}
	for (const { key } of site.planned('template')) {
		keys.set(key, key);
	}
	return keys
		.values()
		.toSorted((a, b) => strcmp(a, b))
		.flatMap((key) => {
			const template = templateAt(site, key);
			return template === null ? [] : [template];
		});
}

export function templateLabel(template: TemplateState): string {
	return `${template.type === 'part' ? 'template part' : 'template'} "${template.slug}"`;
}

/** The slugs of the template part blocks. */
export function partsIn(markup: string): readonly string[] {
	return blockTags(expandPatterns(markup), 'template-part').flatMap(({ attributes }) => {
		const slug = attributes['slug'];
		return typeof slug === 'string' ? [slug] : [];
	});
}

/** Whether the markup, or a part that it includes, has a post content block. */
export function showsContent(markup: string, site: Site, depth: int = PART_DEPTH): boolean {
	return (
		blockTags(expandPatterns(markup), 'post-content').length > 0 ||
		(depth > 0 &&
			partsIn(markup).some((slug) =>
				showsContent(templateAt(site, templateKey('part', slug))?.content ?? '', site, depth - 1),
			))
	);
}

/** Those of the templates that show this part, in a template part block or as a navigation block's overlay. */
export function includersOf(slug: string, templates: readonly TemplateState[]): readonly TemplateState[] {
	return templates.filter((template) => {
		const markup = expandPatterns(template.content);
		return (
			partsIn(markup).includes(slug) ||
			blockTags(markup, 'navigation').some((tag) => tag.attributes['overlay'] === slug)
		);
	});
}

/** Whether it is a whole template, or a part that one includes. */
export function isShown({ type, slug }: TemplateState, templates: readonly TemplateState[]): boolean {
	return type === 'template' || includersOf(slug, templates).some((includer) => includer.type === 'template');
}

/** The change that gives an existing template this content. The theme's file stays in use while nothing differs. */
export function contentChange(before: TemplateState, content: string): Change {
	const after = content === before.content ? before : { ...before, content, customized: true };
	return { kind: 'template', key: templateKey(before.type, before.slug), before, after };
}

function isTemplate(state: State): state is TemplateState {
	return has(state, 'customized');
}

function areaNamed(termId: int | undefined): string {
	const row = selectRow(`SELECT name FROM ${$wpdb.terms} WHERE term_id = %d`, [termId ?? 0]);
	return row === null ? NO_AREA : textOf(row, 'name');
}
