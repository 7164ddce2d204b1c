/** Checks a step's items against the site as the step will find it. */
import { postUrl, termUrl } from '../content/permalink';
import { postAt, termAt } from '../content/states';
import type { Site } from '../engine/operation';
import { checkBlocks } from '../support/blocks';
import { destinationOf, flatten, normalItem } from './items';
import type { MenuItem } from './items';

const MAX_ITEMS = 1000;

/** The page, term or archive that an item links to. */
export interface Linked {
	/** As a navigation link block names it. */
	readonly kind: 'post-type' | 'taxonomy' | 'post-type-archive';
	/** The post type or taxonomy. */
	readonly type: string;
	readonly title: string;
	readonly url: string;
	readonly isPublic: boolean;
}

/** Null for a plain address, and for a target that does not exist. */
export function linkedBy(item: MenuItem, site: Site): Linked | null {
	const { content_id, term_id, archive } = item;
	if (content_id !== undefined) {
		const post = postAt(site, content_id);
		return post === null
			? null
			: {
					kind: 'post-type',
					type: post.post_type,
					title: post.title,
					url: postUrl(content_id, post, site),
					isPublic: post.status === 'publish',
				};
	}
	if (term_id !== undefined) {
		const term = termAt(site, term_id);
		return term === null
			? null
			: { kind: 'taxonomy', type: term.taxonomy, title: term.name, url: termUrl(term_id, term, site), isPublic: true };
	}
	const type = archive === undefined ? null : get_post_type_object(archive);
	const url = type === null ? false : get_post_type_archive_link(type.name);
	return type === null || url === false
		? null
		: { kind: 'post-type-archive', type: type.name, title: type.label, url, isPublic: true };
}

export function tidyItems(items: readonly MenuItem[]): readonly MenuItem[] {
	return items.map((item) =>
		normalItem({
			...item,
			url: trim(item.url ?? ''),
			block: trim(item.block ?? ''),
			classes: Regex.split('/\\s+/', trim(item.classes ?? '')).join(' '),
			children: tidyItems(item.children ?? []),
		}),
	);
}

/** Fails on an item that cannot work, and returns warnings. A link that the menu already has may stay, even if broken. */
export function checkItems(items: readonly MenuItem[], current: readonly MenuItem[], site: Site): readonly string[] {
	if (flatten(items).length > MAX_ITEMS) {
		fail('limit_exceeded', `A menu holds at most ${MAX_ITEMS} items. Split it into several.`, 'items');
	}
	const known = Object.fromEntries<boolean>(
		flatten(current)
			.filter((item) => item.block === undefined)
			.map((item) => [destinationOf(item), true]),
	);
	return checkLevel(items, 'items', known, site);
}

function checkLevel(
	items: readonly MenuItem[],
	path: string,
	known: Record<string, boolean>,
	site: Site,
): readonly string[] {
	return items.flatMap((item, index) => {
		const here = `${path}[${index}]`;
		const warnings =
			item.block === undefined ? checkLink(item, here, has(known, destinationOf(item)), site) : checkBlock(item, here);
		return [...warnings, ...checkLevel(item.children ?? [], `${here}.children`, known, site)];
	});
}

function checkBlock(item: MenuItem, path: string): readonly string[] {
	if (!wp_is_block_theme()) {
		fail('invalid_input', "A classic theme's menu holds only links. Leave this item out.", `${path}.block`);
	}
	if (Object.keys(item).length > 1) {
		fail('invalid_input', 'An item with "block" has no other field. Make the link an item of its own.', path);
	}
	return checkBlocks(item.block ?? '', `${path}.block`);
}

function checkLink(item: MenuItem, path: string, isKnown: boolean, site: Site): readonly string[] {
	const named = ['content_id', 'term_id', 'archive', 'url'].filter((field) => has(item, field));
	const field = named[0];
	if (named.length > 1) {
		fail('invalid_input', `An item has one link, but this has ${named.join(' and ')}. Keep one of them.`, path);
	}
	if (field === undefined || field === 'url') {
		if (item.title === undefined && !isKnown) {
			fail('invalid_input', 'This item has no text. Give it a "title".', `${path}.title`);
		}
		if (field === undefined && item.children === undefined && !isKnown) {
			fail('invalid_input', 'This item leads nowhere. Give it "content_id", "term_id", "url" or "children".', path);
		}
		return item.url !== undefined && esc_url(item.url) === ''
			? [`WordPress will not print the address of ${path}.`]
			: [];
	}
	const linked = linkedBy(item, site);
	if (linked === null && !isKnown) {
		fail(
			'not_found',
			`There is nothing to link to with this ${field}. Look it up with find, or refer to the step that creates it.`,
			`${path}.${field}`,
		);
	}
	return linked !== null && linked.isPublic ? [] : [`Visitors cannot open what ${path} links to: it is not published.`];
}
