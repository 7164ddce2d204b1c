import type { Operation } from '../engine/operation';
import { kindNamed, kindNames } from '../engine/registry';

interface Arguments {
	/** What to remove, as `find` names it, such as `menu`, `template`, `named_css` or `form`. */
	readonly kind: string;
	/** Its key. For a menu, its slug or ID; for a template, such as `part/header`. */
	readonly key: string | int;
}

interface Result {
	readonly kind: string;
	readonly key: string;
}

const remove: Operation<Arguments, Result> = {
	name: 'remove',
	description:
		"Removes a menu, template, CSS snippet, post type, taxonomy, field, query, facet or form. A template that overrides the theme's returns to the theme's file. Removing what is gone changes nothing.",
	area: null,
	areas: () => removableKinds().map((name) => kindNamed(name).area),
	arguments: schemaOf<Arguments>(),
	result: schemaOf<Result>(),
	exampleSetup: [{ tool: 'save_named_css', arguments: { key: 'sale', css: '.price { color: crimson; }' } }],
	example: { kind: 'named_css', key: 'sale' },
	plan(args, site) {
		const removal = kindNames().includes(args.kind) ? kindNamed(args.kind).removal : undefined;
		if (removal === undefined) {
			fail(
				'invalid_input',
				`"${args.kind}" is not a kind that remove takes. Give one of: ${removableKinds().join(', ')}. Content and terms have delete tools of their own.`,
				'kind',
			);
		}
		return removal({ key: `${args.key}` }, site);
	},
	report: (changes) => ({ kind: changes[0]?.kind ?? '', key: changes[0]?.key ?? '' }),
};
export default remove;

function removableKinds(): readonly string[] {
	return kindNames().filter((name) => kindNamed(name).removal !== undefined);
}
