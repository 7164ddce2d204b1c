/** Reading journals from their tables. */
import type { Caller } from '../../access/caller';
import type { Row } from '../../storage/sql';
import { intOf, selectRow, selectRows, table, textOf } from '../../storage/sql';
import type { Step } from '../plan/document';
import type { Forecast } from '../plan/preview';
import type { Head, Journal, Phase, StepRecord, StepStatus } from './journal';
import { stepAt } from './journal';

const STATUSES: Record<string, StepStatus> = {
	pending: 'pending',
	prepared: 'prepared',
	running: 'running',
	completed: 'completed',
	conflict: 'conflict',
	failed: 'failed',
	skipped: 'skipped',
	undone: 'undone',
};
const PHASES: Record<string, Phase> = { undoing: 'undoing', undone: 'undone' };

/** Bodies are read this many at a time, which bounds both queries and memory. */
const BATCH = 50;

/** The long columns of a step. */
export interface Body {
	readonly step: Step;
	readonly forecast: Forecast;
	readonly checkpoint: string;
	readonly readback: string;
}

/** To all but its own connection and an administrator in person, a journal does not exist. */
export function loadJournal(id: string, caller: Caller): Journal {
	const row = Regex.test('/^plan_[0-9a-f]+$/D', id)
		? selectRow(`SELECT * FROM ${table('plans')} WHERE id = %s`, [id])
		: null;
	if (row === null || !isVisible(headOf(row), caller)) {
		fail('not_found', 'This connection has no plan with that plan_id. list-plans gives its plans.');
	}
	const columns = 'ordinal, step_id, tool, status, undoing, revision, bytes, result, written, note';
	const rows = selectRows(`SELECT ${columns} FROM ${table('steps')} WHERE plan_id = %s ORDER BY ordinal`, [id]);
	const revision = rows.reduce((highest, step) => Math.max(highest, intOf(step, 'revision')), intOf(row, 'revision'));
	return assemble(
		id,
		headOf(row),
		revision,
		rows.map((step) => recordOf(step)),
	);
}

export function assemble(id: string, head: Head, revision: int, records: readonly StepRecord[]): Journal {
	const steps = new Store<StepRecord>();
	let positions: Record<string, int> = {};
	let bytes = 0;
	for (const record of records) {
		steps.set(`${record.position}`, record);
		positions = { ...positions, [record.id]: record.position };
		bytes += record.bytes;
	}
	return {
		id,
		head: new Cell(head),
		revision: new Cell(revision),
		bytes: new Cell(bytes),
		steps,
		positions,
		staged: new Store(),
	};
}

export function loadBody(journal: Journal, position: int): Body {
	return (
		loadBodies(journal, position, 1)[0] ??
		fail('not_found', 'The plan was removed a moment ago. list-plans gives the others.')
	);
}

/** For going through `count` steps in either direction, each once. */
export function bodyReader(journal: Journal, count: int): (position: int) => Body {
	const size = Math.max(1, Math.min(BATCH, count));
	const first = new Cell(-1);
	const batch = new Cell<readonly Body[]>([]);
	return (position) => {
		const start = position - (position % size);
		if (first.get() !== start) {
			first.set(start);
			batch.set(loadBodies(journal, start, size));
		}
		return batch.get()[position - start] ?? loadBody(journal, position);
	};
}

export function headOf(row: Row): Head {
	return {
		userId: intOf(row, 'user_id'),
		connection: textOf(row, 'connection_id'),
		connectionName: textOf(row, 'connection_name'),
		title: textOf(row, 'title'),
		phase: PHASES[textOf(row, 'phase')] ?? 'applying',
		discarded: intOf(row, 'discarded') === 1,
		risk: textOf(row, 'risk'),
		cover: textOf(row, 'cover'),
		undoCover: textOf(row, 'undo_cover'),
		createdAt: floatval(textOf(row, 'created_at')),
	};
}

function isVisible(head: Head, caller: Caller): boolean {
	return caller.isPerson || (!head.discarded && head.userId === caller.userId && head.connection === caller.connection);
}

function recordOf(row: Row): StepRecord {
	return {
		position: intOf(row, 'ordinal'),
		id: textOf(row, 'step_id'),
		tool: textOf(row, 'tool'),
		status: STATUSES[textOf(row, 'status')] ?? 'uncertain',
		undoing: intOf(row, 'undoing') === 1,
		bytes: intOf(row, 'bytes'),
		result: textOf(row, 'result'),
		written: textOf(row, 'written'),
		note: textOf(row, 'note'),
	};
}

function loadBodies(journal: Journal, first: int, count: int): readonly Body[] {
	const rows = selectRows(
		`SELECT ordinal, arguments, forecast, checkpoint, readback FROM ${table('steps')}
		WHERE plan_id = %s AND ordinal >= %d AND ordinal < %d ORDER BY ordinal`,
		[journal.id, first, first + count],
	);
	return rows.map((row) => {
		const record = stepAt(journal, intOf(row, 'ordinal'));
		const forecast = JsonText.restore<Forecast>(textOf(row, 'forecast'));
		return {
			step: {
				position: record.position,
				id: record.id,
				tool: record.tool,
				arguments: JsonText.restore<JsonRecord>(textOf(row, 'arguments')),
				repeat: forecast.repeat,
			},
			forecast,
			checkpoint: textOf(row, 'checkpoint'),
			readback: textOf(row, 'readback'),
		};
	});
}
