import { cssOf, desiredCss } from '../design/css';
import type { Operation } from '../engine/operation';
import { reportKey } from '../storage/definition-kind';
import type { Edit } from '../support/edits';

interface Arguments {
	/** All of the Additional CSS: it replaces what is there. */
	readonly css?: string;
	/** Changes to the CSS that is there, instead of `css`. */
	readonly edits?: readonly Edit[];
}

interface Result {
	/** The theme that the CSS belongs to. */
	readonly key: string;
}

const saveGlobalCss: Operation<Arguments, Result> = {
	name: 'save_global_css',
	description: "Replaces or edits the active theme's Additional CSS. To add rules beside it, use save_named_css.",
	area: 'design',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<Result>(),
	example: { css: '.tag::before { content: "\\2605"; }' },
	plan(args, site) {
		if (args.css === undefined && args.edits === undefined) {
			fail('invalid_input', 'There is nothing to save. Give "css" or "edits".', 'css');
		}
		const key = get_stylesheet();
		const before = site.read('global_css', key);
		const { text, warnings } = desiredCss(args, cssOf(before));
		return { changes: [{ kind: 'global_css', key, before, after: { css: text } }], warnings };
	},
	report: (changes) => reportKey(changes),
};
export default saveGlobalCss;
