/** Finding posts by ID and by slug, as a step will find them. */
import type { Site } from '../engine/operation';
import { isProvisional } from '../engine/provisional';
import { postUrl } from './permalink';
import { postLabel } from './post-state';
import { asHolder, storedHolders } from './slug-holders';
import type { Holder } from './slug-holders';
import { cleanSlug, numberedSlug } from './slugs';
import { asPost, postAt } from './states';
import type { PostState } from './states';
import { requireType } from './types';

export interface FoundPost {
	readonly id: int;
	readonly post: PostState;
}

export interface PostAddress {
	readonly id?: int;
	readonly post_type?: string;
	readonly slug?: string;
	readonly parent?: int;
}

export interface Lookup {
	readonly found: FoundPost | null;
	/** For a look-up by slug: the slug under which the item is, or would be created. */
	readonly slug: string;
	/** True when no item has or had that slug, and no plugin has a say in slugs. */
	readonly isVacant: boolean;
	/** For a look-up by slug: the stored posts of every type that have or had that slug. */
	readonly stored?: readonly Holder[];
}

/** A save passes over the trash and takes the top-level item of several. A removal or a read does neither. */
export type Purpose = 'save' | 'any';

const SLUG_FILTERS: readonly string[] = [
	'wp_unique_post_slug',
	'wp_unique_post_slug_is_bad_flat_slug',
	'wp_unique_post_slug_is_bad_hierarchical_slug',
];
const MAX_NUMBER = 200;

export function postHandle(type: string, slug: string): string {
	return `${type}/${slug}`;
}

export function lookUpPost(address: PostAddress, purpose: Purpose, site: Site): Lookup {
	const { id, post_type: type } = address;
	if (type !== undefined) {
		requireType(type, 'post_type');
	}
	if (id !== undefined) {
		const post = postById(id, 'id', site);
		if (post !== null && type !== undefined && type !== post.post_type) {
			fail(
				'invalid_input',
				`Item ${id} is a ${post.post_type}, not a ${type}, and its type cannot change. Check the ID.`,
				'post_type',
			);
		}
		return { found: post === null ? null : { id, post }, slug: '', isVacant: false };
	}
	if (type === undefined || address.slug === undefined) {
		fail(
			'invalid_input',
			'Name the item by "id", or by "post_type" and "slug".',
			type === undefined ? 'post_type' : 'slug',
		);
	}
	return bySlug(type, cleanSlug(address.slug), address.parent, purpose, site);
}

/** Null when nothing has this ID. Refuses the IDs of attachments, templates and the like. */
function postById(id: int, path: string, site: Site): PostState | null {
	const post = postAt(site, id);
	const isStored = !isProvisional(id) && !site.isPlanned('post', `${id}`) && id > 0;
	const type = post?.post_type ?? (isStored ? get_post(id)?.post_type : undefined);
	if (type !== undefined) {
		requireType(type, path);
	}
	return post;
}

export function requirePost(id: int, path: string, site: Site): PostState {
	const post = postById(id, path, site);
	if (post === null) {
		fail('not_found', `No page, post or custom item has the ID ${id}. Use find to get the right one.`, path);
	}
	return post;
}

/** The post that keeps this one from having the slug. Attachments and pages share their slugs. */
export function rivalFor(id: int, type: string, slug: string, parent: int, site: Site): Holder | null {
	return rivalAmong(
		holdersOf(type, slug, site, storedHolders(slug)).filter((holder) => holder.id !== id),
		type,
		parent,
	);
}

/** What `wp_unique_post_slug` will answer, once the earlier steps are applied. */
export function uniqueSlug(id: int, type: string, slug: string, parent: int, site: Site): string {
	if (rivalFor(id, type, slug, parent, site) === null && !isReserved(id, type, slug, parent)) {
		return slug;
	}
	let number = 2;
	while (rivalFor(id, type, numberedSlug(slug, number), parent, site) !== null) {
		number = number + 1;
	}
	return numberedSlug(slug, number);
}

/** Where WordPress will not give the slug to any item, the item is the one with the slug that it gives instead. */
function bySlug(type: string, slug: string, parent: int | undefined, purpose: Purpose, site: Site): Lookup {
	for (let number = 1; number < MAX_NUMBER; number = number + 1) {
		const tried = number === 1 ? slug : numberedSlug(slug, number);
		const stored = storedHolders(tried);
		const holders = holdersOf(type, tried, site, stored);
		const found = choose(
			holders.filter((holder) => holder.type === type && (parent === undefined || holder.parent === parent)),
			purpose,
			site,
		);
		const isBlocked =
			found === null &&
			(rivalAmong(holders, type, parent ?? 0) !== null || (number === 1 && isReserved(0, type, slug, parent ?? 0)));
		if (!isBlocked) {
			return { found, slug: tried, isVacant: holders.length === 0 && !areSlugsFiltered(), stored };
		}
	}
	fail('invalid_input', 'This slug and its numbered forms are all taken. Choose another slug.', 'slug');
}

function choose(holders: readonly Holder[], purpose: Purpose, site: Site): FoundPost | null {
	const live = holders.filter((holder) => !holder.isTrashed);
	const top = live.filter((holder) => holder.parent === 0);
	const forSave = top.length > 0 ? top : live;
	const forAny = live.length > 0 ? live : holders;
	const found = (purpose === 'save' ? forSave : forAny).slice(0, 10).flatMap((holder): readonly FoundPost[] => {
		const post = postAt(site, holder.id);
		return post === null ? [] : [{ id: holder.id, post }];
	});
	if (found.length > 1) {
		const listed = found.map(
			({ id, post }) =>
				`${postLabel(post)} (ID ${id}, parent ${post.parent}, ${post.status}, ${postUrl(id, post, site)})`,
		);
		fail(
			'ambiguous',
			`This slug fits more than one item: ${listed.join(' and ')}. Name one by "id", or add "parent".`,
			'slug',
		);
	}
	return found[0] ?? null;
}

function rivalAmong(holders: readonly Holder[], type: string, parent: int): Holder | null {
	const isNested = is_post_type_hierarchical(type);
	return (
		holders.find((holder) => !holder.isTrashed && (isNested ? holder.parent === parent : holder.type === type)) ?? null
	);
}

/** The items of a type, and the attachments, that have a slug once the earlier steps are applied. */
export function holdersOf(type: string, slug: string, site: Site, ofAnyType: readonly Holder[]): readonly Holder[] {
	const stored = ofAnyType.filter(
		(holder) => (holder.type === type || holder.type === 'attachment') && !site.isPlanned('post', `${holder.id}`),
	);
	const planned = site.plannedAs('post', postHandle(type, slug)).flatMap(({ key, state }): readonly Holder[] => {
		const post = asPost(state);
		return post === null ? [] : [asHolder(intval(key), type, post.parent, post.status)];
	});
	return [...stored, ...planned];
}

function areSlugsFiltered(): boolean {
	return SLUG_FILTERS.some((hook) => has_filter(hook) !== false);
}

/** Feeds, page numbers, years, and whatever plugins keep for themselves. WordPress is asked only where it might say so. */
function isReserved(id: int, type: string, slug: string, parent: int): boolean {
	const isSuspect =
		slug === 'embed' ||
		$wp_rewrite.feeds.includes(slug) ||
		Regex.test('/^\\d+$/D', str_replace($wp_rewrite.pagination_base, '', slug));
	if (!isSuspect && !areSlugsFiltered()) {
		return false;
	}
	const real = (value: int): int => (isProvisional(value) ? -1 : value);
	return wp_unique_post_slug(slug, Math.max(0, real(id)), 'publish', type, real(parent)) !== slug;
}
