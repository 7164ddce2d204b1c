/** The items of a classic menu: one post each, filed under the menu's term. */
import { groupMeta } from '../content/post-rows';
import { deletePost, insertPost, updatePost } from '../content/posts';
import { keptMeta, restoreMeta } from '../design/kept-meta';
import { assignTerm } from '../design/theme-posts';
import { same, valueAt } from '../engine/fields';
import { isProvisional } from '../engine/provisional';
import { intOf, selectRows, textOf } from '../storage/sql';
import type { Row } from '../storage/sql';
import { claimKeys, claimer, normalItem } from './items';
import type { MenuItem } from './items';

export const ITEM_TYPE = 'nav_menu_item';
export const MENU_TAXONOMY = 'nav_menu';

const OWN_META: readonly string[] = [
	'type',
	'object',
	'object_id',
	'url',
	'menu_item_parent',
	'target',
	'classes',
	'xfn',
];

interface StoredItem {
	readonly id: int;
	readonly parent: int;
	readonly position: int;
	/** Without its children. */
	readonly item: MenuItem;
	/** What themes and plugins have stored with it. */
	readonly extras: JsonRecord;
}

export function readItems(menuId: int): readonly MenuItem[] {
	const stored = storedItems(menuId);
	const exists = Object.fromEntries<boolean>(stored.map(({ id }) => [`${id}`, true]));
	// WordPress shows an item whose parent is gone at the top level.
	const byParent = groupBy(stored, ({ id, parent }) => (parent !== id && has(exists, `${parent}`) ? parent : 0));
	return childrenOf(0, byParent);
}

/** The extras of the menu's items, by `claimKeys`. */
export function itemExtras(menuId: int): JsonRecord {
	const keyOf = claimKeys();
	return Object.fromEntries(
		(isProvisional(menuId) ? [] : storedItems(menuId))
			.map(({ item, extras }): readonly [string, JsonRecord] => [keyOf(item), extras])
			.filter((entry) => !same(entry[1], {})),
	);
}

/** An item that stays keeps its post, and so whatever other plugins have stored with it. */
export function writeItems(menuId: int, items: readonly MenuItem[], formerExtras: Json, mark: string): void {
	const keyOf = claimKeys();
	const stored = storedItems(menuId);
	const claim = claimer(stored, (each) => each.item);
	const kept = new Store<boolean>();
	const count = new Cell<int>(0);
	const save = (item: MenuItem, parent: int): int => {
		count.set(count.get() + 1);
		const old = claim(item);
		const extras = valueAt(formerExtras, [keyOf(item)]);
		const next = {
			id: old?.id ?? 0,
			parent,
			position: count.get(),
			item: normalItem({ ...item, children: [] }),
			extras: isRecord(extras) ? extras : {},
		};
		if (old === undefined) {
			return insertItem(menuId, next, mark);
		}
		updateItem(old, next);
		kept.set(`${old.id}`, true);
		return old.id;
	};
	saveLevel(items, 0, save);
	for (const { id } of stored.toReversed()) {
		if (!kept.has(`${id}`)) {
			deletePost(id);
		}
	}
}

function saveLevel(items: readonly MenuItem[], parent: int, save: (item: MenuItem, parent: int) => int): void {
	for (const item of items) {
		saveLevel(item.children ?? [], save(item, parent), save);
	}
}

/** The menu's term comes last, so that nobody sees half an item. `wp_update_nav_menu_item` sets it first. */
function insertItem(menuId: int, next: StoredItem, mark: string): int {
	return insertPost({ ...columnsOf(next), post_type: ITEM_TYPE, post_status: 'publish' }, mark, {
		exact: true,
		finish: (id) => {
			writeMeta(id, { ...destinationMeta(next.item, id), ...detailMeta(next) });
			restoreMeta(id, next.extras);
			assignTerm(id, menuId, MENU_TAXONOMY);
		},
	});
}

function updateItem(old: StoredItem, next: StoredItem): void {
	if (!same(columnsOf(old), columnsOf(next))) {
		updatePost(old.id, columnsOf(next), { exact: true });
	}
	if (!same(detailMeta(old), detailMeta(next))) {
		wp_cache_delete(old.id, 'post_meta');
		writeMeta(old.id, detailMeta(next));
	}
}

function columnsOf({ item, position }: StoredItem): {
	post_title: string;
	post_content: string;
	post_excerpt: string;
	menu_order: int;
} {
	return {
		post_title: item.title ?? '',
		post_content: item.description ?? '',
		post_excerpt: item.tooltip ?? '',
		menu_order: position,
	};
}

