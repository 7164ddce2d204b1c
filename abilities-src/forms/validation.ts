/** From what a browser posted to answers, and what is wrong with them. */

import { TICKED, type Answers, type Form, type FormField } from './definition';

const LINE_CHARACTERS = 500;
const TEXT_CHARACTERS = 10000;
/** An answer that is too long is shown again to be shortened, up to this size. */
const KEPT_BYTES = 100000;

/** Takes only the form's own fields. */
export function readAnswers(form: Form, posted: Record<string, unknown>): Answers {
	return Object.fromEntries(
		form.fields.map((field): readonly [string, readonly string[]] => [field.name, answerOf(field, posted[field.name])]),
	);
}

/** A message for each field at fault, by name. */
export function findErrors(form: Form, answers: Answers): Record<string, string> {
	return Object.fromEntries(
		form.fields
			.map((field): readonly [string, string] => [field.name, errorOf(field, answers[field.name] ?? [])])
			.filter((error) => error[1] !== ''),
	);
}

/** An answer as people read it: the labels of what was chosen, or the text. */
export function answerText(field: FormField, answer: readonly string[]): string {
	if (field.type === 'checkbox' && field.choices === undefined) {
		return answer.length === 0 ? __('No', 'site-plans') : __('Yes', 'site-plans');
	}
	return answer.map((value) => field.choices?.find((choice) => choice.value === value)?.label ?? value).join(', ');
}

function answerOf(field: FormField, posted: unknown): readonly string[] {
	const values: readonly unknown[] = field.type === 'checkbox' && isList(posted) ? posted : [posted];
	const texts = values
		.filter((value): value is string => typeof value === 'string')
		.map((value) => (field.choices === undefined ? cleanText(value, field.type === 'textarea') : value))
		.filter((value) => value !== '');
	return array_values(array_unique(texts));
}

function cleanText(text: string, hasLines: boolean): string {
	const lines = str_replace(['\r\n', '\r'], '\n', wp_scrub_utf8(substr(text, 0, KEPT_BYTES)));
	const visible = Regex.replace('/[\\x00-\\x08\\x0B-\\x1F\\x7F]+/', lines, () => '');
	const trimmed = Regex.replace('/^\\s++|(?<!\\s)\\s++$/uD', visible, () => '');
	return hasLines ? trimmed : str_replace('\n', ' ', trimmed);
}

function errorOf(field: FormField, answer: readonly string[]): string {
	const value = answer[0];
	if (value === undefined) {
		return field.required ? missing(field) : '';
	}
	if (field.type === 'select' || field.type === 'checkbox') {
		const offered = field.choices?.map((choice) => choice.value) ?? [TICKED];
		return answer.every((chosen) => offered.includes(chosen)) ? '' : __('Choose from the options shown.', 'site-plans');
	}
	const limit = field.type === 'textarea' ? TEXT_CHARACTERS : LINE_CHARACTERS;
	if (mb_strlen(value, 'UTF-8') > limit) {
		/* translators: %s: a number of characters. */
		return sprintf(__('This is too long. Use %s characters or fewer.', 'site-plans'), number_format_i18n(limit));
	}
	return malformed(field, value);
}

function missing(field: FormField): string {
	if (field.type === 'select') {
		return __('This field is required. Choose an option.', 'site-plans');
	}
	if (field.type !== 'checkbox') {
		return __('This field is required.', 'site-plans');
	}
	return field.choices === undefined
		? __('This box is required. Tick it to go on.', 'site-plans')
		: __('This field is required. Tick at least one option.', 'site-plans');
}

function malformed(field: FormField, value: string): string {
	switch (field.type) {
		case 'email':
			return is_email(value) === false ? __('Enter a valid email address, like name@example.com.', 'site-plans') : '';
		case 'tel':
			return Regex.test('/^(?=(?:\\D*\\d){3})[\\d\\s\\p{Pd}\\p{Cf}()+.,\\/*#]+(?:(?:x|ext\\.?)\\s*\\d+)?$/iu', value)
				? ''
				: __('Enter a valid phone number, like +44 20 7946 0000.', 'site-plans');
		case 'number':
			return Regex.test('/^[+-]?(?:\\d+(?:[.,]\\d+)?|\\.\\d+|\\d{1,3}(?:[., ]\\d{3})+(?:[.,]\\d+)?)$/', value)
				? ''
				: __('Enter a number, like 12 or 3.5.', 'site-plans');
		default:
			return '';
	}
}
