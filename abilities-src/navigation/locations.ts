/** Where a classic theme shows a menu: its locations, and widgets. */
import { readThemeMod, writeThemeMod } from '../design/theme-mods';
import type { Change, Site, State } from '../engine/operation';
import type { Placement } from './backend';

const MOD = 'nav_menu_locations';

export function locationNames(): readonly string[] {
	return Object.keys(get_registered_nav_menus());
}

/** `menu` is 0 while the location has none. */
export function readLocation(location: string): State {
	return { menu: idIn(assignments()[location]) };
}

export function writeLocation(location: string, state: State | null): void {
	const id = menuIn(state);
	writeThemeMod(MOD, id === 0 ? omit(assignments(), [location]) : { ...assignments(), [location]: id });
}

export function menuIn(state: State | null): int {
	return idIn(state?.['menu']);
}

export function placeAtLocation(id: int, location: string, site: Site): Placement {
	const names = locationNames();
	if (!names.includes(location)) {
		const cure = names.length === 0 ? 'It has none: leave out "location".' : `Give one of: ${names.join(', ')}.`;
		fail('not_found', `This theme has no menu location "${location}". ${cure}`, 'location');
	}
	return { changes: [assignment(location, id, site)], warnings: [] };
}

export function clearLocations(id: int, site: Site): readonly Change[] {
	return locationsOf(id, site).map((location) => assignment(location, 0, site));
}

export function placesAssigned(id: int, site: Site): readonly string[] {
	const widgets = get_option('widget_nav_menu');
	const isInWidget =
		isRecord(widgets) && Object.values(widgets).some((widget) => isRecord(widget) && idIn(widget['nav_menu']) === id);
	return [
		...locationsOf(id, site).map((location) => `the location "${location}"`),
		...(isInWidget ? ['a widget'] : []),
	];
}

function locationsOf(id: int, site: Site): readonly string[] {
	return locationNames().filter((location) => menuIn(site.read('menu_location', location)) === id);
}

function assignment(location: string, id: int, site: Site): Change {
	return { kind: 'menu_location', key: location, before: site.read('menu_location', location), after: { menu: id } };
}

function assignments(): Record<string, unknown> {
	const stored = readThemeMod(MOD);
	return isRecord(stored) ? stored : {};
}

function idIn(value: unknown): int {
	return typeof value === 'number' || typeof value === 'string' ? intval(value) : 0;
}
