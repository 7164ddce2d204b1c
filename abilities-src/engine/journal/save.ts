/** Changing a journal. Each write is one statement that raises the revision by compare-and-swap. */
import type { SqlValue } from '../../storage/sql';
import { execute, table } from '../../storage/sql';
import type { Head, Journal, StepUpdate } from './journal';
import { stepAt } from './journal';

/** The most updates that one statement carries. */
const MAX_STAGED = 100;

/** Notes an update that may wait for the next write, because losing it loses no knowledge of the site. */
export function stage(journal: Journal, update: StepUpdate): void {
	const key = `${update.position}`;
	const record = stepAt(journal, update.position);
	const bytes = update.bytes ?? record.bytes;
	journal.bytes.set(journal.bytes.get() + bytes - record.bytes);
	journal.steps.set(key, {
		...record,
		status: update.status,
		undoing: update.undoing ?? record.undoing,
		bytes,
		result: update.result ?? record.result,
		written: update.written ?? record.written,
		note: update.note ?? record.note,
	});
	journal.staged.set(key, { ...(journal.staged.get(key) ?? update), ...update });
	if (update.position % MAX_STAGED === MAX_STAGED - 1 && update.status !== 'running') {
		flush(journal);
	}
}

/** Stores an update now, together with those that were waiting. */
export function commit(journal: Journal, update: StepUpdate): void {
	stage(journal, update);
	flush(journal);
}

export function flush(journal: Journal): void {
	const updates = journal.staged.values();
	if (updates.length === 0) {
		return;
	}
	let columns: Record<string, Record<string, string>> = {};
	for (const update of updates) {
		const ordinal = `${update.position}`;
		journal.staged.delete(ordinal);
		for (const [name, value] of Object.entries(columnsOf(update))) {
			if (value !== undefined) {
				columns = { ...columns, [name]: { ...columns[name], [ordinal]: `${value}` } };
			}
		}
	}
	let assignments = '';
	for (const [name, byOrdinal] of Object.entries(columns)) {
		assignments = `${assignments}${name} = ${valueSql(name, byOrdinal, updates.length)}, `;
	}
	const revision = journal.revision.get();
	const ordinals = updates.map((staged) => staged.position).join(',');
	const changed = execute(
		`UPDATE ${table('steps')} SET ${assignments}revision = ${revision + 1}, changed_at = ${time()}
		WHERE plan_id = '${esc_sql(journal.id)}' AND ordinal IN (${ordinals}) AND revision <= ${revision}`,
		[],
	);
	advance(journal, changed === updates.length);
}

export function saveHead(journal: Journal, head: Head): void {
	flush(journal);
	const revision = journal.revision.get();
	const changed = execute(
		`UPDATE ${table('plans')} SET user_id = %d, connection_id = %s, connection_name = %s, phase = %s, discarded = %d,
		cover = %s, undo_cover = %s, revision = %d, changed_at = %d WHERE id = %s AND revision <= %d`,
		[
			head.userId,
			head.connection,
			head.connectionName,
			head.phase,
			intval(head.discarded),
			head.cover,
			head.undoCover,
			revision + 1,
			time(),
			journal.id,
			revision,
		],
	);
	advance(journal, changed === 1);
	journal.head.set(head);
}

/** The plan's row goes first: steps without one are invisible, and are swept later. */
export function deleteJournal(id: string): void {
	execute(`DELETE FROM ${table('plans')} WHERE id = %s`, [id]);
	execute(`DELETE FROM ${table('steps')} WHERE plan_id = %s`, [id]);
}

/** One column's new value in each of `rows` rows. A row that is not named keeps its own. */
function valueSql(column: string, byOrdinal: Record<string, string>, rows: int): string {
	const values = Object.values(byOrdinal);
	const first = values[0] ?? '';
	if (values.length === rows && values.every((each) => each === first)) {
		return `'${esc_sql(first)}'`;
	}
	let cases = '';
	for (const [ordinal, value] of Object.entries(byOrdinal)) {
		cases = `${cases} WHEN ${ordinal} THEN '${esc_sql(value)}'`;
	}
	return `CASE ordinal${cases} ELSE ${column} END`;
}

function columnsOf(update: StepUpdate): Record<string, SqlValue | undefined> {
	return {
		status: update.status,
		undoing: update.undoing === undefined ? undefined : intval(update.undoing),
		bytes: update.bytes,
		result: update.result,
		written: update.written,
		note: update.note,
		checkpoint: update.checkpoint,
		readback: update.readback,
	};
}

function advance(journal: Journal, swapped: boolean): void {
	if (!swapped) {
		fail('stale_revision', 'Another request changed this plan meanwhile. Call get-plan, and go on from its revision.');
	}
	journal.revision.set(journal.revision.get() + 1);
}
