/** The fields of `save_form`, from how an agent writes them to how they are stored. */

import { normalChoices, type ChoiceInput } from '../model/choices';
import type { FieldType, FormField } from './definition';

export interface FieldInput {
	/**
	 * Unique in the form.
	 * @pattern ^[A-Za-z][A-Za-z0-9_-]*$
	 * @maxLength 64
	 */
	readonly name: string;
	/**
	 * Plain text. Made from the name if left out.
	 * @maxLength 500
	 */
	readonly label?: string;
	/** `text` if left out. A checkbox without choices is one tick. */
	readonly type?: FieldType;
	readonly required?: boolean;
	/**
	 * For `select` and `checkbox`.
	 * @maxItems 300
	 */
	readonly choices?: readonly ChoiceInput[];
}

export function normalFields(inputs: readonly FieldInput[]): readonly FormField[] {
	return inputs.map((input, index) => {
		const path = `fields[${index}]`;
		if (inputs.findIndex((other) => other.name === input.name) < index) {
			fail('invalid_input', `Two fields are named "${input.name}". Give each a name of its own.`, `${path}.name`);
		}
		return normalField(input, path);
	});
}

function normalField(input: FieldInput, path: string): FormField {
	const { name } = input;
	const label = input.label ?? ucfirst(str_replace(['_', '-'], ' ', name));
	const type = input.type ?? 'text';
	const choices = input.choices ?? [];
	if (trim(label) === '') {
		fail('invalid_input', `The field "${name}" has an empty label. Say what a visitor should enter.`, `${path}.label`);
	}
	const field: FormField = { name, label, type, required: input.required ?? false };
	if (choices.length === 0) {
		if (type === 'select') {
			fail('invalid_input', `The select field "${name}" has nothing to choose. Give "choices".`, `${path}.choices`);
		}
		return field;
	}
	if (type !== 'select' && type !== 'checkbox') {
		fail('invalid_input', `A ${type} field has no choices. Use the type select or checkbox.`, `${path}.choices`);
	}
	return { ...field, choices: normalChoices(choices, `${path}.choices`) };
}
