import { checkCss } from '../design/css';
import { changedLeaves, ignoredLeaves, insecureLeaves, malformedPresets, merge } from '../design/theme-json';
import type { Leaf } from '../design/theme-json';
import { needsBlockTheme } from '../design/theme-posts';
import type { Operation } from '../engine/operation';
import { reportKey } from '../storage/definition-kind';

interface Arguments {
	/**
	 * As in theme.json. Objects merge, lists replace and null removes. A list of presets, such as
	 * `color.palette`, adds to the theme's; `{"theme": [...]}` in its place replaces the theme's.
	 */
	readonly settings?: JsonRecord;
	/** As in theme.json. Objects merge, lists replace and null removes. */
	readonly styles?: JsonRecord;
}

interface Result {
	/** The theme that the styles belong to. */
	readonly key: string;
}

const saveGlobalStyles: Operation<Arguments, Result> = {
	name: 'save_global_styles',
	description:
		"Merges colours, fonts, spacing and block styles into a block theme's global styles. They stay editable in the Site Editor.",
	area: 'design',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<Result>(),
	example: {
		settings: { color: { palette: [{ slug: 'clay', name: 'Clay', color: '#a04824' }] } },
		styles: { elements: { link: { color: { text: 'var:preset|color|clay' } } } },
	},
	unavailable: () => needsBlockTheme('Global styles'),
	plan(args, site) {
		if (args.settings === undefined && args.styles === undefined) {
			fail('invalid_input', 'There is nothing to save. Give "settings", "styles" or both.', 'styles');
		}
		const key = get_stylesheet();
		const before = site.read('global_styles', key) ?? {};
		if (has(before, 'invalid_json')) {
			fail(
				'conflict',
				'The stored global styles are not valid JSON for WordPress, and saving would lose them. Read them (kind "global_styles"), then repair or reset them in the Site Editor.',
			);
		}
		const after = {
			settings: merged(before['settings'], args.settings, 'settings'),
			styles: merged(before['styles'], args.styles, 'styles'),
		};
		const leaves = changedLeaves(before, after);
		for (const { path, value } of leaves) {
			checkCss(typeof value === 'string' ? value : JsonText.encode(value), path.join('.'));
		}
		const malformed = malformedPresets(leaves);
		if (malformed !== undefined) {
			fail(
				'invalid_input',
				'Presets are a list of objects, each with a "slug". Give them as in theme.json, such as [{"slug":"clay","name":"Clay","color":"#a04824"}].',
				malformed.path.join('.'),
			);
		}
		const stripped = current_user_can('unfiltered_html') ? [] : insecureLeaves(after, leaves);
		if (stripped.length > 0) {
			fail(
				'forbidden',
				`WordPress strips ${pathsOf(stripped)} for a user without the unfiltered_html and edit_css capabilities. Leave that out, or connect as a user who has them.`,
				stripped[0]?.path.join('.') ?? '',
			);
		}
		const ignored = ignoredLeaves(after, leaves).filter(({ value }) => !isList(value) || value.length > 0);
		return {
			changes: [{ kind: 'global_styles', key, before, after }],
			warnings:
				ignored.length === 0 ? [] : [`WordPress ignores ${pathsOf(ignored)}: theme.json has no such key on this site.`],
		};
	},
	report: (changes) => reportKey(changes),
};
export default saveGlobalStyles;

function merged(current: Json | undefined, patch: JsonRecord | undefined, section: string): JsonRecord {
	return merge(isRecord(current) ? current : {}, patch ?? {}, [section]);
}

function pathsOf(leaves: readonly Leaf[]): string {
	return leaves.map(({ path }) => path.join('.')).join(', ');
}
