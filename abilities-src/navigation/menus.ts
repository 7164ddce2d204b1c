/** Menus of the active theme's kind, as a step will find them. */
import type { Site } from '../engine/operation';
import type { MenuBackend } from './backend';
import { blockMenus } from './block-menus';
import { classicMenus } from './classic-menus';
import { asMenu } from './items';
import type { MenuState } from './items';

export function menus(): MenuBackend {
	return wp_is_block_theme() ? blockMenus : classicMenus;
}

export function menuAt(site: Site, id: int): MenuState | null {
	return asMenu(site.read('menu', `${id}`));
}

export function menuWithSlug(slug: string, site: Site): int | null {
	const ids = [
		...site.plannedAs('menu', slug).map(({ key }) => intval(key)),
		...menus()
			.ids(slug)
			.filter((id) => !site.isPlanned('menu', `${id}`)),
	];
	if (ids.length > 1) {
		fail('ambiguous', `The menus ${ids.join(' and ')} both have the slug "${slug}". Choose one by its ID.`, 'slug');
	}
	return ids[0] ?? null;
}
