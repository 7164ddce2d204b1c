import { checkSelector, pageOf, requireThemeRights } from '../design/selectors';
import { same } from '../engine/fields';
import type { Change, Hazard, Intent, Kind, Search, Selector, Site, State } from '../engine/operation';
import { asMenu, destinationOf, flatten } from '../navigation/items';
import type { MenuState } from '../navigation/items';
import { menuAt, menuWithSlug, menus } from '../navigation/menus';
import { largeLoss, unsafeMarkup } from '../support/hazards';

const menu: Kind = {
	name: 'menu',
	area: 'navigation',
	followsTheme: true,
	read: (key) => menus().read(intval(key)),
	write: (change, mark) => `${menus().write(change, mark)}`,
	settle: (key, { before, after }) => menus().settle(intval(key), asMenu(after ?? before)),
	markOf: (key) => menus().markOf(intval(key)),
	findMarked: (mark) => {
		const id = menus().findMarked(mark);
		return id === null ? null : `${id}`;
	},
	isMidway: (field, now, change) => field === 'items' && isMixture(now, change),
	handle: (state) => asMenu(state)?.slug ?? '',
	authorize: () => requireThemeRights(),
	hazards: (change, site) => hazards(change, site),
	label: (_key, state) => labelOf(asMenu(state)),
	locate: (selector, site) =>
		`${chosenId(selector, site) ?? fail('not_found', 'There is no such menu. List them with find, kind "menu".', 'key')}`,
	find: (search) => find(search),
	identify: (key) => ({ id: intval(key) }),
	review: (_key, state) => [
		{
			url: home_url('/'),
			points: [`The ${labelOf(asMenu(state))} shows its items and submenus, and opens on a small screen.`],
		},
	],
	removal: (selector, site) => removal(selector, site),
};
export default menu;

function labelOf(state: MenuState | null): string {
	return `menu "${state?.name ?? ''}"`;
}

function hazards(change: Change, site: Site): readonly Hazard[] {
	const before = asMenu(change.before);
	const after = asMenu(change.after);
	const label = labelOf(before);
	if (after !== null) {
		return [...unsafeMarkup(before, after), ...largeLoss(label, textOf(before), textOf(after))];
	}
	const id = intval(change.key);
	// Undoing a menu's creation gives a place that fell back on it what it had before.
	const places = [...menus().usedBy(id, site), ...(change.undo === true ? [] : menus().fallbackIn(id, site))];
	return places.length === 0
		? [{ risk: 'destructive', reason: `Removes the ${label}, which is shown nowhere.` }]
		: [{ risk: 'critical', reason: `Removes the ${label}, which is shown in ${places.join(', ')}.` }];
}

function textOf(state: MenuState | null): string {
	return state?.content ?? JsonText.encode(state?.items ?? []);
}

/** A classic menu is written item by item, so it passes through any arrangement of the old and the new. */
function isMixture(now: State, change: Change): boolean {
	const ends = flatten([...(asMenu(change.before)?.items ?? []), ...(asMenu(change.after)?.items ?? [])]);
	const state = asMenu(now);
	return (
		state !== null &&
		state.content === undefined &&
		flatten(state.items).every((item) => {
			const destination = destinationOf(item);
			const versions: readonly JsonRecord[] = ends.filter((end) => destinationOf(end) === destination);
			const fields: JsonRecord = item;
			return (
				versions.length > 0 &&
				Object.entries(omit(fields, ['children'])).every(([name, value]) =>
					versions.some((version) => same(version[name], value)),
				)
			);
		})
	);
}

/** A key is a slug, or else an ID. */
function chosenId(selector: Selector, site: Site): int | null {
	checkSelector(selector, 'menu', ['id', 'key', 'slug']);
	const { id, key, slug } = selector;
	const name = slug ?? key;
	if (id === undefined && name === undefined) {
		fail('invalid_input', 'A menu is chosen by "id" or "slug". Give one of them.', 'slug');
	}
	const found = id ?? menuWithSlug(sanitize_title(name ?? ''), site) ?? (is_numeric(key) ? intval(key ?? '') : 0);
	return menuAt(site, found) === null ? null : found;
}

function find(search: Search): readonly JsonRecord[] {
	checkSelector(search, 'menu', ['id', 'key', 'slug']);
	const candidates = menus()
		.ids(search.slug === undefined ? null : sanitize_title(search.slug))
		.filter((id) => id === (search.id ?? id))
		.flatMap((id) => {
			const state = menus().read(id);
			if (state === null || (search.key !== undefined && ![state.slug, `${id}`].includes(search.key))) {
				return [];
			}
			const { slug, name } = state;
			return [
				{
					row: { id, slug, name, item_count: flatten(state.items).length },
					name: `${name} ${slug}`,
					raw: textOf(state),
				},
			];
		});
	return pageOf(candidates, search);
}

function removal(selector: Selector, site: Site): Intent {
	const id = chosenId(selector, site);
	if (id === null) {
		return { changes: [{ kind: 'menu', key: '0', before: null, after: null }] };
	}
	const removed = { kind: 'menu', key: `${id}`, before: menuAt(site, id), after: null };
	return { changes: menus().removal(removed, site) };
}
