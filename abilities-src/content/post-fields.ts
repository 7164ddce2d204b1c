/** The arguments of `save_content` that point at other things, each checked against the site. */
import type { Site } from '../engine/operation';
import { requirePost } from './post-lookup';
import { idOption, postAt } from './states';
import type { PostState } from './states';
import { defaultTermOption, resolveTerm } from './term-lookup';
import { isInternalTaxonomy, requireTaxonomy, suggest } from './types';

export interface PlannedTerms {
	readonly terms: Record<string, readonly int[]>;
	readonly warnings: readonly string[];
}

const MAX_ANCESTORS = 50;

export function checkedParent(parent: int, id: int, type: string, site: Site): int {
	if (parent === 0) {
		return 0;
	}
	if (!is_post_type_hierarchical(type)) {
		fail('invalid_input', `Items of the type "${type}" have no parent. Leave it out.`, 'parent');
	}
	const above = requirePost(parent, 'parent', site);
	if (above.post_type !== type || above.status === 'trash') {
		fail('invalid_input', `Item ${parent} is not a ${type}, or is in the trash. Choose another parent.`, 'parent');
	}
	let ancestor = above.parent;
	for (let depth = 0; ancestor !== 0 && ancestor !== id && depth < MAX_ANCESTORS; depth = depth + 1) {
		ancestor = postAt(site, ancestor)?.parent ?? 0;
	}
	if (parent === id || ancestor === id) {
		fail(
			'invalid_input',
			'An item cannot be placed under itself or under one of its children. Choose another parent.',
			'parent',
		);
	}
	return parent;
}

export function checkedAuthor(author: int): int {
	if (
		get_userdata(author) === false ||
		(is_multisite() && author !== get_current_user_id() && !is_user_member_of_blog(author))
	) {
		fail('not_found', `This site has no user with the ID ${author}. Choose another author.`, 'author');
	}
	return author;
}

export function checkedTemplate(template: string, type: string, site: Site): string {
	if (template === '' || template === 'default') {
		return '';
	}
	requireCore('wp-admin/includes/theme.php');
	const offered = Object.values(get_page_templates(null, type));
	const key = `template/${template}`;
	const isPlanned = site.isPlanned('template', key);
	const exists =
		isPlanned || !offered.includes(template) ? wp_is_block_theme() && site.read('template', key) !== null : true;
	if (!exists) {
		fail(
			'not_found',
			`The theme has no template "${template}" for a ${type}. ${suggest(template, ['default', ...offered])}`,
			'template',
		);
	}
	return template;
}

export function checkedImage(id: int, site: Site): int {
	const type = id === 0 ? 'image/' : site.read('asset', `${id}`)?.['mime_type'];
	if (typeof type !== 'string' || !type.startsWith('image/')) {
		fail(
			'not_found',
			`The media library has no image with the ID ${id}. Use the "id" of a save_asset step, or 0 for none.`,
			'featured_image',
		);
	}
	return id;
}

/** Replaces the set of each taxonomy that is named. One left empty gets its default term, as in WordPress. */
export function planTerms(post: PostState, given: Record<string, readonly (int | string)[]>, site: Site): PlannedTerms {
	let terms = post.terms;
	let warnings: readonly string[] = [];
	for (const [taxonomy, items] of Object.entries(given)) {
		const path = `terms.${taxonomy}`;
		const current = post.terms[taxonomy] ?? [];
		if (items.length === current.length && current.every((id) => items.includes(id))) {
			continue;
		}
		requireTaxonomy(taxonomy, path);
		const usable = get_object_taxonomies(post.post_type).filter((name) => !isInternalTaxonomy(name));
		if (!usable.includes(taxonomy)) {
			fail(
				'invalid_input',
				`A ${post.post_type} does not take the taxonomy "${taxonomy}". ${suggest(taxonomy, usable)}`,
				path,
			);
		}
		const named = items.map((item, index) => resolveTerm(taxonomy, item, `${path}[${index}]`, site));
		const ids = named.length > 0 ? named : defaultTerm(post.post_type, taxonomy);
		if (named.length < ids.length) {
			warnings = [...warnings, `A ${post.post_type} cannot be without a ${taxonomy}, so it has the default one.`];
		}
		terms = ids.length === 0 ? omit(terms, [taxonomy]) : { ...terms, [taxonomy]: sortedIds(ids) };
	}
	return { terms, warnings };
}

function sortedIds(ids: readonly int[]): readonly int[] {
	return ids.filter((id, index) => ids.indexOf(id) === index).toSorted((a, b) => a - b);
}

export function defaultTerms(type: string): Record<string, readonly int[]> {
	const entries = get_object_taxonomies(type)
		.filter((taxonomy) => !isInternalTaxonomy(taxonomy))
		.map((taxonomy): readonly [string, readonly int[]] => [taxonomy, defaultTerm(type, taxonomy)]);
	return Object.fromEntries(entries.filter(([, ids]) => ids.length > 0));
}

export function defaultTerm(type: string, name: string): readonly int[] {
	const taxonomy = get_taxonomy(name);
	const hasDefault = name === 'category' ? type === 'post' : taxonomy !== false && taxonomy.default_term != null;
	const id = hasDefault ? idOption(defaultTermOption(name)) : 0;
	return id === 0 ? [] : [id];
}
