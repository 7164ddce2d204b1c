/** The markup of one field. */

import { TICKED, type FormField } from './definition';
import { literal } from './literal';
import { FIELDS_INPUT } from './posting';

/** A field as it is shown. */
export interface Control {
	readonly field: FormField;
	/** The HTML ID of its first input. */
	readonly id: string;
	readonly answer: readonly string[];
	readonly error: string | null;
}

export function renderControl(control: Control): string {
	const { field, id, error } = control;
	const classes = `site-plans-form__field${error === null ? '' : ' has-error'}`;
	const message = error === null ? '' : `<p class="site-plans-form__error" id="${id}--error">${literal(error)}</p>`;
	const label = literal(field.label) + (field.required ? '<span aria-hidden="true"> *</span>' : '');
	if (field.type !== 'checkbox') {
		return `<div class="${classes}"><label for="${id}">${label}</label>${message}${input(control)}</div>`;
	}
	if (field.choices === undefined) {
		const box = checkbox(control, id, TICKED, attributes(control), label);
		return `<div class="${classes}">${message}${box}</div>`;
	}
	const shared = `name="${FIELDS_INPUT}[${field.name}][]"${invalidity(control)}`;
	const boxes = field.choices.map((choice, index) =>
		checkbox(control, index === 0 ? id : `${id}--${index}`, choice.value, shared, literal(choice.label)),
	);
	// No one box of a group can be `required`, so the legend says it.
	const need = field.required
		? `<span class="site-plans-form__unseen"> ${literal(__('(required)', 'site-plans'))}</span>`
		: '';
	return `<fieldset class="${classes}"><legend>${label}${need}</legend>${message}${boxes.join('')}</fieldset>`;
}

function input(control: Control): string {
	const { field, answer } = control;
	const shared = `id="${control.id}" ${attributes(control)}`;
	const value = literal(answer[0] ?? '');
	switch (field.type) {
		case 'textarea':
			return `<textarea ${shared} rows="6">${value}</textarea>`;
		case 'select':
			return `<select ${shared}><option value="">${literal(__('Choose…', 'site-plans'))}</option>${options(control)}</select>`;
		case 'number':
			// A browser sends nothing for a number input that it cannot parse, which would drop the answer unseen.
			return `<input type="text" inputmode="decimal" ${shared} value="${value}">`;
		case 'text':
			return `<input type="text" ${shared}${field.name === 'name' ? ' autocomplete="name"' : ''} value="${value}">`;
		default:
			return `<input type="${field.type}" ${shared} autocomplete="${field.type}" value="${value}">`;
	}
}

function options({ field, answer }: Control): string {
	return (field.choices ?? [])
		.map(
			({ value, label }) =>
				`<option value="${literal(value)}"${answer.includes(value) ? ' selected' : ''}>${literal(label)}</option>`,
		)
		.join('');
}

function checkbox(control: Control, id: string, value: string, shared: string, label: string): string {
	const checked = control.answer.includes(value) ? ' checked' : '';
	return `<div class="site-plans-form__choice"><input type="checkbox" id="${id}" ${shared} value="${literal(value)}"${checked}><label for="${id}">${label}</label></div>`;
}

function attributes(control: Control): string {
	const { field } = control;
	return `name="${FIELDS_INPUT}[${field.name}]"${field.required ? ' required' : ''}${invalidity(control)}`;
}

function invalidity({ id, error }: Control): string {
	return error === null ? '' : ` aria-invalid="true" aria-describedby="${id}--error"`;
}
