/** Finds stored markup that refers to something, as a step will find the site. */

import type { Site } from '../engine/operation';
import { textsOf } from '../storage/definition-kind';
import { intOf, selectRows, textOf, type Row } from '../storage/sql';

const BATCH = 50;
const KINDS_WITH_MARKUP = ['post', 'menu', 'template', 'global_styles', 'global_css', 'named_css'];

/**
 * A few words for the first place whose markup matches `pattern`, or null if there is none.
 * Every match holds one of the `clues`, by which the database narrows the search.
 */
export function firstUse(site: Site, clues: readonly string[], pattern: string): string | null {
	const planned = KINDS_WITH_MARKUP.find((kind) =>
		site
			.planned(kind)
			.some(({ state }) => state?.['status'] !== 'trash' && textsOf(state).some((text) => Regex.test(pattern, text))),
	);
	if (planned !== undefined) {
		return `a ${str_replace('_', ' ', planned)}`;
	}
	return useInPosts(site, clues, pattern) ?? useInOptions(site, pattern);
}

/** Matches the comment of a block, such as `wp:site-plans/form`, that shows this key. */
export function blockPattern(block: string, key: string): string {
	return `~${block}\\s+\\{(?:(?!-->).)*?"key"\\s*:\\s*"${preg_quote(key, '~')}"~s`;
}

export function blockUse(site: Site, block: string, key: string): string | null {
	return firstUse(site, [block], blockPattern(block, key));
}

function useInPosts(site: Site, clues: readonly string[], pattern: string): string | null {
	const holdsClue = clues.map(() => 'post_content LIKE %s').join(' OR ');
	const likes = clues.map((clue) => `%${$wpdb.esc_like(clue)}%`);
	let after = 0;
	while (after >= 0) {
		const rows = selectRows(
			`SELECT ID, post_type, post_name, post_title, post_content FROM ${$wpdb.posts}
			WHERE ID > %d AND post_status NOT IN ('trash', 'auto-draft', 'inherit') AND (${holdsClue}) ORDER BY ID LIMIT %d`,
			[after, ...likes, BATCH],
		);
		const user = rows.find((row) => !isPlanned(row, site) && Regex.test(pattern, textOf(row, 'post_content')));
		if (user !== undefined) {
			return `${textOf(user, 'post_type')} "${textOf(user, 'post_title')}"`;
		}
		const last = rows[BATCH - 1];
		after = last === undefined ? -1 : intOf(last, 'ID');
	}
	return null;
}

function useInOptions(site: Site, pattern: string): string | null {
	const rows = selectRows(
		`SELECT option_name, option_value FROM ${$wpdb.options} WHERE option_name LIKE %s OR option_name IN (%s, %s)`,
		[
			`${$wpdb.esc_like('widget_')}%`,
			`theme_mods_${get_stylesheet()}`,
			site.planned('named_css').length > 0 ? '' : 'site_plans_named_css_definitions',
		],
	);
	return rows.some((row) => Regex.test(pattern, textOf(row, 'option_value'))) ? "a widget or the theme's design" : null;
}

/** Whether an earlier step changes this row, so that the planned state speaks for it. */
function isPlanned(row: Row, site: Site): boolean {
	switch (textOf(row, 'post_type')) {
		case 'wp_template':
			return site.isPlanned('template', `template/${textOf(row, 'post_name')}`);
		case 'wp_template_part':
			return site.isPlanned('template', `part/${textOf(row, 'post_name')}`);
		case 'wp_navigation':
			return site.isPlanned('menu', textOf(row, 'ID'));
		case 'wp_global_styles':
			return site.planned('global_styles').length > 0;
		case 'custom_css':
			return site.planned('global_css').length > 0;
		default:
			return site.isPlanned('post', textOf(row, 'ID'));
	}
}
