/**
 * Sending a finished plan again. Most steps find their target already right. One that a later step
 * overtook (a page created, then renamed) would not, so it is recognised from the earlier journal.
 */
import type { Caller } from '../../access/caller';
import { selectRow, table, textOf } from '../../storage/sql';
import { targetId } from '../fields';
import type { Plan, Step } from '../plan/document';
import { resultOf, writtenBy } from './journal';
import { unfinishedSql } from './listing';
import { loadJournal } from './load';

/** The same for the same document from the same connection. */
export function digestOf(plan: Plan, caller: Caller): string {
	return hash('xxh128', JsonText.encode([caller.userId, caller.connection, plan.title, plan.steps]));
}

/** The newest journal of that document that is finished, or that is not. */
export function twinOf(digest: string, isFinished: boolean, caller: Caller): string | null {
	const row = selectRow(
		`SELECT id FROM ${table('plans')} p WHERE digest = %s AND user_id = %d AND connection_id = %s
		AND phase = 'applying' AND discarded = 0 AND ${isFinished ? 'NOT' : ''} ${unfinishedSql()} ORDER BY created_at DESC LIMIT 1`,
		[digest, caller.userId, caller.connection],
	);
	return row === null ? null : textOf(row, 'id');
}

/** The plan, with what each step that may have been overtaken left the last time that it ran. */
export function withRepeats(plan: Plan, digest: string, caller: Caller): Plan {
	const twin = plan.problems.length > 0 ? null : twinOf(digest, true, caller);
	if (twin === null) {
		return plan;
	}
	const records = loadJournal(twin, caller).steps.values();
	const written = records.map((record) => (record.status === 'completed' ? writtenBy(record) : []));
	const last = Object.fromEntries(
		written.flatMap((targets, position) =>
			targets.map((target): readonly [string, int] => [targetId(target), position]),
		),
	);
	const overtakers = written.map((own, position) =>
		own.reduce((latest, target) => Math.max(latest, last[targetId(target)] ?? position), position),
	);
	const lastOvertaker = overtakers
		.filter((overtaker, position) => overtaker > position)
		.reduce((latest, overtaker) => Math.max(latest, overtaker), 0);
	const steps = plan.steps.map((step): Step => {
		const own = written[step.position] ?? [];
		const record = records[step.position];
		if (record === undefined || own.length === 0 || step.position >= lastOvertaker) {
			return step;
		}
		const targets = own.map((target) => {
			const final = written[last[targetId(target)] ?? step.position]?.find(
				(later) => targetId(later) === targetId(target),
			);
			return { kind: target.kind, key: target.key, version: final?.version ?? '' };
		});
		const isFallback = overtakers[step.position] === step.position;
		return { ...step, repeat: { targets, result: resultOf(record), isFallback } };
	});
	return { ...plan, steps };
}
