/** What the form's markup and the handling of its POST agree on. No name here is a query variable of WordPress. */

import type { Answers } from './definition';

export const KEY_INPUT = 'site_plans_form';
export const FIELDS_INPUT = 'site_plans_fields';
export const COPY_INPUT = 'site_plans_copy';
export const VIEW_INPUT = 'site_plans_view';
export const TRAP_INPUT = 'site_plans_website';
export const SENT_PARAMETER = 'site_plans_sent';

/** A submission that was not stored, for the block to show again. */
export interface Refusal {
	readonly anchor: string;
	readonly answers: Answers;
	/** By field name. */
	readonly errors: Record<string, string>;
	/** What the visitor is told first. */
	readonly message: string;
}

export const refusal = new Cell<Refusal | null>(null);

/** The HTML ID of the first, second or later copy of a form on a page. No key holds two dashes in a row. */
export function anchorOf(key: string, copy: int): string {
	return copy > 1 ? `site-plans-form-${key}--${copy}` : `site-plans-form-${key}`;
}
