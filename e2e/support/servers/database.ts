/** As `$wpdb` gives it: every value is text or null. */
export type Row = Record<string, string | null>;

export interface Database {
	/** What `wp-config.php` defines to reach it. */
	readonly constants: Record<string, string>;
	query(sql: string): Promise<Row[]>;
	/** Returns the function that brings back every table as it is now. */
	snapshot(): Promise<() => Promise<void>>;
	stop(): Promise<void>;
}
