/** On a classic theme a menu is a `nav_menu` term. */
import { alteration, planText } from '../content/post-text';
import type { TermState } from '../content/states';
import { asStoredTerm } from '../content/term-lookup';
import { findMarkedTerm, markOfTerm, remainsOf, settleTerm, writeTerm } from '../content/term-write';
import { keptBy } from '../design/kept-meta';
import { deleteStrays } from '../design/theme-posts';
import { same } from '../engine/fields';
import type { Change, Site } from '../engine/operation';
import { intOf, selectRows, textOf } from '../storage/sql';
import type { Row, SqlValue } from '../storage/sql';
import type { Desired, MenuBackend } from './backend';
import { ITEM_TYPE, MENU_TAXONOMY, itemExtras, readItems, writeItems } from './classic-items';
import { asMenu, flatten, normalItem } from './items';
import type { MenuItem, MenuState } from './items';
import { clearLocations, placeAtLocation, placesAssigned } from './locations';

type TextField = 'title' | 'content' | 'excerpt';

export const classicMenus: MenuBackend = {
	read: (id) => {
		const term = termWithId(id);
		return term === undefined ? null : { slug: textOf(term, 'slug'), name: textOf(term, 'name'), items: readItems(id) };
	},
	ids: (slug) =>
		(slug === null ? terms('1 = 1', []) : terms('t.slug = %s', [slug])).map((term) => intOf(term, 'term_id')),
	write: (change, mark) => write(change, mark),
	settle: (id, menu) => settle(id, menu),
	markOf: (id) => markOfTerm(id),
	findMarked: (mark) => findMarkedTerm(mark, MENU_TAXONOMY),
	desire: (slug, name, items, before, site) => desire(slug, name, items, before, site),
	payload: (id) => ({ item_extras: itemExtras(id) }),
	place: (id, location, site) => placeAtLocation(id, location, site),
	removal: (change, site) => {
		const id = intval(change.key);
		return [
			{ ...change, payload: { ...remainsOf(id, MENU_TAXONOMY), item_extras: itemExtras(id) } },
			...clearLocations(id, site),
		];
	},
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

function desire(
	slug: string,
	given: string,
	items: readonly MenuItem[],
	before: MenuState | null,
	site: Site,
): Desired {
	const name = given === before?.name ? given : asStoredTerm('name', given, MENU_TAXONOMY);
	if (name === '' || (name !== before?.name && isNameTaken(name, before, site))) {
		fail(
			'conflict',
			`The name "${given}" is empty as plain text, or another menu has it. Give another, or that menu's slug.`,
			'name',
		);
	}
	const warnings = new Store<string>();
	const known = Object.fromEntries<boolean>(
		flatten(before?.items ?? []).flatMap((item) =>
			[item.title, item.description, item.tooltip].map((text): readonly [string, boolean] => [text ?? '', true]),
		),
	);
	const stored = (field: TextField, text: string | undefined): string => {
		const saved = planText(field, text, has(known, text ?? '') ? (text ?? '') : '');
		for (const warning of saved.warnings) {
			warnings.set(warning, warning);
		}
		return saved.text;
	};
	const state = { slug, name, items: storedItems(items, stored) };
	const isStripped = ![given, str_replace('&', '&amp;', given)].includes(name);
	return { state, warnings: [...(isStripped ? [alteration('name', given, name)] : []), ...warnings.values()] };
}

function storedItems(
	items: readonly MenuItem[],
	stored: (field: TextField, text: string | undefined) => string,
): readonly MenuItem[] {
	return items.map((item) =>
		normalItem({
			...item,
			title: stored('title', item.title),
			description: stored('content', item.description),
			tooltip: stored('excerpt', item.tooltip),
			children: storedItems(item.children ?? [], stored),
		}),
	);
}

/** The Menus screen cannot save either of two menus with one name. */
function isNameTaken(name: string, own: MenuState | null, site: Site): boolean {
	const keys = [
		...terms('t.name = %s', [name]).map((term) => textOf(term, 'term_id')),
		...site.planned('menu').map(({ key }) => key),
	];
	return keys.some((key) => {
		const other = asMenu(site.read('menu', key));
		return other !== null && other.slug !== own?.slug && strtolower(other.name) === strtolower(name);
	});
}

function write(change: Change, mark: string): int {
	const before = asMenu(change.before);
	const after = asMenu(change.after);
	const description = textOf(termWithId(intval(change.key)) ?? {}, 'description');
	const term = { ...change, before: termOf(before, description), after: termOf(after, description) };
	const id = intval(after === null ? change.key : writeTerm(term, mark));
	if (!same(before?.items ?? [], after?.items ?? [])) {
		// Counting after each item would make a long menu quadratic.
		wp_defer_term_counting(true);
		always(
			() => writeItems(id, after?.items ?? [], keptBy(change, 'item_extras'), mark),
			() => {
				wp_defer_term_counting(false);
			},
		);
	}
	if (after === null) {
		writeTerm(term, mark);
		do_action('wp_delete_nav_menu', id);
	} else {
		do_action(before === null ? 'wp_create_nav_menu' : 'wp_update_nav_menu', id, { 'menu-name': after.name });
	}
	return id;
}

function termOf(menu: MenuState | null, description: string): TermState | null {
	return menu === null
		? null
		: { taxonomy: MENU_TAXONOMY, slug: menu.slug, name: menu.name, description, parent: 0, meta: {} };
}

/** WordPress does not look for the items of a menu whose count is 0. */
function settle(id: int, menu: MenuState | null): void {
	deleteStrays(ITEM_TYPE, MENU_TAXONOMY);
	const term = termWithId(id);
	if (term !== undefined) {
		wp_update_term_count([intOf(term, 'term_taxonomy_id')], MENU_TAXONOMY);
	}
	const state = termOf(menu, '');
	if (state !== null) {
		settleTerm(id, state);
	}
	wp_cache_set_posts_last_changed();
}
