import type { Change, Site } from '../engine/operation';
import type { MenuItem, MenuState } from './items';

export interface Desired {
	readonly state: MenuState;
	readonly warnings: readonly string[];
}

/** The changes that show a menu somewhere. */
export interface Placement {
	readonly changes: readonly Change[];
	readonly warnings: readonly string[];
}

/** Menus as one kind of theme stores and shows them. */
export interface MenuBackend {
	readonly read: (id: int) => MenuState | null;
	/** In rising order. With a slug, only the menu that has it. */
	readonly ids: (slug: string | null) => readonly int[];
	readonly write: (change: Change, mark: string) => int;
	readonly settle: (id: int, menu: MenuState | null) => void;
	readonly markOf: (id: int) => string | null;
	readonly findMarked: (mark: string) => int | null;
	/** The menu as WordPress will store it. */
	readonly desire: (
		slug: string,
		name: string,
		items: readonly MenuItem[],
		before: MenuState | null,
		site: Site,
	) => Desired;
	/** What undoing a save needs besides the state. */
	readonly payload: (id: int) => JsonRecord;
	readonly place: (id: int, location: string, site: Site) => Placement;
	/** The removal of a menu, with what follows from it. */
	readonly removal: (change: Change, site: Site) => readonly Change[];
	/** The places that name this menu, for people. */
	readonly usedBy: (id: int, site: Site) => readonly string[];
	/** The places that show it only because they name no menu. */
	readonly fallbackIn: (id: int, site: Site) => readonly string[];
}
