import type { Operation, Site } from '../engine/operation';
import { asMenu } from '../navigation/items';
import type { MenuItem, MenuState } from '../navigation/items';
import { menuAt, menuWithSlug, menus } from '../navigation/menus';
import { checkItems, tidyItems } from '../navigation/targets';

interface Arguments {
	/**
	 * An existing menu. With `slug`, it is renamed.
	 * @minimum 1
	 */
	readonly id?: int;
	/**
	 * Finds the menu, or creates it. Without it, the slug is made from `name`.
	 * @maxLength 190
	 */
	readonly slug?: string;
	/**
	 * @minLength 1
	 * @maxLength 190
	 */
	readonly name?: string;
	/**
	 * Where to show it: on a block theme a template part, such as `header`; on a classic theme one of its
	 * locations, such as `primary`. Wherever else the menu is shown, it stays.
	 */
	readonly location?: string;
	/** All of the items: they replace those that are there. */
	readonly items: readonly MenuItem[];
}

interface Result {
	/** On a block theme, the `ref` of a navigation block. */
	readonly id: int;
	readonly slug: string;
}

const saveMenu: Operation<Arguments, Result> = {
	name: 'save_menu',
	description: 'Creates a menu or replaces its items, and shows it in a location, on block and classic themes alike.',
	area: 'navigation',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<Result>(),
	example: {
		slug: 'main',
		name: 'Main menu',
		location: 'header',
		items: [
			{ title: 'Home', url: '/' },
			{ title: 'Services', url: '/services/', children: [{ title: 'Repairs', url: '/services/repairs/' }] },
		],
	},
	plan(args, site) {
		const stored = args.id === undefined ? null : existing(args.id, site);
		const slug = slugFor(args, stored);
		const holder = slug === stored?.slug ? null : menuWithSlug(slug, site);
		if (stored !== null && holder !== null) {
			fail('conflict', `Menu ${holder} already has the slug "${slug}". Give another.`, 'slug');
		}
		const id = args.id ?? holder ?? site.newId();
		const before = stored ?? menuAt(site, id);
		const items = tidyItems(args.items);
		const itemWarnings = checkItems(items, before?.items ?? [], site);
		const { state, warnings } = menus().desire(
			slug,
			args.name ?? before?.name ?? args.slug ?? slug,
			items,
			before,
			site,
		);
		const placement =
			args.location === undefined
				? { changes: [], warnings: whereShown(id, site) }
				: menus().place(id, args.location, site);
		return {
			changes: [
				{ kind: 'menu', key: `${id}`, before, after: state, payload: menus().payload(id) },
				...placement.changes,
			],
			warnings: [...itemWarnings, ...warnings, ...placement.warnings],
		};
	},
	report: (changes) => ({ id: intval(changes[0]?.key ?? ''), slug: asMenu(changes[0]?.after ?? null)?.slug ?? '' }),
};
export default saveMenu;

function existing(id: int, site: Site): MenuState {
	return menuAt(site, id) ?? fail('not_found', `There is no menu ${id}. List them with find, kind "menu".`, 'id');
}

function slugFor(args: Arguments, stored: MenuState | null): string {
	const slug = sanitize_title(
		args.slug ?? (stored === null || stored.slug === '' ? (args.name ?? stored?.name ?? '') : stored.slug),
	);
	if (slug === '') {
		fail('invalid_input', 'A menu needs a slug with a letter or digit in it. Give "slug", such as "main".', 'slug');
	}
	return slug;
}

function whereShown(id: int, site: Site): readonly string[] {
	if (menus().usedBy(id, site).length > 0) {
		return [];
	}
	const fallback = menus().fallbackIn(id, site);
	const cure = wp_is_block_theme()
		? 'Give "location", or use its ID as the "ref" of a navigation block.'
		: 'Give "location".';
	return [
		fallback.length === 0
			? `This menu is shown nowhere. ${cure}`
			: `This menu is assigned nowhere: WordPress shows it in ${fallback.join(', ')} only until there is a newer menu. ${cure}`,
	];
}
