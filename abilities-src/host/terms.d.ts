/** Taxonomies and terms. */

declare class WP_Term {
	private readonly __term: true;
	readonly term_id: int;
	readonly term_taxonomy_id: int;
	readonly taxonomy: string;
	readonly name: string;
	readonly slug: string;
	readonly parent: int;
	readonly count: int;
}

declare class WP_Taxonomy {
	readonly name: string;
	readonly label: string;
	readonly public: boolean;
	readonly show_ui: boolean;
	readonly hierarchical: boolean;
	readonly object_type: readonly string[];
	readonly query_var: string | false;
	readonly rewrite: Record<string, unknown> | boolean;
	readonly default_term: unknown;
	readonly _builtin: boolean;
	readonly cap: TaxonomyCapabilities;
	readonly labels: stdClass;
}

/** @php stdClass */
declare class TaxonomyCapabilities {
	readonly assign_terms: string;
	readonly delete_terms: string;
	readonly edit_terms: string;
	readonly manage_terms: string;
}

declare function get_taxonomy(name: string): WP_Taxonomy | false;
declare function get_taxonomies(filter?: Record<string, boolean>): Record<string, string>;
declare function get_object_taxonomies(postType: string): readonly string[];
declare function taxonomy_exists(name: string): boolean;

declare function get_term(id: int, taxonomy?: string): WP_Term | WP_Error | null;
declare function get_term_link(id: int, taxonomy: string): string | WP_Error;
declare function clean_term_cache(ids: readonly int[], taxonomy: string): void;
/** Numbers are term IDs. Text is a slug or a name, and creates the term if there is none. */
declare function wp_set_object_terms(
	objectId: int,
	terms: readonly (int | string)[],
	taxonomy: string,
): readonly unknown[] | WP_Error;

declare function sanitize_term_field(
	field: string,
	value: Slashed<string>,
	id: int,
	taxonomy: string,
	context: 'db',
): unknown;
declare function wp_insert_term(
	name: Slashed<string>,
	taxonomy: string,
	fields: Slashed<JsonRecord>,
): { readonly term_id: int } | WP_Error;
declare function wp_update_term(
	id: int,
	taxonomy: string,
	fields: Slashed<JsonRecord>,
): { readonly term_id: int } | WP_Error;
declare function wp_delete_term(id: int, taxonomy: string): boolean | int | WP_Error;
declare function wp_update_term_count(termTaxonomyIds: readonly int[], taxonomy: string): boolean;
