import { deletePost, updatePost } from '../content/posts';
import { postAt } from '../content/states';
import { keptBy, remainsOfPost, restoreMeta } from '../design/kept-meta';
import { checkSelector, pageOf, requireThemeRights } from '../design/selectors';
import {
	AREA_TAXONOMY,
	allTemplates,
	asTemplate,
	expandPatterns,
	includersOf,
	postTypeOf,
	readTemplate,
	slugOfKey,
	templateAt,
	templateKey,
	templateLabel,
	templatePostId,
	themeFile,
	typeOfKey,
} from '../design/templates';
import type { TemplateState, TemplateType } from '../design/templates';
import { assignTerm, insertThemePost, settleThemePost } from '../design/theme-posts';
import type { Change, Hazard, Intent, Kind, Search, Selector, Site } from '../engine/operation';
import { liveSite } from '../engine/site';
import { intOf, selectRows } from '../storage/sql';
import { largeLoss, removalHazard, unsafeMarkup } from '../support/hazards';

const template: Kind = {
	name: 'template',
	area: 'design',
	followsTheme: true,
	read: (key) => readTemplate(key),
	write: (change, mark) => write(change, mark),
	settle: (key) => settleThemePost(postTypeOf(typeOfKey(key)), templatePostId(key)),
	authorize: () => requireThemeRights(),
	hazards: (change, site) => hazards(change, site),
	label: (key, state) => {
		const found = asTemplate(state);
		return found === null ? key : templateLabel(found);
	},
	locate: (selector, site) =>
		chosenKey(selector, site) ??
		fail('not_found', 'There is no such template or part. List them with find, kind "template".', 'key'),
	find: (search) => find(search),
	identify: (key) => ({ key }),
	review: (key) => [
		{
			url: home_url('/'),
			points: [`Pages that use ${key} show their header, content and footer, on a small screen too.`],
		},
	],
	removal: (selector, site) => removal(selector, site),
};
export default template;

function write(change: Change, mark: string): string {
	const { key } = change;
	const id = templatePostId(key);
	const after = asTemplate(change.after);
	if (after === null || !after.customized) {
		if (id !== null) {
			deletePost(id);
		}
		return key;
	}
	const fields = { post_title: after.title, post_excerpt: after.description, post_content: after.content };
	const setArea = (postId: int): void => {
		if (after.area !== null) {
			assignTerm(postId, after.area, AREA_TAXONOMY);
		}
	};
	if (id !== null) {
		updatePost(id, fields, { exact: true, finish: setArea });
		return key;
	}
	const post = { ...fields, post_type: postTypeOf(after.type), post_name: after.slug };
	insertThemePost(get_stylesheet(), post, mark, (postId) => {
		setArea(postId);
		if (themeFile(key) !== null) {
			update_post_meta(postId, 'origin', wp_slash('theme'));
		}
		restoreMeta(postId, keptBy(change, 'meta'));
	});
	return key;
}

function hazards(change: Change, site: Site): readonly Hazard[] {
	const before = asTemplate(change.before);
	const after = asTemplate(change.after);
	if (before === null) {
		return unsafeMarkup(null, after);
	}
	const label = templateLabel(before);
	if (after === null) {
		const user = change.undo === true ? userOf(before, site) : null;
		return [removalHazard(`Removes the ${label}`, user === null ? [] : [`${user} uses it`])];
	}
	if (!after.customized) {
		return before.customized
			? [{ risk: 'destructive', reason: `Drops the changes to the ${label} and returns to the theme's file.` }]
			: [];
	}
	const shown = expandPatterns(before.content);
	return [
		...unsafeMarkup({ ...before, content: shown }, after),
		...largeLoss(label, shown, expandPatterns(after.content)),
	];
}

/** Something that would lose this template, for people. */
function userOf(removed: TemplateState, site: Site): string | null {
	if (removed.type === 'part') {
		const includer = includersOf(removed.slug, allTemplates(site))[0];
		return includer === undefined ? null : `the ${templateLabel(includer)}`;
	}
	const id = selectRows(
		`SELECT post_id FROM ${$wpdb.postmeta} WHERE meta_key = '_wp_page_template' AND meta_value = %s`,
		[removed.slug],
	)
		.map((row) => intOf(row, 'post_id'))
		.find((postId) => postAt(site, postId)?.template === removed.slug);
	return id === undefined ? null : `item ${id}`;
}

/** The keys that a selector could mean: `part/header` is one, and a bare `header` is two. */
function candidateKeys(selector: Selector): readonly string[] {
	const name = selector.key ?? selector.slug;
	if (name === undefined) {
		fail('invalid_input', 'A template is chosen by "key", such as "part/header" or "template/page".', 'key');
	}
	const parts = Regex.match('~^(?:(template|part)/)?(.*)$~sD', name) ?? [];
	return typesOf(selector)
		.filter((type) => parts[1] === '' || parts[1] === type)
		.map((type) => templateKey(type, sanitize_title(parts[2] ?? '')));
}

function typesOf(selector: Selector): readonly TemplateType[] {
	checkSelector(selector, 'template', ['key', 'slug', 'type']);
	const { type } = selector;
	if (type === undefined) {
		return ['template', 'part'];
	}
	if (type !== 'template' && type !== 'part') {
		fail('invalid_input', `"${type}" is not a type of template. Give "template" or "part".`, 'type');
	}
	return [type];
}

function chosenKey(selector: Selector, site: Site): string | null {
	const keys = candidateKeys(selector).filter((key) => templateAt(site, key) !== null);
	if (keys.length > 1) {
		fail('ambiguous', `That fits both ${keys.join(' and ')}. Give one of these as the key.`, 'key');
	}
	return keys[0] ?? null;
}

function find(search: Search): readonly JsonRecord[] {
	const types = typesOf(search);
	const keys = search.key === undefined && search.slug === undefined ? null : candidateKeys(search);
	const candidates = allTemplates(liveSite(0))
		.filter(({ type, slug }) => types.includes(type) && (keys === null || keys.includes(templateKey(type, slug))))
		.map(({ type, slug, title, area, customized, content }) => ({
			row: { key: templateKey(type, slug), type, slug, title, area, customized },
			name: `${title} ${slug}`,
			raw: content,
		}));
	return pageOf(candidates, search);
}

function removal(selector: Selector, site: Site): Intent {
	const key = chosenKey(selector, site) ?? candidateKeys(selector)[0] ?? '';
	const before = templateAt(site, key);
	const after = before !== null && before.customized ? themeFile(key) : before;
	const changes = [{ kind: 'template', key, before, after, payload: remainsOfPost(templatePostId(key) ?? 0) }];
	if (before === null) {
		return { changes };
	}
	if (after === null) {
		const user = userOf(before, site);
		return { changes, warnings: user === null ? [] : [`"${slugOfKey(key)}" is still used by ${user}.`] };
	}
	return { changes, warnings: [`The theme has its own file for ${key}, which stays and is what visitors will see.`] };
}
