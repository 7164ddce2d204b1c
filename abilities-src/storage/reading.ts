/** What `selectTogether` asks the database. */

export interface Select {
	/** Expressions by name. Selects that travel together may share a name only for one collation. */
	readonly columns: Record<string, string>;
	/** The table and the conditions, without ORDER BY or LIMIT. Text in it has been through `esc_sql`. */
	readonly from: string;
}

/** Its rows come in one list, with null in the columns that only another select has. */
export type Reading = readonly Select[];
