/** What metadata becomes when values are saved, and who may save them. */
import { same } from '../engine/fields';
import { ROWS, changedKeys, isOpaque, isOpenMeta, registeredMeta, rowsOf, rowsValue, storedValue } from './meta';

/** Whose metadata it is. The subtype is the post type or the taxonomy. */
export interface MetaOwner {
	readonly object: MetaObject;
	readonly subtype: string;
}

export interface PlannedMeta {
	readonly meta: JsonRecord;
	readonly warnings: readonly string[];
}

/** Lays `values` over `current`. Null removes a key. `path` names the argument. */
export function planMeta(owner: MetaOwner, current: JsonRecord, values: JsonRecord, path: string): PlannedMeta {
	let meta = current;
	let warnings: readonly string[] = [];
	for (const [key, value] of Object.entries(values)) {
		const here = `${path}.${key}`;
		checkKey(owner, key, meta, here);
		if (same(value, current[key])) {
			continue;
		}
		if (isOpaque(current[key]) || isOpaque(value)) {
			fail(
				'invalid_input',
				`The meta key "${key}" holds PHP objects or binary data, which a plan would damage. Leave it out, and change it in the plugin that owns it.`,
				here,
			);
		}
		const registered = registeredMeta(owner.object, owner.subtype, key);
		const given = givenRows(key, value ?? null, current[key], registered, here).map((row) =>
			validated(key, row, registered, here),
		);
		const rows = given.map((row) => asStoredMeta(sanitize_meta(key, row, owner.object, owner.subtype)));
		if (
			!same(
				rows,
				given.map((row) => asStoredMeta(row)),
			)
		) {
			warnings = [
				...warnings,
				`This site's filters alter the value of the meta key "${key}". The changes show what is stored.`,
			];
		}
		meta = rows.length === 0 ? omit(meta, [key]) : { ...meta, [key]: rowsValue(rows) };
	}
	return { meta, warnings };
}

/** The ID is null for an object that does not exist yet. */
export function authorizeMeta(owner: MetaOwner, id: int | null, before: JsonRecord, after: JsonRecord): void {
	for (const name of changedKeys(before, after)) {
		const isAllowed = id === null ? mayEditNew(owner, name) : current_user_can(`edit_${owner.object}_meta`, id, name);
		if (!isAllowed) {
			fail('forbidden', `This user may not change the meta key "${name}". Leave it out, or connect as a user who may.`);
		}
	}
}

/** The key's own part of the `edit_post_meta` check, for an object that has no ID yet. */
function mayEditNew({ object, subtype }: MetaOwner, key: string): boolean {
	const typed = `auth_${object}_meta_${key}_for_${subtype}`;
	const hook = has_filter(typed) === false ? `auth_${object}_meta_${key}` : typed;
	const answer = apply_filters(
		hook,
		!is_protected_meta(key, object),
		key,
		0,
		get_current_user_id(),
		`edit_${object}_meta`,
		[],
	);
	return answer === true || answer === 1;
}

/**
 * MySQL compares keys without regard to case, accents, invisible characters or trailing spaces, so a
 * key that only looks new would overwrite another, or a protected one.
 */
function checkKey(owner: MetaOwner, key: string, current: JsonRecord, path: string): void {
	const isKnown = has(current, key) || registeredMeta(owner.object, owner.subtype, key) !== null;
	if (!isOpenMeta(owner.object, owner.subtype, key)) {
		fail(
			'forbidden',
			`The meta key "${key}" is protected, and no plugin has registered it for editing. Leave it out, or use the argument that sets it, such as template or featured_image.`,
			path,
		);
	}
	if (isKnown) {
		return;
	}
	if (
		key === '0' ||
		!Regex.test('/^[\\p{L}\\p{N}](?:[\\p{L}\\p{N}\\x20-\\x7e]{0,253}[\\p{L}\\p{N}\\x21-\\x7e])?$/uD', key)
	) {
		fail(
			'invalid_input',
			`"${mb_substr(key, 0, 60, 'UTF-8')}" cannot be a meta key. Start with a letter, end without a space, and keep to 255 characters.`,
			path,
		);
	}
	const others = {
		...current,
		...get_registered_meta_keys(owner.object, ''),
		...get_registered_meta_keys(owner.object, owner.subtype),
	};
	const twin = Object.keys(others).find((other) => folded(other) === folded(key));
	if (twin !== undefined) {
		fail(
			'invalid_input',
			`The database takes the meta key "${key}" for "${twin}". Write it that way, or choose another key.`,
			path,
		);
	}
}

function folded(key: string): string {
	return mb_strtolower(remove_accents(key), 'UTF-8');
}

function givenRows(
	key: string,
	value: Json,
	current: Json | undefined,
	registered: RegisteredMeta | null,
	path: string,
): readonly Json[] {
	if (value === null || (isRecord(value) && has(value, ROWS))) {
		return rowsOf(value);
	}
	const isMultiple = registered === null ? rowsOf(current).length > 1 : !registered.single;
	if (isMultiple && isList(value)) {
		return value;
	}
	if (isMultiple && rowsOf(current).length > 1) {
		fail(
			'invalid_input',
			`The meta key "${key}" has ${rowsOf(current).length} values. Give the whole list that it should have.`,
			path,
		);
	}
	return [value];
}

function validated(key: string, value: Json, registered: RegisteredMeta | null, path: string): Json {
	// A key that is not shown in REST has the type "string" by default, whatever it really holds.
	if (registered === null || (registered.show_in_rest === false && registered.type === 'string')) {
		return value;
	}
	const schema: JsonRecord = {
		type: registered.type,
		...(typeof registered.show_in_rest === 'boolean' ? {} : (registered.show_in_rest.schema ?? {})),
	};
	const given = asTyped(value, registered.type);
	const verdict = rest_validate_value_from_schema(given, schema, key);
	const clean = verdict instanceof WP_Error ? verdict : rest_sanitize_value_from_schema(given, schema, key);
	if (clean instanceof WP_Error) {
		const rule = has(schema, 'pattern') ? schema['description'] : null;
		fail(
			'invalid_input',
			`The value does not fit the field "${key}". ${typeof rule === 'string' ? rule : clean.get_error_message()} Correct it, or use null to remove it.`,
			path,
		);
	}
	return clean;
}

/** A number is good text, and the empty text is how WordPress stores false. */
function asTyped(value: Json, type: string): Json {
	if (type === 'string' && typeof value === 'number') {
		return JsonText.encode(value);
	}
	return type === 'boolean' && value === '' ? false : value;
}

function asStoredMeta(value: unknown): Json {
	const raw = maybe_serialize(value);
	return storedValue(typeof raw === 'string' ? raw : strval(raw));
}
