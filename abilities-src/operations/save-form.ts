import type { Operation } from '../engine/operation';
import { FORMS, type Form } from '../forms/definition';
import { normalFields, type FieldInput } from '../forms/fields';
import { definitionChange } from '../storage/definition-kind';
import { plannedDefinition } from '../storage/definitions';

interface Arguments {
	/**
	 * The form's stable key. `<!-- wp:site-plans/form {"key":"…"} /-->` shows it.
	 * @pattern ^[a-z0-9]+(?:[_-][a-z0-9]+)*$
	 * @maxLength 64
	 */
	readonly key: string;
	/**
	 * Names the form to screen readers, in mail and among the entries.
	 * @minLength 1
	 * @maxLength 200
	 */
	readonly title?: string;
	/**
	 * Replaces all fields. A new form needs them.
	 * @minItems 1
	 * @maxItems 50
	 */
	readonly fields?: readonly FieldInput[];
	/**
	 * One address to mail entries to. Empty, or left out of a new form: the admin email. Any other
	 * address needs a person's approval the first time.
	 * @maxLength 254
	 */
	readonly recipient?: string;
	/**
	 * Plain text shown once an entry is stored.
	 * @minLength 1
	 * @maxLength 2000
	 */
	readonly success_message?: string;
	/**
	 * The button's text.
	 * @minLength 1
	 * @maxLength 100
	 */
	readonly submit_label?: string;
	/** A new form is a draft, which visitors do not see, unless this is `publish`. */
	readonly status?: 'draft' | 'publish';
}

interface Result {
	readonly key: string;
	readonly status: string;
	/** The markup that shows the form. */
	readonly block: string;
}

const saveForm: Operation<Arguments, Result> = {
	name: 'save_form',
	description:
		'Creates or updates a form, found by its key. Entries are stored for administrators and mailed to the recipient.',
	area: 'forms',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<Result>(),
	example: {
		key: 'contact',
		title: 'Contact us',
		fields: [
			{ name: 'name', label: 'Your name', type: 'text', required: true },
			{ name: 'email', label: 'Email', type: 'email', required: true },
			{ name: 'topic', label: 'Topic', type: 'select', choices: ['Orders', 'Classes'] },
			{ name: 'message', label: 'Message', type: 'textarea' },
		],
		status: 'publish',
	},
	plan(args, site) {
		const form = desire(args, plannedDefinition<Form>(FORMS, args.key, site));
		return {
			changes: [definitionChange(FORMS, args.key, form, site)],
			warnings:
				form.status === 'draft' && args.status === undefined
					? ['The form is a draft, so visitors do not see it. Set "status" to "publish" to show it.']
					: [],
		};
	},
	report(changes) {
		const key = changes[0]?.key ?? '';
		const status = changes[0]?.after?.['status'];
		return {
			key,
			status: typeof status === 'string' ? status : 'draft',
			block: `<!-- wp:site-plans/form {"key":"${key}"} /-->`,
		};
	},
};
export default saveForm;

function desire(args: Arguments, current: Form | null): Form {
	const fields = args.fields === undefined ? current?.fields : normalFields(args.fields);
	if (fields === undefined) {
		fail('invalid_input', `There is no form "${args.key}" yet. Give "fields" to create it.`, 'fields');
	}
	const form: Form = {
		title: args.title ?? current?.title ?? args.key,
		fields,
		success_message:
			args.success_message ?? current?.success_message ?? __('Thank you. Your message has been sent.', 'site-plans'),
		submit_label: args.submit_label ?? current?.submit_label ?? __('Send', 'site-plans'),
		status: args.status ?? current?.status ?? 'draft',
	};
	const recipient = trim(args.recipient ?? current?.recipient ?? '');
	if (recipient === '') {
		return form;
	}
	if (is_email(recipient) === false || Regex.test('/\\s/', recipient)) {
		fail('invalid_input', `"${recipient}" is not an email address. Give one address, with no name.`, 'recipient');
	}
	return { ...form, recipient };
}
