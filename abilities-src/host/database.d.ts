declare class wpdb {
	readonly prefix: string;
	readonly base_prefix: string;
	readonly posts: string;
	readonly postmeta: string;
	readonly options: string;
	readonly terms: string;
	readonly termmeta: string;
	readonly term_taxonomy: string;
	readonly term_relationships: string;
	readonly comments: string;
	readonly users: string;
	readonly usermeta: string;
	readonly last_error: string;
	readonly last_query: string | null;
	readonly num_queries: int;
	readonly insert_id: int;
	esc_like(text: string): string;
	get_blog_prefix(siteId: int): string;
	get_charset_collate(): string;
	get_col_charset(table: string, column: string): string | false | WP_Error;
	get_results(query: string, output: 'ARRAY_A'): readonly Record<string, string | null>[] | null;
	prepare(query: string, values: readonly (string | number)[]): string;
	query(query: string): int | boolean;
	suppress_errors(suppress: boolean): boolean;
}
declare const $wpdb: wpdb;

declare function esc_sql(text: string): string;
declare function dbDelta(statements: readonly string[]): Record<string, string>;
