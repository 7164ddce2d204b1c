/** Between a navigation post's markup and its items. */
import type { Site } from '../engine/operation';
import { claimer, normalItem } from './items';
import type { MenuItem } from './items';
import { linkedBy } from './targets';
import type { Linked } from './targets';

const LINK = 'core/navigation-link';
const SUBMENU = 'core/navigation-submenu';

/** The attributes that an item's own fields stand for, besides those of its destination. */
const ITEM_ATTRIBUTES: readonly string[] = ['label', 'opensInNewTab', 'description', 'title', 'className', 'rel'];

export function itemsIn(markup: string): readonly MenuItem[] {
	return itemsOf(parse_blocks(markup));
}

/** A link that `current` has too keeps the attributes that items say nothing of, such as its typography. */
export function markupOf(items: readonly MenuItem[], current: string, site: Site): string {
	const claim = claimer(linksIn(parse_blocks(current)), (attributes) => linkOf(attributes));
	return levelMarkup(items, claim, site);
}

function levelMarkup(
	items: readonly MenuItem[],
	claim: (item: MenuItem) => JsonRecord | undefined,
	site: Site,
): string {
	return items
		.map((item) => {
			if (item.block !== undefined) {
				return item.block;
			}
			const attributes = attributesOf(item, claim(item), linkedBy(item, site));
			const inner = levelMarkup(item.children ?? [], claim, site);
			return inner === ''
				? get_comment_delimited_block_content(LINK, attributes, '')
				: get_comment_delimited_block_content(SUBMENU, attributes, `\n${inner}\n`);
		})
		.join('\n\n');
}

function attributesOf(item: MenuItem, old: JsonRecord | undefined, linked: Linked | null): JsonRecord {
	const attributes: JsonRecord = {
		label: item.title ?? linked?.title ?? '',
		...(old === undefined ? destinationAttributes(item, linked) : omit(old, ITEM_ATTRIBUTES)),
		...(linked === null ? {} : { url: linked.url }),
		opensInNewTab: item.new_tab,
		description: item.description,
		title: item.tooltip,
		className: item.classes,
		rel: item.rel,
	};
	return Object.fromEntries(Object.entries(attributes).filter((attribute) => attribute[1] != null));
}

/** As the editor writes them. The binding makes WordPress look up the address each time it shows the link. */
function destinationAttributes(item: MenuItem, linked: Linked | null): JsonRecord {
	if (linked === null) {
		return { kind: 'custom', url: item.url };
	}
	const id = item.content_id ?? item.term_id;
	const source = linked.kind === 'taxonomy' ? 'core/term-data' : 'core/post-data';
	return {
		kind: linked.kind,
		type: linked.type === 'post_tag' ? 'tag' : linked.type,
		...(id === undefined ? {} : { id, metadata: { bindings: { url: { source, args: { field: 'link' } } } } }),
	};
}

function itemsOf(blocks: readonly ParsedBlock[]): readonly MenuItem[] {
	return blocks
		.filter((block) => block.blockName !== null || trim(block.innerHTML) !== '')
		.map((block) =>
			isLink(block)
				? normalItem({ ...linkOf(block.attrs ?? {}), children: itemsOf(block.innerBlocks) })
				: { block: trim(serialize_blocks([block])) },
		);
}

function linksIn(blocks: readonly ParsedBlock[]): readonly JsonRecord[] {
	return blocks.filter((block) => isLink(block)).flatMap((block) => [block.attrs ?? {}, ...linksIn(block.innerBlocks)]);
}

function isLink(block: ParsedBlock): boolean {
	return block.blockName === LINK || block.blockName === SUBMENU;
}

function linkOf(attributes: JsonRecord): MenuItem {
	return {
		title: textAt(attributes, 'label'),
		...destinationIn(attributes),
		new_tab: attributes['opensInNewTab'] === true,
		description: textAt(attributes, 'description'),
		tooltip: textAt(attributes, 'title'),
		classes: textAt(attributes, 'className'),
		rel: textAt(attributes, 'rel'),
	};
}

function destinationIn(attributes: JsonRecord): MenuItem {
	const given = attributes['id'];
	const id = typeof given === 'number' || typeof given === 'string' ? intval(given) : 0;
	const kind = textAt(attributes, 'kind');
	const type = textAt(attributes, 'type');
	// Links from before `kind` existed have only a type.
	if (id > 0 && (kind === 'post-type' || (kind === '' && ['post', 'page'].includes(type)))) {
		return { content_id: id };
	}
	if (id > 0 && (kind === 'taxonomy' || (kind === '' && ['category', 'tag'].includes(type)))) {
		return { term_id: id };
	}
	return kind === 'post-type-archive' && type !== '' ? { archive: type } : { url: textAt(attributes, 'url') };
}

function textAt(attributes: JsonRecord, name: string): string {
	const value = attributes[name];
	return typeof value === 'string' ? value : '';
}
