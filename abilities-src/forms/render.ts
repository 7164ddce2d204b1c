/** The form block. Nothing in it depends on the visitor or expires, so a page cache can keep it. */

import { readDefinition } from '../storage/definitions';
import { ensureInstalled } from '../storage/install';
import { renderControl, type Control } from './controls';
import { FORMS, type Form } from './definition';
import { literal } from './literal';
import {
	anchorOf,
	COPY_INPUT,
	KEY_INPUT,
	refusal,
	SENT_PARAMETER,
	TRAP_INPUT,
	VIEW_INPUT,
	type Refusal,
} from './posting';

const copies = new Store<int>();

export function renderForm(attributes: Record<string, unknown>): string {
	ensureInstalled();
	const given = attributes['key'];
	const key = typeof given === 'string' ? given : '';
	const form = readDefinition<Form>(FORMS, key);
	const copy = nextCopy(key);
	const anchor = anchorOf(key, copy);
	const refused = refusal.get()?.anchor === anchor ? refusal.get() : null;
	const inside =
		form?.status === 'publish' ? renderOpen(key, copy, form, refused) : renderClosed(key, copy, form, refused);
	if (inside === '') {
		return '';
	}
	// Following the anchor puts the focus here, so that a screen reader starts at the outcome.
	return `<div ${get_block_wrapper_attributes({ id: anchor, tabindex: '-1' })}>${inside}</div>`;
}

/** Content is also rendered for excerpts and meta tags. Nobody sees those copies, so they do not count. */
function nextCopy(key: string): int {
	const copy = (copies.get(key) ?? 0) + 1;
	if (!doing_filter('wp_head') && !doing_filter('get_the_excerpt')) {
		copies.set(key, copy);
	}
	return copy;
}

function renderOpen(key: string, copy: int, form: Form, refused: Refusal | null): string {
	const sent = $_GET[SENT_PARAMETER];
	return refused === null && typeof sent === 'string' && sent === anchorOf(key, copy)
		? notice('status', form.success_message, '')
		: renderFields(key, copy, form, refused);
}

/** Visitors see nothing of a draft or a missing form, unless they have just posted it from a cached page. */
function renderClosed(key: string, copy: int, form: Form | null, refused: Refusal | null): string {
	if (refused !== null) {
		return notice('alert', refused.message, '');
	}
	if (!current_user_can('edit_posts')) {
		return '';
	}
	if (form === null) {
		/* translators: %s: a form's key. */
		return notice('note', sprintf(__('There is no form “%s”. Visitors see nothing here.', 'site-plans'), key), '');
	}
	const draft = __('This form is a draft. Visitors do not see it, and it takes no entries.', 'site-plans');
	return notice('note', draft, '') + renderFields(key, copy, form, null);
}

function renderFields(key: string, copy: int, form: Form, refused: Refusal | null): string {
	const anchor = anchorOf(key, copy);
	const controls = form.fields.map((field, index): Control => ({
		field,
		id: `${anchor}--field-${index}`,
		answer: refused?.answers[field.name] ?? [],
		error: refused?.errors[field.name] ?? null,
	}));
	const name = copy > 1 ? `${form.title} (${copy})` : form.title;
	const disabled = form.status === 'publish' ? '' : ' disabled';
	return [
		`<form method="post" action="#${anchor}" accept-charset="UTF-8" aria-label="${literal(name)}" novalidate>`,
		hidden(KEY_INPUT, key),
		hidden(COPY_INPUT, `${copy}`),
		hidden(VIEW_INPUT, bin2hex(random_bytes(8))),
		refused === null ? '' : notice('alert', refused.message, errorLinks(controls)),
		form.fields.some((field) => field.required)
			? `<p class="site-plans-form__hint">${literal(__('Required fields are marked *', 'site-plans'))}</p>`
			: '',
		...controls.map((control) => renderControl(control)),
		`<div hidden><label>${literal(__('Leave this empty', 'site-plans'))}`,
		`<input type="text" name="${TRAP_INPUT}" value="" tabindex="-1" autocomplete="off"></label></div>`,
		`<div class="wp-block-button"><button type="submit" class="wp-block-button__link wp-element-button"${disabled}>`,
		`${literal(form.submit_label)}</button></div></form>`,
	].join('');
}

function errorLinks(controls: readonly Control[]): string {
	const items = controls.flatMap(({ field, id, error }) =>
		error === null ? [] : [`<li><a href="#${id}">${literal(`${field.label}: ${error}`)}</a></li>`],
	);
	return items.length === 0 ? '' : `<ul>${items.join('')}</ul>`;
}

function notice(role: string, message: string, more: string): string {
	return `<div class="site-plans-form__notice is-${role}" role="${role}"><p>${literal(message)}</p>${more}</div>`;
}

function hidden(name: string, value: string): string {
	return `<input type="hidden" name="${name}" value="${value}">`;
}
