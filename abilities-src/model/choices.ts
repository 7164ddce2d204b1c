/** The choices of a field or of a form's control. */

export type Choice = {
	/** What is stored. */
	readonly value: string;
	/** What people see. */
	readonly label: string;
};

interface LabelledChoice {
	/**
	 * What is stored.
	 * @maxLength 200
	 */
	readonly value: string;
	/**
	 * What people see. Defaults to the value.
	 * @maxLength 200
	 */
	readonly label?: string;
}

export type ChoiceInput = string | LabelledChoice;

/** Refuses empty values, and values that the database could not tell apart. */
export function normalChoices(input: readonly ChoiceInput[], path: string): readonly Choice[] {
	const seen = new Store<true>();
	return input.map((given, index) => {
		const value = trim(typeof given === 'string' ? given : given.value);
		if (value === '') {
			fail('invalid_input', 'A choice has no value. Give it one, or leave it out.', `${path}[${index}]`);
		}
		if (seen.has(strtolower(value))) {
			fail('invalid_input', `The choice "${value}" is listed twice. List each once.`, `${path}[${index}]`);
		}
		seen.set(strtolower(value), true);
		const label = typeof given === 'string' ? '' : trim(given.label ?? '');
		return { value, label: label === '' ? value : label };
	});
}
