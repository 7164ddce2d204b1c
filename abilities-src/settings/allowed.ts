/** The allow-list of options: ours, and those that other plugins add by filter. */
import { unknownName } from '../schema/wording';
import type { CoreValues } from './values';

/** An option's value as a state holds it. Null when the option is not stored at all. */
export type OptionValue = string | number | boolean | null;

export interface OptionRule extends JsonSchema {
	/** For an added option that is more than routine to change. */
	readonly risk?: string;
}

const CORE: Record<string, OptionRule> = schemaOf<CoreValues>().properties ?? {};
const SCALARS = ['string', 'integer', 'number', 'boolean'];

export function allowedOptions(): Record<string, OptionRule> {
	const added = apply_filters('site_plans_allowed_options', {});
	let rules = CORE;
	for (const [name, rule] of Object.entries(isRecord(added) ? added : {})) {
		if (isRule(rule) && !has(CORE, name) && !strtolower(name).startsWith('site_plans')) {
			rules = { ...rules, [name]: rule };
		} else {
			_doing_it_wrong(
				'site_plans_allowed_options',
				esc_html(
					`"${name}" must be another plugin's option, with a schema whose type is one of: ${SCALARS.join(', ')}.`,
				),
				'0.1.0',
			);
		}
	}
	return rules;
}

/** Fails for an option that is not allowed. */
export function ruleOf(name: string, code: 'invalid_input' | 'not_found', path: string): OptionRule {
	const rule = CORE[name] ?? allowedOptions()[name];
	if (rule === undefined) {
		fail(
			code,
			`Only the settings on the allow-list can be read or changed. ${unknownName(name, Object.keys(allowedOptions()))}`,
			path,
		);
	}
	return rule;
}

function isRule(value: unknown): value is OptionRule {
	return isRecord(value) && in_array(value['type'], SCALARS, true);
}
