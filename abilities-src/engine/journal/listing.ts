/** Journals in brief, many at a time, without their contents. */
import type { Caller } from '../../access/caller';
import type { Row } from '../../storage/sql';
import { intOf, placeholders, selectRows, table, textOf } from '../../storage/sql';
import { isSiteIdle } from '../site-lock';
import type { Head } from './journal';
import { headOf } from './load';

export type PlanStatus = 'ready' | 'in_progress' | 'conflict' | 'interrupted' | 'complete' | 'undoing' | 'undone';

/** How many of a plan's steps have each status. */
export type Tally = Record<string, int>;

export interface PlanBrief {
	readonly id: string;
	readonly revision: int;
	readonly title: string;
	readonly status: PlanStatus;
	readonly complete: boolean;
	readonly discarded: boolean;
	readonly total_steps: int;
	/** Steps that are completed or skipped. */
	readonly done_steps: int;
	readonly user_id: int;
	readonly connection: string;
	readonly connection_name: string;
	readonly created_at: string;
	readonly changed_at: string;
}

/**
 * True for a plan `p` that takes up one of the site's slots. Steps end in order, so the last one
 * tells: there is no flag that a crash could leave wrong.
 */
export function unfinishedSql(): string {
	const last = `SELECT s.status FROM ${table('steps')} s WHERE s.plan_id = p.id ORDER BY s.ordinal DESC LIMIT 1`;
	return `(p.discarded = 0 AND (p.phase = 'undoing' OR (p.phase = 'applying' AND (${last}) NOT IN ('completed', 'skipped'))))`;
}

/** Newest first. An administrator in person sees every journal. */
export function listJournals(caller: Caller, onlyUnfinished: boolean, offset: int, limit: int): readonly PlanBrief[] {
	const whose = caller.isPerson ? '1 = 1' : 'discarded = 0 AND user_id = %d AND connection_id = %s';
	const rows = selectRows(
		`SELECT id, user_id, connection_id, connection_name, title, phase, discarded, revision, created_at, changed_at FROM ${table('plans')} p
		WHERE ${whose} AND ${onlyUnfinished ? unfinishedSql() : '1 = 1'} ORDER BY created_at DESC, id LIMIT %d OFFSET %d`,
		[...(caller.isPerson ? [] : [caller.userId, caller.connection]), limit, offset],
	);
	if (rows.length === 0) {
		return [];
	}
	const groups = selectRows(
		`SELECT plan_id, status, COUNT(*) AS steps, MAX(revision) AS revision, MAX(changed_at) AS changed_at FROM ${table('steps')}
		WHERE plan_id IN (${placeholders(rows.length, '%s')}) GROUP BY plan_id, status`,
		rows.map((row) => textOf(row, 'id')),
	);
	return rows.map((row) =>
		briefOf(
			row,
			groups.filter((group) => textOf(group, 'plan_id') === textOf(row, 'id')),
		),
	);
}

export function statusOf(head: Head, tally: Tally): PlanStatus {
	if (has(tally, 'uncertain') || has(tally, 'failed')) {
		return 'interrupted';
	}
	if (head.phase !== 'applying') {
		return head.phase;
	}
	if (has(tally, 'conflict')) {
		return 'conflict';
	}
	if (doneSteps(tally) === array_sum(Object.values(tally))) {
		return 'complete';
	}
	return doneSteps(tally) > 0 || has(tally, 'running') ? 'in_progress' : 'ready';
}

export function isoTime(timestamp: number): string {
	return gmdate('Y-m-d\\TH:i:s\\Z', intval(timestamp));
}

function doneSteps(tally: Tally): int {
	return (tally['completed'] ?? 0) + (tally['skipped'] ?? 0);
}

function briefOf(row: Row, groups: readonly Row[]): PlanBrief {
	const head = headOf(row);
	const isLeft = groups.some((group) => textOf(group, 'status') === 'running') && isSiteIdle();
	const tally = Object.fromEntries(
		groups.map((group): readonly [string, int] => [
			isLeft && textOf(group, 'status') === 'running' ? 'uncertain' : textOf(group, 'status'),
			intOf(group, 'steps'),
		]),
	);
	const highest = (column: string): int =>
		groups.reduce((most, group) => Math.max(most, intOf(group, column)), intOf(row, column));
	const status = statusOf(head, tally);
	return {
		id: textOf(row, 'id'),
		revision: highest('revision'),
		title: head.title,
		status,
		complete: status === 'complete' || status === 'undone',
		discarded: head.discarded,
		total_steps: array_sum(Object.values(tally)),
		done_steps: doneSteps(tally),
		user_id: head.userId,
		connection: head.connection,
		connection_name: head.connectionName,
		created_at: isoTime(head.createdAt),
		changed_at: isoTime(highest('changed_at')),
	};
}
