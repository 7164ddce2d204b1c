/** The markup of a listing's links to its other pages. */

/** The first and last pages, and those beside the current one. `link` gives the address of a page. */
export function pager(current: int, last: int, link: (page: int) => string): string {
	if (last === 1) {
		return '';
	}
	const anchor = (page: int, text: string, attributes: string): string =>
		`<a href="${esc_url(link(page))}" ${attributes}>${esc_html(text)}</a>`;
	let parts: readonly string[] = current > 1 ? [anchor(current - 1, __('Previous', 'site-plans'), 'rel="prev"')] : [];
	let shown = 0;
	for (const page of [1, current - 1, current, current + 1, last]) {
		if (page > shown && page <= last) {
			const number = number_format_i18n(page);
			/* translators: %s: the number of a page. */
			const name = `aria-label="${esc_attr(sprintf(__('Page %s', 'site-plans'), number))}"`;
			const gap = page > shown + 1 ? '<span aria-hidden="true">…</span>' : '';
			parts = [
				...parts,
				gap,
				page === current ? `<span aria-current="page">${number}</span>` : anchor(page, number, name),
			];
			shown = page;
		}
	}
	const next = current < last ? anchor(current + 1, __('Next', 'site-plans'), 'rel="next"') : '';
	return `<nav class="site-plans-listing__pages" aria-label="${esc_attr(__('Pages of results', 'site-plans'))}">${parts.join('')}${next}</nav>`;
}
