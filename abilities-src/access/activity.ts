/** The activity log. Entries are added, and dropped by age; nothing edits one. */
import { execute, intOf, selectRow, table } from '../storage/sql';
import type { Caller } from './caller';

export type Outcome = 'done' | 'approved' | 'rejected' | 'refused';

export interface Activity {
	readonly action: string;
	readonly outcome: Outcome;
	readonly planId: string | null;
	readonly detail: string;
}

const DAYS_KEPT = 90;
const DAYS_REFUSALS_KEPT = 14;
const REFUSALS_AN_HOUR = 100;
const PRUNE_EVERY = 100;

export function logActivity(caller: Caller, activity: Activity): void {
	const refusals = activity.outcome === 'refused' ? recentRefusals(caller) + 1 : 0;
	if (refusals > REFUSALS_AN_HOUR) {
		return;
	}
	const note =
		refusals === REFUSALS_AN_HOUR
			? ` (${REFUSALS_AN_HOUR} refusals within an hour: more at this rate are not recorded.)`
			: '';
	execute(
		`INSERT INTO ${table('activity')} (created_at, user_id, connection_id, connection_name, action_name, outcome, plan_id, detail) VALUES (%d, %d, %s, %s, %s, %s, %s, %s)`,
		[
			time(),
			caller.userId,
			caller.connection,
			cut(caller.name, 100),
			cut(activity.action, 100),
			activity.outcome,
			cut(activity.planId ?? '', 64),
			`${cut(activity.detail, 1000)}${note}`,
		],
	);
	if ($wpdb.insert_id % PRUNE_EVERY === 0) {
		pruneActivity();
	}
}

export function pruneActivity(): void {
	execute(`DELETE FROM ${table('activity')} WHERE created_at < %d AND (outcome = 'refused' OR created_at < %d)`, [
		time() - DAYS_REFUSALS_KEPT * DAY_IN_SECONDS,
		time() - DAYS_KEPT * DAY_IN_SECONDS,
	]);
}

function recentRefusals(caller: Caller): int {
	const row = selectRow(
		`SELECT COUNT(*) AS total FROM ${table('activity')} WHERE connection_id = %s AND outcome = 'refused' AND created_at > %d AND user_id = %d`,
		[caller.connection, time() - HOUR_IN_SECONDS, caller.userId],
	);
	return row === null ? 0 : intOf(row, 'total');
}

function cut(text: string, characters: int): string {
	return mb_substr(text, 0, characters, 'UTF-8');
}