function detailMeta({ item, parent }: StoredItem): JsonRecord {
	return {
		menu_item_parent: `${parent}`,
		target: item.new_tab === true ? '_blank' : '',
		classes: explode(' ', item.classes ?? ''),
		xfn: item.rel ?? '',
	};
}

function destinationMeta({ content_id, term_id, archive, url }: MenuItem, id: int): JsonRecord {
	if (content_id !== undefined) {
		return { type: 'post_type', object: get_post(content_id)?.post_type ?? '', object_id: `${content_id}`, url: '' };
	}
	if (term_id !== undefined) {
		const term = get_term(term_id);
		return { type: 'taxonomy', object: term instanceof WP_Term ? term.taxonomy : '', object_id: `${term_id}`, url: '' };
	}
	return archive === undefined
		? { type: 'custom', object: 'custom', object_id: `${id}`, url: url ?? '' }
		: { type: 'post_type_archive', object: archive, object_id: '0', url: '' };
}

function writeMeta(id: int, values: JsonRecord): void {
	for (const [name, value] of Object.entries(values)) {
		update_post_meta(id, `_menu_item_${name}`, wp_slash(value));
	}
}

function storedItems(menuId: int): readonly StoredItem[] {
	const items = `${$wpdb.posts} p
		JOIN ${$wpdb.term_relationships} r ON r.object_id = p.ID
		JOIN ${$wpdb.term_taxonomy} x ON x.term_taxonomy_id = r.term_taxonomy_id`;
	const ofMenu = `x.term_id = %d AND x.taxonomy = %s AND p.post_type = %s AND p.post_status = 'publish'`;
	const values = [menuId, MENU_TAXONOMY, ITEM_TYPE];
	const meta = groupBy(
		selectRows(
			`SELECT m.post_id, m.meta_key, m.meta_value FROM ${items} JOIN ${$wpdb.postmeta} m ON m.post_id = p.ID WHERE ${ofMenu} ORDER BY m.meta_id`,
			values,
		),
		(row) => intOf(row, 'post_id'),
	);
	return selectRows(
		`SELECT p.ID, p.post_title, p.post_content, p.post_excerpt, p.menu_order FROM ${items} WHERE ${ofMenu} ORDER BY p.menu_order, p.ID`,
		values,
	).map((row) => storedItem(row, groupMeta(meta.get(textOf(row, 'ID')) ?? [])));
}

function storedItem(row: Row, meta: Record<string, readonly string[]>): StoredItem {
	const value = (name: string): string => meta[`_menu_item_${name}`]?.[0] ?? '';
	const classes = maybe_unserialize(value('classes'));
	const description = textOf(row, 'post_content');
	const item = normalItem({
		title: textOf(row, 'post_title'),
		...destinationIn(value),
		new_tab: value('target') === '_blank',
		// WordPress stores a space for an item that has no text of its own.
		description: description === ' ' ? '' : description,
		tooltip: textOf(row, 'post_excerpt'),
		classes: isList(classes) ? trim(classes.map((name) => (typeof name === 'string' ? name : '')).join(' ')) : '',
		rel: value('xfn'),
	});
	const extras = keptMeta(
		omit(
			meta,
			OWN_META.map((name) => `_menu_item_${name}`),
		),
	);
	return {
		id: intOf(row, 'ID'),
		parent: intval(value('menu_item_parent')),
		position: intOf(row, 'menu_order'),
		item,
		extras,
	};
}

function destinationIn(value: (name: string) => string): MenuItem {
	switch (value('type')) {
		case 'post_type':
			return { content_id: intval(value('object_id')) };
		case 'taxonomy':
			return { term_id: intval(value('object_id')) };
		case 'post_type_archive':
			return { archive: value('object') };
		default:
			return { url: value('url') };
	}
}

function childrenOf(parent: int, byParent: Store<readonly StoredItem[]>): readonly MenuItem[] {
	return (byParent.get(`${parent}`) ?? []).map(({ id, item }) =>
		normalItem({ ...item, children: childrenOf(id, byParent) }),
	);
}

function groupBy<T>(things: readonly T[], idOf: (thing: T) => int): Store<readonly T[]> {
	const groups = new Store<readonly T[]>();
	for (const thing of things) {
		const key = `${idOf(thing)}`;
		groups.set(key, [...(groups.get(key) ?? []), thing]);
	}
	return groups;
}
