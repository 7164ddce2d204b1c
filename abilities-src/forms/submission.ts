/**
 * A form posts to its own page. It has no nonce, which a page cache would keep past its expiry:
 * an entry is anonymous, so a forged request gains nothing that a visitor lacks.
 */

import { readDefinition } from '../storage/definitions';
import { ensureInstalled } from '../storage/install';
import { FORMS, type Answers, type Form } from './definition';
import { recordMail, storeEntry } from './entries';
import { mailEntry } from './mail';
import {
	anchorOf,
	COPY_INPUT,
	FIELDS_INPUT,
	KEY_INPUT,
	refusal,
	SENT_PARAMETER,
	TRAP_INPUT,
	VIEW_INPUT,
} from './posting';
import { answerText, findErrors, readAnswers } from './validation';

const WINDOW_SECONDS = 600;
const ENTRIES_PER_WINDOW = 10;

export function handleSubmission(): void {
	ensureInstalled();
	const key = textIn($_POST, KEY_INPUT);
	const anchor = anchorOf(key, intval(textIn($_POST, COPY_INPUT)));
	const form = Regex.test('/^[a-z0-9_-]{1,64}$/D', key) ? readDefinition<Form>(FORMS, key) : null;
	nocache_headers();
	if (form === null || form.status !== 'publish') {
		const closed = __('This form is no longer open, so your message was not sent.', 'site-plans');
		refusal.set({ anchor, answers: {}, errors: {}, message: closed });
		return;
	}
	const posted = wp_unslash($_POST[FIELDS_INPUT]);
	const answers = readAnswers(form, isRecord(posted) ? posted : {});
	const errors = findErrors(form, answers);
	const message =
		Object.keys(errors).length > 0
			? __('Your message was not sent. Please correct these errors:', 'site-plans')
			: accept(key, form, answers);
	if (message !== null) {
		refusal.set({ anchor, answers, errors, message });
		return;
	}
	// The redirect makes a reload harmless.
	const page = `/${ltrim(textIn($_SERVER, 'REQUEST_URI'), '/')}`;
	wp_safe_redirect(`${add_query_arg({ [SENT_PARAMETER]: anchor }, page)}#${anchor}`, 303);
	wp_die(esc_html(form.success_message), '', { response: 303 });
}

/** Null when the visitor should be thanked, or else why not. */
function accept(key: string, form: Form, answers: Answers): string | null {
	if (textIn($_POST, TRAP_INPUT) !== '') {
		return null;
	}
	const texts = form.fields.map((field) => ({
		name: field.name,
		label: field.label,
		value: answerText(field, answers[field.name] ?? []),
	}));
	if (Object.values(answers).every((answer) => answer.length === 0)) {
		return __('Your message was not sent, because the form is empty.', 'site-plans');
	}
	const visitor = wp_hash(`${key} ${intdiv(time(), WINDOW_SECONDS)} ${networkOf(key)}`);
	const view = textIn($_POST, VIEW_INPUT) + textIn($_SERVER, 'HTTP_USER_AGENT');
	const submission = wp_hash(`${visitor} ${view} ${JsonText.encode(texts)}`);
	const limit = apply_filters('site_plans_form_rate_limit', ENTRIES_PER_WINDOW, key);
	const stored = attempt(() =>
		storeEntry(
			{ form: key, title: form.title, answers: texts, submission, visitor },
			typeof limit === 'number' ? intval(limit) : ENTRIES_PER_WINDOW,
		),
	);
	if (!stored.ok) {
		status_header(500);
		return __('Your message could not be saved, and was not sent. Please try again.', 'site-plans');
	}
	if (stored.value === 'limited') {
		status_header(429);
		return __('Too many messages have come from your address. Please try again in ten minutes.', 'site-plans');
	}
	if (stored.value === 'stored') {
		recordMail(submission, mailEntry(form, texts));
	}
	return null;
}

/** An IPv4 address, or the half of an IPv6 address that one customer cannot vary. */
function networkOf(key: string): string {
	const address = apply_filters('site_plans_form_visitor_address', textIn($_SERVER, 'REMOTE_ADDR'), key);
	const text = typeof address === 'string' ? address : '';
	const packed = text.includes('.') ? false : inet_pton(text);
	return packed === false ? text : bin2hex(substr(packed, 0, 8));
}

function textIn(source: Record<string, unknown>, name: string): string {
	const value = wp_unslash(source[name]);
	return typeof value === 'string' ? value : '';
}
