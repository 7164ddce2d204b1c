import { selectRow, table } from '../storage/sql';

/** Whether the site has a connection or a plan, and so is past its first step. */
export function hasEverConnected(): boolean {
	const found = attempt(() =>
		['connections', 'plans'].some((name) => selectRow(`SELECT 1 FROM ${table(name)} LIMIT 1`, []) !== null),
	);
	return found.ok && found.value;
}
