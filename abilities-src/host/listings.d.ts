/** Querying and showing the items of a listing. */

/** IDs as the keys of an array, in order, which PHP intersects far faster than lists. */
type IdSet = Record<int, int>;

declare function array_diff_key(ids: IdSet, without: IdSet): IdSet;
declare function array_flip(ids: readonly int[]): IdSet;
declare function array_intersect_key(ids: IdSet, within: IdSet): IdSet;
declare function array_keys(ids: IdSet): int[];
declare function count(ids: IdSet): int;
declare function max(values: readonly int[]): int;
declare function strnatcmp(a: string, b: string): int;

/** `Item` is `int` for a query whose `fields` is `ids`. */
declare class WP_Query<Item = WP_Post> {
	readonly posts: readonly Item[];
	constructor(query: Record<string, unknown>);
}

declare function get_term_by(field: 'slug', value: string, taxonomy: string): WP_Term | false;
declare function get_terms(query: JsonRecord): Record<int, WP_Term> | WP_Error;
declare function get_the_ID(): int | false;
declare function get_the_excerpt(post: WP_Post): string;
declare function get_the_post_thumbnail(post: WP_Post, size: string): string;
declare function get_the_terms(post: WP_Post, taxonomy: string): readonly WP_Term[] | false | WP_Error;
declare function get_the_title(post: WP_Post): string;
declare function is_taxonomy_viewable(taxonomy: string): boolean;
declare function remove_accents(text: string): string;
declare function update_post_thumbnail_cache(query: WP_Query): void;
declare function wp_trim_words(text: string, words: int): string;
