/** Metadata of posts and terms. */

type MetaObject = 'post' | 'term';

interface RegisteredMeta {
	readonly type: string;
	readonly label: string;
	readonly single: boolean;
	readonly auth_callback: unknown;
	readonly show_in_rest: boolean | { readonly schema?: JsonRecord };
}

declare function get_registered_meta_keys(object: MetaObject, subtype: string): Record<string, RegisteredMeta>;
declare function is_protected_meta(key: string, object: MetaObject): boolean;
declare function is_serialized(text: string): boolean;
declare function sanitize_meta(key: string, value: Json, object: MetaObject, subtype: string): unknown;
declare function add_metadata(
	object: MetaObject,
	id: int,
	key: Slashed<string>,
	value: Slashed<unknown>,
): int | boolean;
declare function update_metadata(
	object: MetaObject,
	id: int,
	key: Slashed<string>,
	value: Slashed<unknown>,
): int | boolean;
declare function delete_metadata(object: MetaObject, id: int, key: Slashed<string>): boolean;
declare function rest_validate_value_from_schema(value: unknown, schema: object, name?: string): true | WP_Error;
declare function rest_sanitize_value_from_schema(value: Json, schema: JsonRecord, name: string): Json | WP_Error;
declare function get_object_subtype(object: MetaObject, id: int): string;
