/**
 * Addresses of posts and terms as a step will find or leave them. WordPress is asked whenever the
 * database already holds everything that the address is made of; otherwise its rules are followed here.
 */
import type { Site } from '../engine/operation';
import { LATER, isProvisional } from '../engine/provisional';
import { idOption, postAt, termAt } from './states';
import type { PostState, TermState } from './states';

/** Stops a loop of parents that is already in the database. */
const MAX_ANCESTORS = 50;

interface Lineage {
	/** The slugs of the ancestors, each followed by a slash. */
	readonly path: string;
	readonly isPlanned: boolean;
}

/**
 * The front page keeps its own address here, which redirects to the home page. A link to it is then
 * the same before and after it becomes the front page, and so in the second run of a plan.
 */
export function postUrl(id: int, post: PostState, site: Site): string {
	const lineage = is_post_type_hierarchical(post.post_type)
		? lineageOf('post', post.parent, site)
		: { path: '', isPlanned: false };
	if (
		lineage.isPlanned ||
		!isStored(id, post) ||
		(post.post_type === 'post' && postStructure().includes('%category%'))
	) {
		return predictPostUrl(id, post, `${lineage.path}${post.slug}`, site);
	}
	const url = isFrontPage(id) ? _get_page_link(id) : get_permalink(id);
	return url === false ? '' : url;
}

export function isFrontPage(id: int): boolean {
	return get_option('show_on_front') === 'page' && idOption('page_on_front') === id;
}

export function termUrl(id: int, term: TermState, site: Site): string {
	const lineage = lineageOf('term', term.parent, site);
	const stored = isProvisional(id) || lineage.isPlanned ? null : storedTerm(id);
	if (stored !== null && stored.slug === term.slug && stored.parent === term.parent) {
		const url = get_term_link(id, term.taxonomy);
		return typeof url === 'string' ? url : '';
	}
	const taxonomy = get_taxonomy(term.taxonomy);
	if (taxonomy === false) {
		return '';
	}
	const structure = $wp_rewrite.get_extra_permastruct(term.taxonomy);
	if (structure !== false && structure !== '') {
		const isNested = typeof taxonomy.rewrite !== 'boolean' && taxonomy.rewrite['hierarchical'] === true;
		const path = `${isNested ? lineage.path : ''}${term.slug}`;
		return home_url(user_trailingslashit(str_replace(`%${term.taxonomy}%`, path, structure), 'category'));
	}
	if (term.taxonomy === 'category') {
		return home_url(`?cat=${id}`);
	}
	const query = taxonomy.query_var === false ? `taxonomy=${term.taxonomy}&term` : taxonomy.query_var;
	return home_url(`?${query}=${term.slug}`);
}

/** Follows the rules without asking WordPress, so that two states of one post can be compared. */
export function expectedPostUrl(id: int, post: PostState, site: Site): string {
	const path = is_post_type_hierarchical(post.post_type) ? lineageOf('post', post.parent, site).path : '';
	return predictPostUrl(id, post, `${path}${post.slug}`, site);
}

function isStored(id: int, post: PostState): boolean {
	const stored = isProvisional(id) ? null : get_post(id);
	return (
		stored !== null &&
		stored.post_name === post.slug &&
		stored.post_status === post.status &&
		stored.post_parent === post.parent &&
		intval(stored.post_author) === post.author &&
		(post.date ?? '').startsWith(str_replace(' ', 'T', stored.post_date))
	);
}

function predictPostUrl(id: int, post: PostState, path: string, site: Site): string {
	const isPretty = post.status === 'private' || is_post_status_viewable(post.status);
	if (post.post_type === 'post') {
		return isPretty && postStructure() !== ''
			? user_trailingslashit(home_url(strtr(postStructure(), postTags(id, post, site))), 'single')
			: home_url(`?p=${id}`);
	}
	if (post.post_type === 'page') {
		const pages = isPretty ? $wp_rewrite.get_page_permastruct() : false;
		return pages === false
			? home_url(`?page_id=${id}`)
			: user_trailingslashit(home_url(str_replace('%pagename%', path, pages)), 'page');
	}
	const structure = isPretty ? $wp_rewrite.get_extra_permastruct(post.post_type) : false;
	if (structure !== false) {
		return home_url(user_trailingslashit(str_replace(`%${post.post_type}%`, path, structure), ''));
	}
	const variable = get_post_type_object(post.post_type)?.query_var ?? false;
	return home_url(isPretty && variable !== false ? `?${variable}=${path}` : `?post_type=${post.post_type}&p=${id}`);
}

function postStructure(): string {
	const structure = get_option('permalink_structure');
	return typeof structure === 'string' ? structure : '';
}

function postTags(id: int, post: PostState, site: Site): Record<string, string> {
	const date = post.date === null || post.date === LATER ? current_time('mysql') : post.date;
	return {
		'%year%': substr(date, 0, 4),
		'%monthnum%': substr(date, 5, 2),
		'%day%': substr(date, 8, 2),
		'%hour%': substr(date, 11, 2),
		'%minute%': substr(date, 14, 2),
		'%second%': substr(date, 17, 2),
		'%postname%': post.slug,
		'%pagename%': post.slug,
		'%post_id%': `${id}`,
		'%author%': postStructure().includes('%author%') ? get_the_author_meta('user_nicename', post.author) : '',
		'%category%': postStructure().includes('%category%') ? categoryPath(post, site) : '',
	};
}

function categoryPath(post: PostState, site: Site): string {
	const category = termAt(site, post.terms['category']?.[0] ?? idOption('default_category'));
	return category === null ? '' : `${lineageOf('term', category.parent, site).path}${category.slug}`;
}

function lineageOf(kind: 'post' | 'term', parent: int, site: Site): Lineage {
	let path = '';
	let isPlanned = false;
	let id = parent;
	for (let depth = 0; id !== 0 && depth < MAX_ANCESTORS; depth = depth + 1) {
		const planned = site.isPlanned(kind, `${id}`);
		const ancestor = planned ? plannedAncestor(kind, id, site) : storedAncestor(kind, id);
		isPlanned = isPlanned || planned;
		path = ancestor === null || ancestor.slug === '' ? path : `${ancestor.slug}/${path}`;
		id = ancestor?.parent ?? 0;
	}
	return { path, isPlanned };
}

interface Ancestor {
	readonly slug: string;
	readonly parent: int;
}

function plannedAncestor(kind: 'post' | 'term', id: int, site: Site): Ancestor | null {
	if (kind === 'term') {
		return termAt(site, id);
	}
	const post = postAt(site, id);
	return post !== null && post.status === 'trash' ? { slug: `${post.slug}__trashed`, parent: post.parent } : post;
}

function storedAncestor(kind: 'post' | 'term', id: int): Ancestor | null {
	if (kind === 'term') {
		return storedTerm(id);
	}
	const post = isProvisional(id) ? null : get_post(id);
	return post === null ? null : { slug: post.post_name, parent: post.post_parent };
}

function storedTerm(id: int): Ancestor | null {
	const term = isProvisional(id) ? null : get_term(id);
	return term instanceof WP_Term ? { slug: term.slug, parent: term.parent } : null;
}
