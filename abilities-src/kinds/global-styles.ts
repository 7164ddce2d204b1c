import { readPost } from '../content/post-rows';
import { deletePost, markOfPost, updatePost } from '../content/posts';
import { cssHazards, requireCssRights } from '../design/css';
import { activeThemeKey, pageOf, requireThemeRights } from '../design/selectors';
import { SCHEMA_VERSION, USER_FLAG, encodeThemeJson, leavesOf } from '../design/theme-json';
import { insertThemePost, settleThemePost, themePostId } from '../design/theme-posts';
import { differences, same } from '../engine/fields';
import type { Change, Hazard, Kind, State } from '../engine/operation';
import { unsafeMarkup } from '../support/hazards';

const POST_TYPE = 'wp_global_styles';

/**
 * What the user has changed of a theme's theme.json. It always exists: the editors create an empty post
 * just by being opened, and that must not count as a change.
 */
const globalStyles: Kind = {
	name: 'global_styles',
	area: 'design',
	read: (theme) => read(theme),
	write: (change, mark) => {
		write(change, mark);
		wp_clean_theme_json_cache();
		return change.key;
	},
	settle: (theme) => settleThemePost(POST_TYPE, themePostId(theme, POST_TYPE, null)),
	authorize: ({ before, after }) => {
		requireThemeRights();
		if (differences(before, after).some(({ path }) => path.at(-1) === 'css')) {
			requireCssRights();
		}
	},
	hazards: (change) => hazards(change.before ?? {}, change.after ?? {}),
	label: () => 'global styles',
	locate: (selector) => activeThemeKey(selector, 'global_styles'),
	find: (search) => {
		const key = activeThemeKey(search, 'global_styles');
		return pageOf([{ row: { key }, name: `Global styles ${key}`, raw: JsonText.encode(read(key)) }], search);
	},
	identify: (key) => ({ key }),
	review: () => [{ url: home_url('/'), points: ['Text is legible on its background, on a small screen too.'] }],
};
export default globalStyles;

function storedJson(theme: string): string {
	return readPost(themePostId(theme, POST_TYPE, null) ?? 0)?.row.post_content ?? '';
}

/** Null for text that WordPress would not use. */
function documentOf(json: string): JsonRecord | null {
	if (trim(json) === '') {
		return { version: SCHEMA_VERSION, [USER_FLAG]: true };
	}
	const parsed = attempt(() => JsonText.parse(json));
	const document = parsed.ok ? parsed.value : null;
	return isRecord(document) && document[USER_FLAG] === true ? document : null;
}

function read(theme: string): State {
	const json = storedJson(theme);
	const document = documentOf(json);
	return document === null
		? { invalid_json: json }
		: { settings: document['settings'] ?? {}, styles: document['styles'] ?? {} };
}

function write(change: Change, mark: string): void {
	const theme = change.key;
	const id = themePostId(theme, POST_TYPE, null);
	const document = documentOf(storedJson(theme));
	if (document === null) {
		fail('conflict', 'The stored global styles are no longer valid JSON. Repair or reset them in the Site Editor.');
	}
	const sections = Object.entries(change.after ?? {}).filter((section) => !same(section[1], {}));
	const post_content = encodeThemeJson({ ...omit(document, ['settings', 'styles']), ...Object.fromEntries(sections) });
	if (id === null) {
		const post_name = `wp-global-styles-${rawurlencode(theme)}`;
		insertThemePost(theme, { post_type: POST_TYPE, post_title: 'Custom Styles', post_name, post_content }, mark);
	} else if (change.undo === true && sections.length === 0 && markOfPost(id) === mark) {
		deletePost(id);
	} else {
		updatePost(id, { post_content }, { exact: true });
	}
}

function hazards(before: State, after: State): readonly Hazard[] {
	return [
		...cssHazards('the global styles', stylesheetOf(before), stylesheetOf(after)),
		...unsafeMarkup(withoutCss(before), withoutCss(after)),
	];
}

/** One line for each value, to measure and to search as CSS is. */
function stylesheetOf(state: State): string {
	return leavesOf(state)
		.map(({ path, value }) => `${path.at(-1) ?? ''}: ${typeof value === 'string' ? value : JsonText.encode(value)}`)
		.join('\n');
}

function withoutCss(state: State): State {
	return Object.fromEntries<Json>(
		leavesOf(state)
			.filter(({ path }) => path.at(-1) !== 'css')
			.map(({ path, value }) => [path.join('.'), value]),
	);
}
