/** The markup of a listing's filters: a plain GET form, which has no field for the page and so returns to the first. */

import { inert } from '../model/escape';
import { linkTo, type Address } from './address';
import type { Box, LiveFacet } from './facets';
import { common } from './items';
import type { Option } from './options';

interface Counted {
	readonly option: Option;
	readonly total: int;
	readonly isChosen: boolean;
}

/** `base` holds the items that pass the query's own filters. */
export function filterForm(facets: readonly LiveFacet[], base: IdSet, address: Address): string {
	const controls = facets.map((live) => control(live, facets, base, `${address.id}-facet-${live.key}`)).join('');
	if (controls === '') {
		return '';
	}
	const others = address.others();
	const hidden = others
		.map((pair) => `<input type="hidden" name="${esc_attr(pair[0])}" value="${exact(pair[1])}">`)
		.join('');
	const clear = facets.some((live) => live.ids !== null)
		? `<a href="${esc_url(linkTo(others, address.id))}">${esc_html(__('Clear filters', 'site-plans'))}</a>`
		: '';
	const apply = `<div class="wp-block-button"><button type="submit" class="wp-block-button__link wp-element-button">${esc_html(__('Apply filters', 'site-plans'))}</button></div>`;
	return `<form class="site-plans-listing__filters" method="get" action="#${esc_attr(address.id)}" aria-label="${esc_attr(__('Filters', 'site-plans'))}">${hidden}${controls}<div class="site-plans-listing__actions">${apply}${clear}</div></form>`;
}

function control(live: LiveFacet, facets: readonly LiveFacet[], base: IdSet, id: string): string {
	const label = inert(live.facet.label);
	const [low, high] = [live.boxes[0], live.boxes[1]];
	if (low !== undefined && high !== undefined) {
		const [from, to] =
			low.type === 'date'
				? [__('From', 'site-plans'), __('To', 'site-plans')]
				: [__('Min', 'site-plans'), __('Max', 'site-plans')];
		return fieldset(
			label,
			`<div class="site-plans-listing__range">${bound(from, low, `${id}-min`)}${bound(to, high, `${id}-max`)}</div>`,
		);
	}
	if (low !== undefined) {
		return labelled(label, id, input(low, id));
	}
	const counted = countOptions(live, facets, base);
	if (counted.length === 0) {
		return '';
	}
	return live.facet.type === 'select'
		? labelled(label, id, select(live.name, counted, id))
		: fieldset(label, checkboxes(live.name, counted));
}

/** An option counts the items that every other facet leaves. One that leads nowhere is left out, unless it is chosen. */
function countOptions(live: LiveFacet, facets: readonly LiveFacet[], base: IdSet): readonly Counted[] {
	const left = common(
		base,
		facets.flatMap((other) => (other.key === live.key || other.ids === null ? [] : [other.ids])),
	);
	const chosen = live.chosen.map((pair) => pair[1]);
	return live.options
		.map((option) => ({
			option,
			total: count(array_intersect_key(option.ids, left)),
			isChosen: chosen.includes(option.value),
		}))
		.filter((counted) => counted.total > 0 || counted.isChosen);
}

function checkboxes(name: string, counted: readonly Counted[]): string {
	const rows = counted.map(({ option, total, isChosen }) => {
		const indent = option.depth === 0 ? '' : ` style="--depth:${option.depth}"`;
		const box = `<input type="checkbox" name="${esc_attr(name)}" value="${exact(option.value)}"${isChosen ? ' checked' : ''}>`;
		return `<label${indent}>${box} <span>${inert(option.label)} <span class="site-plans-listing__count">(${number_format_i18n(total)})</span></span></label>`;
	});
	return `<div class="site-plans-listing__options">${rows.join('')}</div>`;
}

function select(name: string, counted: readonly Counted[], id: string): string {
	const rows = counted.map(({ option, total, isChosen }) => {
		const text = `${str_repeat('&emsp;', option.depth)}${inert(option.label)} (${number_format_i18n(total)})`;
		return `<option value="${exact(option.value)}"${isChosen ? ' selected' : ''}>${text}</option>`;
	});
	return `<select id="${esc_attr(id)}" name="${esc_attr(name)}"><option value="">${esc_html(__('Any', 'site-plans'))}</option>${rows.join('')}</select>`;
}

function bound(label: string, box: Box, id: string): string {
	return `<div><label for="${esc_attr(id)}">${inert(label)}</label>${input(box, id)}</div>`;
}

function input(box: Box, id: string): string {
	const limit = box.type === 'number' ? ' step="any"' : box.type === 'search' ? ' maxlength="200"' : '';
	return `<input type="${box.type}" id="${esc_attr(id)}" name="${esc_attr(box.name)}" value="${exact(box.value)}"${limit}>`;
}

function labelled(label: string, id: string, markup: string): string {
	return `<div class="site-plans-listing__facet"><label for="${esc_attr(id)}">${label}</label>${markup}</div>`;
}

function fieldset(label: string, markup: string): string {
	return `<fieldset class="site-plans-listing__facet"><legend>${label}</legend>${markup}</fieldset>`;
}

/** Escaping leaves entities as they are, so a browser would send back other text. */
function exact(text: string): string {
	return inert(str_replace('&', '&amp;', text));
}
