/** The items that a listing may show, as sets of IDs. Filters, facets and counts are all intersections of such sets. */

import type { Field } from '../model/definitions';
import { publicFields } from '../model/fields';
import type { Query } from './definitions';
import { groupsOf, type Group, type Source } from './groups';

export interface Items {
	readonly postType: string;
	readonly fields: Record<string, Field>;
	/** Every public item of the type, newest first. */
	readonly all: IdSet;
	/** These two read from the database once each. */
	readonly groups: (source: Source, key: string) => readonly Group[];
	readonly terms: (taxonomy: string) => readonly WP_Term[];
}

export function itemsOf(postType: string): Items {
	// Apart, these two take half as long as one query for both, since the first needs only an index.
	const ids = publishedIds(postType, { orderby: { date: 'DESC', ID: 'DESC' } });
	const locked = publishedIds(postType, { has_password: true, orderby: 'none' });
	const newest = ids.length === 0 ? 0 : max(ids);
	const groups = new Store<readonly Group[]>();
	const terms = new Store<readonly WP_Term[]>();
	return {
		postType,
		fields: publicFields(postType),
		all: array_diff_key(array_flip(ids), array_flip(locked)),
		groups: (source, key) => once(groups, `${source}:${key}`, () => groupsOf(source, key, newest)),
		terms: (taxonomy) => once(terms, taxonomy, () => allTerms(taxonomy)),
	};
}

/** The items that WordPress's own search finds by any of these texts. */
export function itemsFound(items: Items, texts: readonly string[]): IdSet {
	return array_flip(texts.flatMap((text) => publishedIds(items.postType, { s: wp_slash(text), orderby: 'none' })));
}

export function idsOf(groups: readonly Group[]): IdSet {
	return array_flip(groups.flatMap((group) => group[1]));
}

/** Those of the first set, in its order, that are in all the others. */
export function common(first: IdSet, others: readonly IdSet[]): IdSet {
	return others.reduce((kept, other) => array_intersect_key(kept, other), first);
}

/** In the query's order. Items without a value in the field that it sorts by come last. */
export function ordered(query: Query, items: Items, matching: IdSet): readonly int[] {
	const key = query.order_by ?? '';
	const field = items.fields[key];
	if (field === undefined && key !== 'title') {
		return query.order === 'asc' ? array_keys(matching).toReversed() : array_keys(matching);
	}
	const groups =
		field === undefined
			? items.groups('post_type', items.postType)
			: items.groups('field', key).filter((group) => field.type !== 'number' || is_numeric(group[0]));
	const valued = array_intersect_key(idsOf(groups), matching);
	const blank = array_keys(array_diff_key(matching, valued));
	if (query.order === 'desc') {
		return [...array_keys(valued).toReversed(), ...blank];
	}
	// An unticked box is no blank, but the lower of two values.
	return field?.type === 'boolean' ? [...blank, ...array_keys(valued)] : [...array_keys(valued), ...blank];
}

/** The posts themselves, with their meta, terms and images loaded at one go. */
export function postsOf(items: Items, ids: readonly int[]): readonly WP_Post[] {
	if (ids.length === 0) {
		return [];
	}
	const found = new WP_Query<WP_Post>({
		...published(items.postType),
		has_password: false,
		post__in: ids,
		orderby: 'post__in',
	});
	update_post_thumbnail_cache(found);
	return found.posts;
}

function published(postType: string): Record<string, unknown> {
	return {
		post_type: postType,
		post_status: 'publish',
		nopaging: true,
		no_found_rows: true,
		ignore_sticky_posts: true,
	};
}

function publishedIds(postType: string, more: Record<string, unknown>): readonly int[] {
	return new WP_Query<int>({ ...published(postType), fields: 'ids', ...more }).posts;
}

function allTerms(taxonomy: string): readonly WP_Term[] {
	const terms = get_terms({ taxonomy, hide_empty: false, hierarchical: false, update_term_meta_cache: false });
	return terms instanceof WP_Error ? [] : Object.values(terms);
}

function once<T>(known: Store<T>, key: string, read: () => T): T {
	const value = known.get(key) ?? read();
	known.set(key, value);
	return value;
}
