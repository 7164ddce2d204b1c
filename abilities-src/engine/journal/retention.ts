/** Sweeping away what is no longer needed. */
import { execute, selectRows, table, textOf } from '../../storage/sql';
import { unfinishedSql } from './listing';
import { deleteJournal } from './save';

const KEPT_DAYS = 90;

export function sweepJournals(): void {
	const limit = time() - KEPT_DAYS * DAY_IN_SECONDS;
	const old = selectRows(
		`SELECT id FROM ${table('plans')} p WHERE changed_at < %d AND NOT ${unfinishedSql()}
		AND NOT EXISTS (SELECT 1 FROM ${table('steps')} t WHERE t.plan_id = p.id AND t.changed_at >= %d)`,
		[limit, limit],
	);
	for (const row of old) {
		deleteJournal(textOf(row, 'id'));
	}
	// Steps whose plan was never stored, because its request died first.
	execute(`DELETE FROM ${table('steps')} WHERE changed_at < %d AND plan_id NOT IN (SELECT id FROM ${table('plans')})`, [
		time() - DAY_IN_SECONDS,
	]);
}
