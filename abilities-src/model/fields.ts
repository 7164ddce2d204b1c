/** Looks fields up, and words their values for visitors. */

import { fieldKey, metaKeyOf, type Field } from './definitions';
import { inert } from './escape';
import { isDay } from './meta';
import { registeredFields } from './registry';

/** Our own fields of a post type, by meta key. */
export function ownFields(postType: string): Record<string, Field> {
	return Object.fromEntries(
		Object.entries(registeredFields())
			.filter((entry) => entry[1].post_type === postType)
			.map((entry): readonly [string, Field] => [metaKeyOf(entry[0]), entry[1]]),
	);
}

/** Those, and the single values that other code has registered as public. */
export function publicFields(postType: string): Record<string, Field> {
	let found = ownFields(postType);
	for (const [key, meta] of Object.entries({
		...get_registered_meta_keys('post', ''),
		...get_registered_meta_keys('post', postType),
	})) {
		const isPublic = meta.single && meta.show_in_rest !== false && !is_protected_meta(key, 'post');
		if (isPublic && !has(found, key) && key !== 'footnotes' && !['array', 'object'].includes(meta.type)) {
			const type = meta.type === 'string' ? 'text' : meta.type === 'boolean' ? 'boolean' : 'number';
			found = {
				...found,
				[key]: { post_type: postType, label: meta.label === '' ? key : meta.label, type, choices: [] },
			};
		}
	}
	return found;
}

/** Plain text for a stored value. */
export function displayValue(field: Field, stored: string): string {
	switch (field.type) {
		case 'boolean':
			return stored === '1' ? __('Yes', 'site-plans') : __('No', 'site-plans');
		case 'choice':
			return field.choices.find((choice) => choice.value === stored)?.label ?? stored;
		case 'date':
			return isDay(stored) ? displayDay(stored) : stored;
		default:
			return stored;
	}
}

/** What core's post meta binding puts in a block's text: a choice's label, say, and never markup. */
export function boundText(value: unknown, postType: unknown, metaKey: unknown): unknown {
	if (typeof value !== 'string' || typeof postType !== 'string' || typeof metaKey !== 'string') {
		return value;
	}
	const field = registeredFields()[fieldKey(postType, metaKey)];
	return field === undefined ? value : inert(displayValue(field, value));
}

function displayDay(day: string): string {
	const format = get_option('date_format');
	const shown = typeof format === 'string' ? mysql2date(format, `${day} 12:00:00`) : false;
	return typeof shown === 'string' ? shown : day;
}
