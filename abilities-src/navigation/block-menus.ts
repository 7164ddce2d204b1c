/** On a block theme a menu is a navigation post. */
import { readPost } from '../content/post-rows';
import { deletePost, findMarkedPost, insertPost, markOfPost, updatePost } from '../content/posts';
import { planText } from '../content/post-text';
import { keptBy, remainsOfPost, restoreMeta } from '../design/kept-meta';
import { same } from '../engine/fields';
import type { Change, Site } from '../engine/operation';
import { LATER, isProvisional } from '../engine/provisional';
import { intOf, selectRow, selectRows, textOf } from '../storage/sql';
import type { Row } from '../storage/sql';
import type { Desired, MenuBackend } from './backend';
import { itemsIn, markupOf } from './block-markup';
import { placeInPart, placesNaming, placesWithoutMenu } from './block-places';
import { asMenu } from './items';
import type { MenuItem, MenuState } from './items';

const POST_TYPE = 'wp_navigation';
const GONE: readonly string[] = ['trash', 'auto-draft'];
/** WordPress would add a number to these. */
const RESERVED_SLUGS: readonly string[] = ['atom', 'embed', 'feed', 'rdf', 'rss', 'rss2'];

export const blockMenus: MenuBackend = {
	read: (id) => read(id),
	ids: (slug) =>
		selectRows(
			`SELECT ID FROM ${$wpdb.posts} WHERE post_type = %s AND post_status NOT IN (%s, %s)${slug === null ? '' : ' AND post_name = %s'} ORDER BY ID`,
			[POST_TYPE, ...GONE, ...(slug === null ? [] : [slug])],
		).map((row) => intOf(row, 'ID')),
	write: (change, mark) => write(change, mark),
	settle: (id) => {
		clean_post_cache(id);
		wp_cache_delete(id, 'posts');
		wp_cache_set_posts_last_changed();
	},
	markOf: (id) => markOfPost(id),
	findMarked: (mark) => findMarkedPost(mark, POST_TYPE),
	desire: (slug, name, items, before, site) => desire(slug, name, items, before, site),
	payload: () => ({}),
	place: (id, location, site) => placeInPart(id, location, site),
	removal: (change) => [{ ...change, payload: remainsOfPost(intval(change.key)) }],
	usedBy: (id, site) => placesNaming(id, site),
	fallbackIn: (id, site) => (fallbackId(id, site) === id ? placesWithoutMenu(site) : []),
};

function read(id: int): MenuState | null {
	const row = readPost(id)?.row;
	if (row === undefined || row.post_type !== POST_TYPE || GONE.includes(row.post_status)) {
		return null;
	}
	const content = row.post_content;
	return {
		slug: row.post_name,
		name: row.post_title,
		items: itemsIn(content),
		content,
		status: row.post_status,
		date: row.post_date,
	};
}

function desire(slug: string, name: string, items: readonly MenuItem[], before: MenuState | null, site: Site): Desired {
	if (RESERVED_SLUGS.includes(slug)) {
		fail('invalid_input', `WordPress keeps the slug "${slug}" for itself. Give another.`, 'slug');
	}
	const current = before?.content ?? '';
	const built = markupOf(items, current, site);
	const title = planText('title', name, before?.name ?? '');
	const content = planText('content', same(itemsIn(built), before?.items) ? current : built, current);
	return {
		state: {
			slug,
			name: title.text,
			items: itemsIn(content.text),
			content: content.text,
			status: 'publish',
			date: before?.date ?? LATER,
		},
		warnings: [...title.warnings, ...content.warnings],
	};
}

function write(change: Change, mark: string): int {
	const id = intval(change.key);
	const before = asMenu(change.before);
	const after = asMenu(change.after);
	if (after === null) {
		deletePost(id);
		return id;
	}
	const date = after.date ?? LATER;
	const fields = {
		post_name: after.slug,
		post_title: after.name,
		post_content: after.content ?? '',
		post_status: after.status ?? 'publish',
		post_date: date === LATER ? (before?.date ?? newMenuDate()) : date,
	};
	if (before === null) {
		return insertPost({ ...fields, post_type: POST_TYPE }, mark, {
			exact: true,
			id: isProvisional(id) ? 0 : id,
			finish: (postId) => restoreMeta(postId, keptBy(change, 'meta')),
		});
	}
	updatePost(id, fields, { exact: true });
	return id;
}

/** WordPress shows the newest menu wherever none is named. A new one is dated before that, so as not to take its place. */
function newMenuDate(): string {
	const newest = newestMenu();
	return newest === null
		? current_time('mysql')
		: gmdate('Y-m-d H:i:s', intval(strtotime(`${textOf(newest, 'post_date')} UTC`)) - 1);
}

/** The menu that WordPress falls back on once the menu `id` exists. */
function fallbackId(id: int, site: Site): int {
	const newest = newestMenu();
	return newest === null ? intval(site.planned('menu')[0]?.key ?? id) : intOf(newest, 'ID');
}

function newestMenu(): Row | null {
	return selectRow(
		`SELECT ID, post_date FROM ${$wpdb.posts} WHERE post_type = %s AND post_status = 'publish' ORDER BY post_date DESC, ID DESC LIMIT 1`,
		[POST_TYPE],
	);
}
