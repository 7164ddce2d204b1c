/** Named snippets of CSS, which outlast a change of theme. */
import { autoloaded } from '../storage/autoloaded';
import type { Shelf } from '../storage/definitions';

export type Snippet = { readonly css: string; readonly enabled: boolean };

export const SNIPPETS: Shelf = { kind: 'named_css', autoload: true };

const HANDLE = 'site-plans-named-css';

/** Each has a style element of its own, so that an unclosed brace or comment in one cannot swallow the next. */
export function enqueueSnippets(): void {
	for (const [key, { css }] of enabledSnippets()) {
		wp_register_style(`${HANDLE}-${key}`, false);
		wp_add_inline_style(`${HANDLE}-${key}`, css);
		wp_enqueue_style(`${HANDLE}-${key}`);
	}
}

/** The block editor's settings, with the snippets among the styles of its canvas. */
export function withSnippets(settings: unknown): unknown {
	if (!isRecord(settings)) {
		return settings;
	}
	const styles = settings['styles'];
	return {
		...settings,
		styles: [...(isList(styles) ? styles : []), ...enabledSnippets().map(([, { css }]) => ({ css }))],
	};
}

/** In the order of their keys. */
function enabledSnippets(): readonly (readonly [string, Snippet])[] {
	return Object.entries(autoloaded<Snippet>(SNIPPETS.kind)).filter(([, snippet]) => snippet.enabled);
}
