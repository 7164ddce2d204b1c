import { desiredCss } from '../design/css';
import { SNIPPETS } from '../design/named-css';
import type { Snippet } from '../design/named-css';
import type { Operation } from '../engine/operation';
import { definitionChange, reportKey } from '../storage/definition-kind';
import { plannedDefinition } from '../storage/definitions';
import type { Edit } from '../support/edits';

interface Arguments {
	/**
	 * Lower-case letters, digits, `-` and `_`. Snippets are printed in the order of their keys.
	 * @pattern ^[a-z0-9][a-z0-9_-]*$
	 * @maxLength 64
	 */
	readonly key: string;
	/** All of the snippet's CSS. */
	readonly css?: string;
	/** Changes to the snippet's CSS, instead of `css`. */
	readonly edits?: readonly Edit[];
	/** False keeps the snippet but stops printing it. A new one is enabled. */
	readonly enabled?: boolean;
}

interface Result {
	readonly key: string;
}

const saveNamedCss: Operation<Arguments, Result> = {
	name: 'save_named_css',
	description: 'Saves a named snippet of CSS, which is printed on every page with any theme and can be switched off.',
	area: 'design',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<Result>(),
	example: { key: 'cards', css: '.cards > li { margin: 0; }' },
	plan(args, site) {
		const before = plannedDefinition<Snippet>(SNIPPETS, args.key, site);
		if (before === null && args.css === undefined) {
			fail('not_found', `There is no CSS snippet "${args.key}" yet. Give "css" to create it.`, 'css');
		}
		const { text, warnings } = desiredCss(args, before?.css ?? '');
		const after: Snippet = { css: text, enabled: args.enabled ?? before?.enabled ?? true };
		return { changes: [definitionChange(SNIPPETS, args.key, after, site)], warnings };
	},
	report: (changes) => reportKey(changes),
};
export default saveNamedCss;
