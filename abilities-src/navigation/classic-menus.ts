/** On a classic theme a menu is a `nav_menu` term. */
import { savedText } from '../design/saved-text';
import { deleteStrays } from '../design/theme-posts';
import { same } from '../engine/fields';
import type { Site } from '../engine/operation';
import { isProvisional } from '../engine/provisional';
import { execute, intOf, selectRows, textOf } from '../storage/sql';
import type { Row, SqlValue } from '../storage/sql';
import type { Desired, MenuBackend } from './backend';
import { ITEM_TYPE, MENU_TAXONOMY, readItems, writeItems } from './classic-items';
import { asMenu, flatten, normalItem } from './items';
import type { MenuItem, MenuState } from './items';
import { clearLocations, placeAtLocation, placesAssigned } from './locations';

/** The creation mark follows this in the menu's description, which WordPress shows nowhere. */
const MARK = 'site-plans:';

export const classicMenus: MenuBackend = {
	read: (id) => {
		const term = termWithId(id);
		return term === undefined ? null : { slug: textOf(term, 'slug'), name: textOf(term, 'name'), items: readItems(id) };
	},
	ids: (slug) => (slug === null ? terms('1 = 1', []) : terms('t.slug = %s', [slug])).map((term) => intOf(term, 'term_id')),
	write: (id, before, after, mark) => write(id, before, after, mark),
	settle: (id) => settle(id),
	markOf: (id) => {
		const description = textOf(termWithId(id) ?? {}, 'description');
		return description.startsWith(MARK) ? substr(description, strlen(MARK)) : null;
	},
	findMarked: (mark) => terms('x.description = %s', [`${MARK}${mark}`]).map((term) => intOf(term, 'term_id'))[0] ?? null,
	desire: (slug, name, items, before, site) => desire(slug, name, items, before, site),
	place: (id, location, site) => placeAtLocation(id, location, site),
	unplace: (id, site) => clearLocations(id, site),
	usedBy: (id, site) => placesAssigned(id, site),
	fallbackIn: () => [],
};

function terms(condition: string, values: readonly SqlValue[]): readonly Row[] {
	return selectRows(
		`SELECT t.term_id, t.name, t.slug, x.term_taxonomy_id, x.description FROM ${$wpdb.terms} t
		JOIN ${$wpdb.term_taxonomy} x ON x.term_id = t.term_id WHERE x.taxonomy = %s AND ${condition} ORDER BY t.term_id`,
		[MENU_TAXONOMY, ...values],
	);
}

function termWithId(id: int): Row | undefined {
	return terms('t.term_id = %d', [id])[0];
}

function desire(slug: string, given: string, items: readonly MenuItem[], before: MenuState | null, site: Site): Desired {
	const filtered = wp_unslash(sanitize_term_field('name', wp_slash(given), 0, MENU_TAXONOMY, 'db'));
	const name = given === before?.name || typeof filtered !== 'string' ? given : filtered;
	if (name === '' || (name !== before?.name && isNameTaken(name, before, site))) {
		fail('conflict', `The name "${given}" is empty as plain text, or another menu has it. Give another, or that menu's slug.`, 'name');
	}
	const warnings = new Store<string>();
	const known = Object.fromEntries<boolean>(
		flatten(before?.items ?? []).flatMap((item) => [item.title, item.description, item.tooltip].map((text): readonly [string, boolean] => [text ?? '', true])),
	);
	const stored = (column: 'post_title' | 'post_content' | 'post_excerpt', text: string | undefined): string => {
		const saved = savedText(column, text ?? '', has(known, text ?? '') ? text : '', 'items');
		for (const warning of saved.warnings) {
			warnings.set(warning, warning);
		}
		return saved.text;
	};
	const state = { slug, name, items: storedItems(items, stored) };
	const isStripped = wp_specialchars_decode(name) !== wp_specialchars_decode(given);
	return { state, warnings: [...(isStripped ? [`A menu's name is plain text, so WordPress stores it as "${name}".`] : []), ...warnings.values()] };
}

function storedItems(
	items: readonly MenuItem[],
	stored: (column: 'post_title' | 'post_content' | 'post_excerpt', text: string | undefined) => string,
): readonly MenuItem[] {
	return items.map((item) =>
		normalItem({
			...item,
			title: stored('post_title', item.title),
			description: stored('post_content', item.description),
			tooltip: stored('post_excerpt', item.tooltip),
			children: storedItems(item.children ?? [], stored),
		}),
	);
}

/** The Menus screen cannot save either of two menus with one name. */
function isNameTaken(name: string, own: MenuState | null, site: Site): boolean {
	const keys = [...terms('t.name = %s', [name]).map((term) => textOf(term, 'term_id')), ...site.planned('menu').map(({ key }) => key)];
	return keys.some((key) => {
		const other = asMenu(site.read('menu', key));
		return other !== null && other.slug !== own?.slug && strtolower(other.name) === strtolower(name);
	});
}

function write(key: int, before: MenuState | null, after: MenuState | null, mark: string): int {
	clean_term_cache([key], MENU_TAXONOMY);
	const id = before === null && after !== null ? insert(key, after, mark) : key;
	if (before !== null && after !== null && (before.slug !== after.slug || before.name !== after.name)) {
		idFrom(wp_update_term(id, MENU_TAXONOMY, wp_slash({ name: after.name, slug: after.slug })));
	}
	if (!same(before?.items ?? [], after?.items ?? [])) {
		// Counting after each item would make a long menu quadratic.
		wp_defer_term_counting(true);
		always(
			() => writeItems(id, after?.items ?? [], mark),
			() => {
				wp_defer_term_counting(false);
			},
		);
	}
	if (after === null) {
		idFrom(wp_delete_term(id, MENU_TAXONOMY) === true ? { term_id: id } : new WP_Error('refused', 'it was not deleted'));
		do_action('wp_delete_nav_menu', id);
	} else {
		do_action('wp_update_nav_menu', id, { 'menu-name': after.name });
	}
	return id;
}

/** Under the ID that it had, unless that is provisional. */
function insert(key: int, menu: MenuState, mark: string): int {
	const withId = (data: JsonRecord): JsonRecord => (isProvisional(key) ? data : { ...data, term_id: key });
	// A deletion or an insert that was cut short leaves this half of a term.
	execute(`DELETE FROM ${$wpdb.terms} WHERE term_id = %d AND term_id NOT IN (SELECT term_id FROM ${$wpdb.term_taxonomy})`, [key]);
	add_filter('wp_insert_term_data', withId);
	const id = always(
		() => idFrom(wp_insert_term(wp_slash(menu.name), MENU_TAXONOMY, wp_slash({ slug: menu.slug, description: `${MARK}${mark}` }))),
		() => {
			remove_filter('wp_insert_term_data', withId);
		},
	);
	do_action('wp_create_nav_menu', id, { 'menu-name': menu.name });
	return id;
}

function idFrom(result: { readonly term_id: int | string } | WP_Error): int {
	if (result instanceof WP_Error) {
		fail('write_failed', `WordPress did not save the menu: ${result.get_error_message()}`);
	}
	return intval(result.term_id);
}

/** WordPress does not look for the items of a menu whose count is 0. */
function settle(id: int): void {
	deleteStrays(ITEM_TYPE, MENU_TAXONOMY);
	const term = termWithId(id);
	if (term !== undefined) {
		wp_update_term_count_now([intOf(term, 'term_taxonomy_id')], MENU_TAXONOMY);
	}
	clean_term_cache([id], MENU_TAXONOMY);
	wp_cache_set_posts_last_changed();
}
