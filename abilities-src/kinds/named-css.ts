import { cssHazards, cssOf, requireCssRights } from '../design/css';
import { SNIPPETS } from '../design/named-css';
import { requireThemeRights } from '../design/selectors';
import type { Kind } from '../engine/operation';
import { definitionKind } from '../storage/definition-kind';

const namedCss: Kind = {
	...definitionKind({ shelf: SNIPPETS, noun: 'CSS snippet', capability: 'edit_theme_options', summary: ['enabled'] }),
	name: 'named_css',
	area: 'design',
	authorize: () => {
		requireThemeRights();
		requireCssRights();
	},
	hazards: ({ key, before, after }) =>
		before !== null && after === null
			? [{ risk: 'destructive', reason: `Removes the CSS snippet "${key}".` }]
			: cssHazards(`the CSS snippet "${key}"`, activeCss(before), activeCss(after)),
	review: (key) => [
		{ url: home_url('/'), points: [`The CSS snippet "${key}" has the effect intended, on a small screen too.`] },
	],
};
export default namedCss;

/** To a visitor, switching a snippet off is the same as emptying it. */
function activeCss(state: JsonRecord | null): string {
	return state?.['enabled'] === true ? cssOf(state) : '';
}
