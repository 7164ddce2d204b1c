import { checkSelector, pageOf, requireThemeRights } from '../design/selectors';
import { forgetThemeMods } from '../design/theme-mods';
import type { Kind, Selector } from '../engine/operation';
import { locationNames, menuIn, readLocation, writeLocation } from '../navigation/locations';

/** Which menu a classic theme shows in one of its places. */
const menuLocation: Kind = {
	name: 'menu_location',
	area: 'navigation',
	followsTheme: true,
	read: (location) => readLocation(location),
	write: ({ key, after }) => {
		writeLocation(key, after);
		return key;
	},
	settle: () => forgetThemeMods(),
	authorize: () => requireThemeRights(),
	hazards: () => [],
	label: (location) => `menu location "${location}"`,
	locate: (selector) =>
		chosen(selector).find((location) => location === selector.key) ??
		fail('not_found', 'There is no such menu location. List them with find, kind "menu_location".', 'key'),
	find: (search) =>
		pageOf(
			chosen(search).map((key) => {
				const name = get_registered_nav_menus()[key] ?? key;
				return { row: { key, name, menu: menuIn(readLocation(key)) }, name: `${name} ${key}`, raw: '' };
			}),
			search,
		),
	identify: (key) => ({ key }),
};
export default menuLocation;

function chosen(selector: Selector): readonly string[] {
	checkSelector(selector, 'menu_location', ['key']);
	return locationNames().filter((location) => location === (selector.key ?? location));
}
