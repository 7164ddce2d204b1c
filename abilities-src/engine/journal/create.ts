/** Storing a previewed plan as a new journal. */
import type { Caller } from '../../access/caller';
import { settings } from '../../access/settings';
import { withLock } from '../../storage/lock';
import type { SqlValue } from '../../storage/sql';
import { execute, intOf, placeholders, selectRow, table } from '../../storage/sql';
import { highestRisk } from '../gates/cover';
import type { Step } from '../plan/document';
import type { Forecast } from '../plan/preview';
import type { Head, Journal, StepRecord } from './journal';
import { assemble, loadJournal } from './load';
import { unfinishedSql } from './listing';
import { twinOf } from './repeat';

const CREATION_WAIT_SECONDS = 10;
/** Far under the smallest packet size that servers are given. */
const INSERT_BYTES = 400000;

export interface Draft {
	readonly title: string;
	readonly steps: readonly Step[];
	readonly forecasts: readonly Forecast[];
	readonly cover: string;
}

/** The same document from the same connection, while unfinished, is the same journal. */
export function findOrCreateJournal(draft: Draft, digest: string, caller: Caller): Journal {
	return withLock(
		'journals',
		CREATION_WAIT_SECONDS,
		() => {
			const twin = twinOf(digest, false, caller);
			if (twin !== null) {
				return loadJournal(twin, caller);
			}
			requireFreeSlot();
			return createJournal(draft, digest, caller);
		},
		() => fail('busy', 'Another plan is being stored. Try again in a few seconds.'),
	);
}

/** The plan's row goes in last, so that a journal is whole or is not there. */
export function createJournal(draft: Draft, digest: string, caller: Caller): Journal {
	const id = `plan_${bin2hex(random_bytes(10))}`;
	const bodies = draft.steps.map((step, index) => ({
		step,
		args: JsonText.encode(step.arguments),
		forecast: JsonText.encode(draft.forecasts[index]),
	}));
	const records = bodies.map((body): StepRecord => ({
		position: body.step.position,
		id: body.step.id,
		tool: body.step.tool,
		status: 'pending',
		undoing: false,
		bytes: strlen(body.args) + strlen(body.forecast),
		result: '',
		written: '',
		note: '',
	}));
	const head: Head = {
		userId: caller.userId,
		connection: caller.connection,
		connectionName: caller.name,
		title: draft.title,
		phase: 'applying',
		discarded: false,
		risk: highestRisk(draft.forecasts) ?? '',
		cover: draft.cover,
		undoCover: '',
		createdAt: microtime(true),
	};
	const journal = assemble(id, head, 1, records);
	requireRoom(journal, 0);

	let rows: readonly (readonly SqlValue[])[] = [];
	let waiting = 0;
	for (const [index, body] of bodies.entries()) {
		const bytes = records[index]?.bytes ?? 0;
		rows = [...rows, [body.step.position, body.step.id, body.step.tool, bytes, body.args, body.forecast]];
		waiting += bytes;
		if (waiting >= INSERT_BYTES || index + 1 === bodies.length) {
			insertSteps(id, rows);
			rows = [];
			waiting = 0;
		}
	}
	execute(
		`INSERT INTO ${table('plans')} (id, user_id, connection_id, connection_name, title, digest, phase, discarded, revision, risk, cover, undo_cover, created_at, changed_at)
		VALUES (%s, %d, %s, %s, %s, %s, 'applying', 0, 1, %s, %s, '', %f, %d)`,
		[
			id,
			head.userId,
			head.connection,
			head.connectionName,
			head.title,
			digest,
			head.risk,
			head.cover,
			head.createdAt,
			time(),
		],
	);
	return journal;
}

export function requireRoom(journal: Journal, more: int): void {
	const allowed = settings().limits.journal_bytes;
	const needed = journal.bytes.get() + more;
	if (needed > allowed) {
		fail(
			'limit_exceeded',
			`The journal would take ${needed} bytes with its original values, and this site allows ${allowed}. Put the remaining steps in another plan.`,
		);
	}
}

function requireFreeSlot(): void {
	const allowed = settings().limits.unfinished_journals;
	const row = selectRow(`SELECT COUNT(*) AS unfinished FROM ${table('plans')} p WHERE ${unfinishedSql()}`, []);
	if (row !== null && intOf(row, 'unfinished') >= allowed) {
		fail(
			'limit_exceeded',
			`This site already has ${allowed} unfinished plans. Finish one, or drop one with discard-plan (list-plans gives yours).`,
		);
	}
}

function insertSteps(id: string, rows: readonly (readonly SqlValue[])[]): void {
	const tuple = `('${esc_sql(id)}', %d, %s, %s, ${time()}, %d, %s, %s, 'pending', 0, 1, '', '', '', '', '')`;
	execute(
		`INSERT INTO ${table('steps')} (plan_id, ordinal, step_id, tool, changed_at, bytes, arguments, forecast, status, undoing, revision, result, written, note, checkpoint, readback)
		VALUES ${placeholders(rows.length, tuple)}`,
		rows.flatMap((row) => row),
	);
}
