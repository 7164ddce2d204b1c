/** Named snippets of CSS, which outlast a change of theme. */
import { autoloaded } from '../storage/autoloaded';
import type { Shelf } from '../storage/definitions';

export type Snippet = { readonly css: string; readonly enabled: boolean };

export const SNIPPETS: Shelf = { kind: 'named_css', autoload: true };

const HANDLE = 'site-plans-named-css';

export function enqueueSnippets(): void {
	const css = enabledCss();
	if (css.length > 0) {
		wp_register_style(HANDLE, false);
		wp_add_inline_style(HANDLE, css.join('\n'));
		wp_enqueue_style(HANDLE);
	}
}

/** The block editor's settings, with the snippets among the styles of its canvas. */
export function withSnippets(settings: unknown): unknown {
	if (!isRecord(settings)) {
		return settings;
	}
	const styles = settings['styles'];
	return { ...settings, styles: [...(isList(styles) ? styles : []), ...enabledCss().map((css) => ({ css }))] };
}

/** In the order of their keys. */
function enabledCss(): readonly string[] {
	return Object.values(autoloaded<Snippet>(SNIPPETS.kind))
		.filter((snippet) => snippet.enabled)
		.map((snippet) => snippet.css);
}
