/** Queries that fail aloud: `$wpdb` alone reports a broken query as an empty result. */

export type Row = Record<string, string | null>;
export type SqlValue = string | number;

/** One of our tables. The generator finds each default export in `storage/tables/`. */
export interface Table {
	/** Without the site's prefix or ours. */
	readonly name: string;
	/** Columns and keys, one an item, as `dbDelta` takes them. */
	readonly columns: readonly string[];
}

/** The full name of one of our tables, on this site unless another's prefix is given. */
export function table(name: string, sitePrefix?: string): string {
	return `${sitePrefix ?? $wpdb.prefix}site_plans_${name}`;
}

/** As many `%s` or `%d` as an `IN (…)` needs. */
export function placeholders(count: int, placeholder: string): string {
	return rtrim(str_repeat(`${placeholder},`, count), ',');
}

export function selectRows(query: string, values: readonly SqlValue[]): readonly Row[] {
	const rows = $wpdb.get_results(bind(query, values), 'ARRAY_A');
	if (rows === null || $wpdb.last_error !== '') {
		refuse();
	}
	return rows;
}

export function selectRow(query: string, values: readonly SqlValue[]): Row | null {
	return selectRows(query, values)[0] ?? null;
}

/** Runs a write, and returns the number of rows that it changed. */
export function execute(query: string, values: readonly SqlValue[]): int {
	const changed = $wpdb.query(bind(query, values));
	if (changed === false) {
		refuse();
	}
	return intval(changed);
}

export function textOf(row: Row, column: string): string {
	return row[column] ?? '';
}

export function intOf(row: Row, column: string): int {
	return intval(row[column] ?? '0');
}

function bind(query: string, values: readonly SqlValue[]): string {
	return values.length === 0 ? query : $wpdb.prepare(query, values);
}

function refuse(): never {
	fail(
		'internal_error',
		`The database refused a query (${$wpdb.last_error}). Try again; if it repeats, see the PHP error log.`,
	);
}
