/**
 * Which posts have each value of a field or each term of a taxonomy, and the order of a type's titles. Reading that
 * takes longer than the rest of a listing, so for the content model's own fields, taxonomies and types it is kept in
 * a table. Nothing here says who may see a post: that is asked afresh for every page.
 */

import { metaKeyOf } from '../model/definitions';
import { registeredFields, registeredPostTypes, registeredTaxonomies } from '../model/registry';
import { execute, intOf, selectRow, selectRows, table, textOf } from '../storage/sql';
import { naturally } from './order';

/** A post type has one group: all its items, by title. */
export type Source = 'field' | 'taxonomy' | 'post_type';

/** A stored value or a term ID, and its posts. */
export type Group = readonly [string, readonly int[]];

/** Seconds until values that were changed behind WordPress's back, in SQL, are seen. */
const LIFETIME = 300;

/** In the order of their values. `newest` is the highest post ID that they must know of. */
export function groupsOf(source: Source, key: string, newest: int): readonly Group[] {
	if (!isFollowed(source, key)) {
		return readGroups(source, key);
	}
	const name = `${source}:${key}`;
	const row = selectRow(`SELECT * FROM ${table('listing_groups')} WHERE name = %s`, [name]);
	if (row !== null && intOf(row, 'built') > time() - LIFETIME && intOf(row, 'newest') >= newest) {
		return JsonText.restore<readonly Group[]>(textOf(row, 'items'));
	}
	// A change deletes the claim, so what was read before that change is never stored.
	const claim = row !== null && intOf(row, 'built') === 0 ? textOf(row, 'claim') : newClaim(name);
	const groups = readGroups(source, key);
	// A database that takes no writes can still show a listing.
	attempt(() =>
		execute(
			`UPDATE ${table('listing_groups')} SET built = %d, newest = %d, items = %s WHERE name = %s AND claim = %s`,
			[time(), newest, JsonText.encode(groups), name, claim],
		),
	);
	return groups;
}

/** Call it before a change, in case the request dies, and after it, in case a visitor came between. */
export function noteChange(source: Source, key: unknown): void {
	if (typeof key === 'string' && isFollowed(source, key)) {
		// This runs within other code's writes, which a cache must not stop.
		attempt(() => forgetGroups(source, key));
	}
}

export function forgetGroups(source: string, key: string): void {
	execute(`DELETE FROM ${table('listing_groups')} WHERE name = %s`, [`${source}:${key}`]);
}

export function forgetAllGroups(): void {
	execute(`DELETE FROM ${table('listing_groups')}`, []);
}

function isFollowed(source: Source, key: string): boolean {
	switch (source) {
		case 'field':
			return Object.keys(registeredFields()).some((field) => metaKeyOf(field) === key);
		case 'taxonomy':
			return has(registeredTaxonomies(), key);
		default:
			return has(registeredPostTypes(), key);
	}
}

function newClaim(name: string): string {
	const claim = bin2hex(random_bytes(16));
	attempt(() =>
		execute(`REPLACE INTO ${table('listing_groups')} (name, claim, built, newest, items) VALUES (%s, %s, 0, 0, '')`, [
			name,
			claim,
		]),
	);
	return claim;
}

function readGroups(source: Source, key: string): readonly Group[] {
	if (source === 'post_type') {
		const posts = selectRows(`SELECT ID, post_title FROM ${$wpdb.posts} WHERE post_type = %s ORDER BY ID`, [key]);
		return [['', naturally(posts, (row) => textOf(row, 'post_title')).map((row) => intOf(row, 'ID'))]];
	}
	const rows = selectRows(
		source === 'field'
			? `SELECT post_id AS id, meta_value AS value FROM ${$wpdb.postmeta} WHERE meta_key = %s AND meta_value <> '' ORDER BY meta_id`
			: `SELECT r.object_id AS id, t.term_id AS value FROM ${$wpdb.term_taxonomy} t JOIN ${$wpdb.term_relationships} r ON r.term_taxonomy_id = t.term_taxonomy_id WHERE t.taxonomy = %s`,
		[key],
	);
	const byValue = new Store<{ readonly value: string; readonly ids: Store<int> }>();
	for (const row of rows) {
		const value = row['value'] ?? '';
		const id = row['id'] ?? '';
		const group = byValue.get(value) ?? { value, ids: new Store<int>() };
		group.ids.set(id, intval(id));
		byValue.set(value, group);
	}
	return naturally(byValue.values(), (group) => group.value).map((group): Group => [group.value, group.ids.values()]);
}
