import type { Choice } from '../model/choices';
import type { Shelf } from '../storage/definitions';

export const FORMS: Shelf = { kind: 'form', autoload: false };

export type FieldType = 'text' | 'email' | 'tel' | 'number' | 'textarea' | 'select' | 'checkbox';

export type FormField = {
	readonly name: string;
	readonly label: string;
	readonly type: FieldType;
	readonly required: boolean;
	readonly choices?: readonly Choice[];
};

export type Form = {
	readonly title: string;
	readonly fields: readonly FormField[];
	/** Absent for a form that follows the site's admin email. */
	readonly recipient?: string;
	readonly success_message: string;
	readonly submit_label: string;
	readonly status: 'draft' | 'publish';
};

/** What a visitor gave, by field name: the text, or the values that were ticked. */
export type Answers = Record<string, readonly string[]>;

/** The value of a checkbox without choices. */
export const TICKED = 'yes';
