import { deletePost, insertPost, markOfPost, updatePost } from '../content/posts';
import { cssHazards, cssOf, requireCssRights } from '../design/css';
import { activeThemeKey, pageOf, requireThemeRights } from '../design/selectors';
import { writeThemeMod } from '../design/theme-mods';
import type { Change, Kind } from '../engine/operation';
import { intOf, selectRow, textOf } from '../storage/sql';
import type { Row } from '../storage/sql';

/** A theme's Additional CSS. It always exists: without a post, it is empty. */
const globalCss: Kind = {
	name: 'global_css',
	area: 'design',
	read: (theme) => ({ css: storedCss(theme) }),
	write: (change, mark) => {
		write(change, mark);
		pointThemeAtPost(change.key);
		return change.key;
	},
	settle: (theme) => pointThemeAtPost(theme),
	authorize: () => {
		requireThemeRights();
		requireCssRights();
	},
	hazards: (change) => cssHazards('the Additional CSS', cssOf(change.before), cssOf(change.after)),
	label: () => 'Additional CSS',
	locate: (selector) => activeThemeKey(selector, 'global_css'),
	find: (search) => {
		const key = activeThemeKey(search, 'global_css');
		return pageOf([{ row: { key }, name: `Additional CSS ${key}`, raw: storedCss(key) }], search);
	},
	identify: (key) => ({ key }),
	review: () => [
		{ url: home_url('/'), points: ['The Additional CSS has the effect intended, on a small screen too.'] },
	],
};
export default globalCss;

/** `wp_get_custom_css_post` will not do: it reads from the cache, and can write a setting. */
function cssPost(theme: string): Row | null {
	return selectRow(
		`SELECT ID, post_content FROM ${$wpdb.posts} WHERE post_type = 'custom_css' AND post_name = %s ORDER BY post_date DESC, ID DESC LIMIT 1`,
		[sanitize_title(theme)],
	);
}

function storedCss(theme: string): string {
	return textOf(cssPost(theme) ?? {}, 'post_content');
}

function write(change: Change, mark: string): void {
	const theme = change.key;
	const post = cssPost(theme);
	const fields = { post_content: cssOf(change.after) };
	if (post === null) {
		const identity = {
			post_type: 'custom_css',
			post_status: 'publish',
			post_title: theme,
			post_name: sanitize_title(theme),
		};
		insertPost({ ...identity, ...fields }, mark, { exact: true });
	} else if (change.undo === true && fields.post_content === '' && markOfPost(intOf(post, 'ID')) === mark) {
		deletePost(intOf(post, 'ID'));
	} else {
		updatePost(intOf(post, 'ID'), fields, { exact: true });
	}
}

/** WordPress remembers the post's ID, or with -1 that there is none, and does not look again. */
function pointThemeAtPost(theme: string): void {
	const post = cssPost(theme);
	if (post !== null) {
		clean_post_cache(intOf(post, 'ID'));
	}
	if (theme === get_stylesheet()) {
		writeThemeMod('custom_css_post_id', post === null ? -1 : intOf(post, 'ID'));
	}
}
