/** Escapes text that a block shows. WordPress runs shortcodes over a block's output, so brackets are hidden too. */
export function inert(text: string): string {
	return strtr(esc_html(text), { '[': '&#091;', ']': '&#093;' });
}
