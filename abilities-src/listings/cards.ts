/** The markup of a listing's items. */

import type { Field } from '../model/definitions';
import { inert } from '../model/escape';
import { displayValue } from '../model/fields';
import { publicTaxonomies } from './facets';
import type { Items } from './items';

const EXCERPT_WORDS = 30;

export function cards(posts: readonly WP_Post[], items: Items, show: readonly string[], level: int): string {
	const taxonomies = publicTaxonomies(items.postType);
	const rows = posts.map((post) => {
		const details = show.map((key) => {
			const field = items.fields[key];
			return field !== undefined
				? fieldDetail(post, key, field)
				: taxonomies.includes(key)
					? termsDetail(post, key)
					: '';
		});
		return card(post, details.join(''), level);
	});
	return `<ul class="site-plans-listing__items">${rows.join('')}</ul>`;
}

function card(post: WP_Post, details: string, level: int): string {
	const title = wp_strip_all_tags(get_the_title(post));
	const url = get_permalink(post.ID);
	const link = `<a href="${esc_url(url === false ? '' : url)}">${inert(title === '' ? __('Untitled', 'site-plans') : title)}</a>`;
	const excerpt = wp_trim_words(get_the_excerpt(post), EXCERPT_WORDS);
	return [
		'<li class="site-plans-listing__item">',
		get_the_post_thumbnail(post, 'medium_large'),
		`<h${level} class="site-plans-listing__title">${link}</h${level}>`,
		excerpt === '' ? '' : `<p>${inert(excerpt)}</p>`,
		details === '' ? '' : `<dl>${details}</dl>`,
		'</li>',
	].join('');
}

function fieldDetail(post: WP_Post, key: string, field: Field): string {
	const stored = get_post_meta(post.ID, key, true);
	const text = typeof stored === 'string' ? displayValue(field, stored) : '';
	const url = field.type === 'url' ? esc_url(text) : '';
	const short = Regex.replace('#^(https?://(www\\.)?|mailto:|tel:)|(?<=.)/$#', url === '' ? '' : text, () => '');
	return detail(field.label, url === '' ? inert(text) : `<a href="${url}">${inert(short)}</a>`);
}

function termsDetail(post: WP_Post, key: string): string {
	const terms = get_the_terms(post, key);
	const taxonomy = get_taxonomy(key);
	if (terms === false || terms instanceof WP_Error || taxonomy === false) {
		return '';
	}
	const label = terms.length === 1 ? get_object_vars(taxonomy.labels)['singular_name'] : null;
	return detail(typeof label === 'string' ? label : taxonomy.label, inert(terms.map((term) => term.name).join(', ')));
}

function detail(label: string, markup: string): string {
	return markup === '' ? '' : `<dt>${inert(label)}</dt><dd>${markup}</dd>`;
}
