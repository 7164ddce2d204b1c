import type { Operation, Site } from '../engine/operation';
import { normalChoices, type ChoiceInput } from '../model/choices';
import { FIELDS, fieldKey, metaKeyOf, type Field, type FieldType } from '../model/definitions';
import { fits } from '../model/meta';
import { filledLabel, labelFromKey, requirePublicType } from '../model/names';
import { countValues, counted } from '../model/usage';
import { definitionChange, reportKey, type KeyResult } from '../storage/definition-kind';
import { plannedDefinition, plannedDefinitions } from '../storage/definitions';
import { intOf, selectRows, textOf } from '../storage/sql';

interface Arguments {
	/**
	 * The meta key, in lower case.
	 * @pattern ^[a-z][a-z0-9_-]*$
	 * @maxLength 64
	 */
	readonly key: string;
	/** The post type that has the field. May be left out to update the only field with this key. */
	readonly post_type?: string;
	/**
	 * What people see. A new field defaults to the key.
	 * @maxLength 100
	 */
	readonly label?: string;
	/** A date is YYYY-MM-DD. A new field is text, or with `choices` a choice. */
	readonly type?: FieldType;
	/**
	 * For a choice: texts, or objects with `value` and `label`. Replaces the list.
	 * @maxItems 500
	 */
	readonly choices?: readonly ChoiceInput[];
}

const saveField: Operation<Arguments, KeyResult> = {
	name: 'save_field',
	description:
		'Creates or updates a typed field of a post type. Set its values with the `meta` of save_content, and show them with the core/post-meta block binding.',
	area: 'model',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<KeyResult>(),
	example: { key: 'level', post_type: 'post', label: 'Level', type: 'choice', choices: ['Beginner', 'Advanced'] },
	plan(args, site) {
		const postType = args.post_type ?? onlyPostType(args.key, site);
		requirePublicType(postType, 'post_type');
		const key = fieldKey(postType, args.key);
		const before = plannedDefinition<Field>(FIELDS, key, site);
		if (before === null) {
			requireFreeMetaKey(postType, args.key);
		}
		const choices = args.choices === undefined ? null : normalChoices(args.choices, 'choices');
		const hasChoices = choices !== null && choices.length > 0;
		const type = args.type ?? before?.type ?? (hasChoices ? 'choice' : 'text');
		const after: Field = {
			post_type: postType,
			label: filledLabel(args.label ?? before?.label ?? labelFromKey(args.key), 'label'),
			type,
			choices: choices ?? (type === 'choice' ? (before?.choices ?? []) : []),
		};
		if (type === 'choice' && after.choices.length === 0) {
			fail('invalid_input', 'A choice field needs "choices". List at least one.', 'choices');
		}
		if (type !== 'choice' && hasChoices) {
			fail('invalid_input', `A ${type} field has no choices. Leave them out, or set "type" to "choice".`, 'choices');
		}
		const exposed = counted(before === null ? countValues(site, postType, args.key) : 0, 'item', 'items').map(
			(items) =>
				`The key "${args.key}" already has a value on ${items}. A field is public: anyone can read it on a published item, through the REST API. If those values are private, choose another key.`,
		);
		return {
			changes: [definitionChange(FIELDS, key, after, site)],
			warnings: [...exposed, ...misfitWarnings(args.key, after)],
		};
	},
	report: (changes) => ({ key: metaKeyOf(reportKey(changes).key) }),
};
export default saveField;

function onlyPostType(metaKey: string, site: Site): string {
	const fields = Object.entries(plannedDefinitions<Field>(FIELDS, site)).filter(
		(entry) => metaKeyOf(entry[0]) === metaKey,
	);
	const first = fields[0];
	if (first === undefined || fields.length > 1) {
		fail('invalid_input', `Give the "post_type" that has the field "${metaKey}".`, 'post_type');
	}
	return first[1].post_type;
}

function requireFreeMetaKey(postType: string, metaKey: string): void {
	if (
		is_protected_meta(metaKey, 'post') ||
		['enclosure', 'footnotes'].includes(metaKey) ||
		has(get_registered_meta_keys('post', ''), metaKey) ||
		has(get_registered_meta_keys('post', postType), metaKey)
	) {
		fail('invalid_input', `WordPress or a plugin already uses the meta key "${metaKey}". Choose another key.`, 'key');
	}
}

function misfitWarnings(metaKey: string, field: Field): readonly string[] {
	if (field.type === 'text') {
		return [];
	}
	const values = selectRows(
		`SELECT m.meta_value, COUNT(*) AS total FROM ${$wpdb.postmeta} m JOIN ${$wpdb.posts} p ON p.ID = m.post_id WHERE m.meta_key = %s AND p.post_type = %s GROUP BY m.meta_value`,
		[metaKey, field.post_type],
	);
	const misfits = array_sum(
		values.filter((row) => !fits(field, textOf(row, 'meta_value'))).map((row) => intOf(row, 'total')),
	);
	return counted(misfits, 'item has', 'items have').map(
		(items) =>
			`${items} a value of "${metaKey}" that this field does not allow. The values are kept; set new ones with save_content.`,
	);
}
