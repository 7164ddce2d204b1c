/** Refuses a URL path that would hide something else, or be hidden by it. */

import { asPost, postAt } from '../content/states';
import type { Site } from '../engine/operation';
import { intOf, selectRows } from '../storage/sql';
import { countPosts } from './usage';

const CORE_FOLDERS = ['wp-admin', 'wp-content', 'wp-includes', 'wp-json'];
const CORE_PATHS = ['author', 'comments', 'embed', 'feed', 'page', 'search', ...CORE_FOLDERS];

/** A path that something answers at, or with `isBase` beneath. */
interface Claim {
	readonly path: string;
	readonly isBase: boolean;
	readonly holder: string;
}

/** For the path beneath which a new post type's items or a new taxonomy's terms will be. */
export function requireFreeBase(key: string, site: Site): void {
	const clash = claims(key).find((claim) => isBeneath(claim.path, key) || (claim.isBase && claim.path === key));
	const hidesPages = postsAt('page', key, 0, site).some(
		(id) => countPosts(site, "p.post_type = 'page' AND p.post_parent = %d", [id], (post) => post.parent === id) > 0,
	);
	if (clash !== undefined || hidesPages) {
		const holder = clash?.holder ?? `the pages under /${key}/`;
		fail('invalid_input', `Addresses under /${key}/ are taken by ${holder}. Choose another key.`, 'key');
	}
}

export function requireFreeArchive(key: string, path: string, site: Site): void {
	const holder =
		claims(key).find((claim) => claim.path === path || covers(claim, path))?.holder ?? contentAt(key, path, site);
	if (holder !== null) {
		fail('invalid_input', `The path /${path}/ is taken by ${holder}. Give the archive another path.`, 'archive');
	}
}

/** What answers at this path in place of a page or post. */
export function pathHolder(path: string): string | null {
	const candidates = path.includes('/') ? claims('') : archives('');
	return CORE_FOLDERS.includes(path) ? 'WordPress' : (candidates.find((claim) => covers(claim, path))?.holder ?? null);
}

/** Whether a post's address is its slug alone, as a page's is. */
export function postsAreBare(): boolean {
	const structure = get_option('permalink_structure');
	return typeof structure === 'string' && trim(structure, '/') === '%postname%';
}

/** The address of an archive, which need not be registered yet. */
export function archiveUrl(key: string, path: string): string {
	return $wp_rewrite.using_permalinks()
		? home_url(user_trailingslashit(`${$wp_rewrite.root}${path}`, 'post_type_archive'))
		: home_url(`?post_type=${key}`);
}

function covers(claim: Claim, path: string): boolean {
	return claim.isBase ? isBeneath(path, claim.path) : claim.path === path;
}

function isBeneath(path: string, base: string): boolean {
	return path.startsWith(`${base}/`);
}

/** Those of everything but the post type or taxonomy with this key. */
function claims(except: string): readonly Claim[] {
	let found: readonly Claim[] = CORE_PATHS.map((path) => ({ path, isBase: true, holder: 'WordPress' }));
	const front = trim($wp_rewrite.front, '/');
	if (front !== '') {
		found = [...found, { path: front, isBase: true, holder: "the site's posts" }];
	}
	for (const name of Object.keys(omit(get_post_types(), [except]))) {
		const base = baseOf(get_post_type_object(name)?.rewrite ?? false);
		if (base !== null) {
			found = [...found, { path: base, isBase: true, holder: `the post type "${name}"` }];
		}
	}
	found = [...found, ...archives(except)];
	for (const name of Object.keys(omit(get_taxonomies(), [except]))) {
		const taxonomy = get_taxonomy(name);
		const base = taxonomy === false ? null : baseOf(taxonomy.rewrite);
		if (base !== null) {
			found = [...found, { path: base, isBase: true, holder: `the taxonomy "${name}"` }];
		}
	}
	return found;
}

function archives(except: string): readonly Claim[] {
	let found: readonly Claim[] = [];
	for (const [name, type] of Object.entries($wp_post_types)) {
		const archive = type.has_archive;
		const base = archive === false || name === except ? null : baseOf(type.rewrite);
		if (base !== null) {
			const path = typeof archive === 'string' ? archive : base;
			found = [...found, { path, isBase: false, holder: `the archive of "${name}"` }];
		}
	}
	return found;
}

function baseOf(rewrite: Record<string, unknown> | boolean): string | null {
	const slug = typeof rewrite === 'boolean' ? null : rewrite['slug'];
	return typeof slug === 'string' ? trim(slug, '/') : null;
}

/** The page, post or item of this very type whose address is the path. */
function contentAt(key: string, path: string, site: Site): string | null {
	const ids = [
		...descend('page', path, site),
		...(postsAreBare() ? descend('post', path, site) : []),
		...(isBeneath(path, key) ? descend(key, substr(path, strlen(key) + 1), site) : []),
	];
	const post = postAt(site, ids[0] ?? 0);
	return post === null ? null : `the ${post.post_type} "${post.title}"`;
}

function descend(postType: string, path: string, site: Site): readonly int[] {
	return explode('/', path).reduce<readonly int[]>(
		(parents, slug) => parents.flatMap((parent) => postsAt(postType, slug, parent, site)),
		[0],
	);
}

function postsAt(postType: string, slug: string, parent: int, site: Site): readonly int[] {
	const stored = selectRows(
		`SELECT ID FROM ${$wpdb.posts} WHERE post_name = %s AND post_type = %s AND post_parent = %d`,
		[slug, postType, parent],
	)
		.map((row) => intOf(row, 'ID'))
		.filter((id) => !site.isPlanned('post', `${id}`));
	const planned = site.planned('post').filter((item) => {
		const post = asPost(item.state);
		return (
			post !== null &&
			post.post_type === postType &&
			post.slug === slug &&
			post.parent === parent &&
			post.status !== 'trash'
		);
	});
	return [...stored, ...planned.map((item) => intval(item.key))];
}
