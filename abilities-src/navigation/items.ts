/** A menu's items, which have the same shape in a step, in `read` and in either kind of theme. */
import type { State } from '../engine/operation';

export type MenuItem = {
	/** The link's text. Without it, that of the page or term. */
	readonly title?: string;
	/**
	 * The page or post to link to. The link follows it if its address changes.
	 * @minimum 1
	 */
	readonly content_id?: int;
	/**
	 * The category or other term to link to.
	 * @minimum 1
	 */
	readonly term_id?: int;
	/** The post type whose archive to link to. */
	readonly archive?: string;
	/** Any other address. An item with children needs no link at all. */
	readonly url?: string;
	readonly new_tab?: boolean;
	readonly description?: string;
	/** The link's `title` attribute. */
	readonly tooltip?: string;
	/** CSS classes, separated by spaces. */
	readonly classes?: string;
	readonly rel?: string;
	/** On a block theme, instead of all the rest: the markup of a block that is not a link, such as a search box. */
	readonly block?: string;
	/**
	 * The submenu. Menus nest 4 deep.
	 * @depth 4
	 */
	readonly children?: readonly MenuItem[];
};

export type MenuState = {
	readonly slug: string;
	readonly name: string;
	readonly items: readonly MenuItem[];
	/** On a block theme: the navigation post's markup, of which `items` is a reading. */
	readonly content?: string;
	readonly status?: string;
	readonly date?: string;
};

export function asMenu(state: State | null): MenuState | null {
	return state !== null && isMenu(state) ? state : null;
}

/** The one way to write this item: in a fixed order, and without what is empty. */
export function normalItem(item: MenuItem): MenuItem {
	const { title, content_id, term_id, archive, url, new_tab, description, tooltip, classes, rel, block, children } =
		item;
	return {
		...(hasText(title) ? { title } : {}),
		...(content_id === undefined ? {} : { content_id }),
		...(term_id === undefined ? {} : { term_id }),
		...(hasText(archive) ? { archive } : {}),
		...(hasText(url) ? { url } : {}),
		...(new_tab === true ? { new_tab } : {}),
		...(hasText(description) ? { description } : {}),
		...(hasText(tooltip) ? { tooltip } : {}),
		...(hasText(classes) ? { classes } : {}),
		...(hasText(rel) ? { rel } : {}),
		...(hasText(block) ? { block } : {}),
		...(children === undefined || children.length === 0 ? {} : { children }),
	};
}

/** What an item links to. It tells which stored item a new one takes the place of. */
export function destinationOf(item: MenuItem): string {
	return JsonText.encode([item.content_id ?? 0, item.term_id ?? 0, item.archive ?? '', item.url ?? '']);
}

/** Every item at any depth, each before its children. */
export function flatten(items: readonly MenuItem[]): readonly MenuItem[] {
	return items.flatMap((item) => [item, ...flatten(item.children ?? [])]);
}

/** Hands out each of the stored things once, in order, to the items with its destination. */
export function claimer<T>(stored: readonly T[], itemOf: (each: T) => MenuItem): (item: MenuItem) => T | undefined {
	const waiting = new Store<T>();
	const storedKey = claimKeys();
	for (const each of stored) {
		waiting.set(storedKey(itemOf(each)), each);
	}
	const claimedKey = claimKeys();
	return (item) => waiting.get(claimedKey(item));
}

/** Names each item of a series by its destination, and by how many before it have the same one. */
export function claimKeys(): (item: MenuItem) => string {
	const counts = new Store<int>();
	return (item) => {
		const destination = destinationOf(item);
		const count = counts.get(destination) ?? 0;
		counts.set(destination, count + 1);
		return `${count}${destination}`;
	};
}

function hasText(text: string | undefined): boolean {
	return (text ?? '') !== '';
}

function isMenu(state: State): state is MenuState {
	return has(state, 'items');
}
