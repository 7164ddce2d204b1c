/** Several SELECTs in one trip to the database. For reads by key, the trip is much of the cost. */
import type { Reading, Select } from './reading';
import type { Row } from './sql';
import { selectRows } from './sql';

/** Seconds after which a rider's rows are too old, since another request may have written meanwhile. */
const FRESH_SECONDS = 0.01;

const riders = new Cell<readonly Reading[]>([]);
/** The riders' rows, and the request's count of queries just after they were read. */
const carried = new Cell({ rows: new Store<readonly Row[]>(), queries: -1, until: 0 });

/** Columns that go by their own names. */
export function plainColumns(names: readonly string[]): Record<string, string> {
	return Object.fromEntries(names.map((name) => [name, name]));
}

/** During `work`, these ride along with each `selectTogether`. */
export function carrying<T>(readings: readonly Reading[], work: () => T): T {
	riders.set(readings);
	return always(work, () => riders.set([]));
}

/** A reading that rode along with the request's very last query, a moment ago, is answered from that, once. */
export function selectTogether(reading: Reading): readonly Row[] {
	const last = carried.get();
	const key = last.queries === $wpdb.num_queries && microtime(true) < last.until ? keyOf(reading) : '';
	const known = last.rows.get(key);
	if (known !== undefined) {
		last.rows.delete(key);
		return known;
	}
	const parts = selectEach([reading, ...riders.get()]);
	const rows = new Store<readonly Row[]>();
	for (const [index, rider] of riders.get().entries()) {
		rows.set(keyOf(rider), parts[`${index + 1}`] ?? []);
	}
	carried.set({ rows, queries: $wpdb.num_queries, until: microtime(true) + FRESH_SECONDS });
	return parts['0'] ?? [];
}

/** The rows by the index of their reading. */
function selectEach(readings: readonly Reading[]): Record<string, readonly Row[]> {
	let names: Select['columns'] = {};
	for (const { columns } of readings.flatMap((reading) => reading)) {
		names = { ...names, ...columns };
	}
	const blank = array_fill_keys(Object.keys(names), 'NULL');
	let branches: readonly string[] = [];
	for (const [part, reading] of readings.entries()) {
		for (const { columns, from } of reading) {
			const all = { ...blank, ...columns };
			const listed = branches.length === 0 ? named(all) : Object.values(all);
			branches = [...branches, `SELECT ${part} AS part, ${listed.join(', ')} FROM ${from}`];
		}
	}
	let parts: Record<string, readonly Row[]> = {};
	for (const row of selectRows(branches.join(' UNION ALL '), [])) {
		const part = row['part'] ?? '';
		parts = { ...parts, [part]: [...(parts[part] ?? []), row] };
	}
	return parts;
}

function named(columns: Select['columns']): readonly string[] {
	let listed: readonly string[] = [];
	for (const [name, expression] of Object.entries(columns)) {
		listed = [...listed, name === expression ? name : `${expression} AS ${name}`];
	}
	return listed;
}

function keyOf(reading: Reading): string {
	return serialize(reading);
}
