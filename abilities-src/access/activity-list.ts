import { intOf, selectRows, table, textOf } from '../storage/sql';
import type { Row, SqlValue } from '../storage/sql';
import { pruneActivity } from './activity';
import type { Outcome } from './activity';
import { isoTime, loginOf } from './display';

export interface ActivityQuery {
	readonly outcome?: Outcome;
	/** Such as `token:12`. */
	readonly connection?: string;
	readonly user_id?: int;
	readonly plan_id?: string;
	/** Such as `run-plan`. */
	readonly action?: string;
	/** Text in the detail, the action or the connection's name. */
	readonly search?: string;
	/** The `next` of the page before. */
	readonly before?: int;
	/**
	 * @minimum 1
	 * @maximum 200
	 * @default 50
	 */
	readonly limit?: int;
}

export interface ActivityEntry {
	readonly id: int;
	/** In UTC and ISO 8601. */
	readonly time: string;
	readonly user_id: int;
	/** Empty for a user who is gone. */
	readonly user_login: string;
	readonly connection: string;
	readonly connection_name: string;
	readonly action: string;
	readonly outcome: Outcome;
	readonly plan_id: string | null;
	readonly detail: string;
}

export interface ActivityPage {
	readonly entries: readonly ActivityEntry[];
	/** Null on the last page. */
	readonly next: int | null;
}

const OUTCOMES: readonly Outcome[] = ['done', 'approved', 'rejected', 'refused'];

export function listActivity(query: ActivityQuery): ActivityPage {
	pruneActivity();
	const exact: Record<string, SqlValue> = {
		outcome: query.outcome ?? '',
		connection_id: query.connection ?? '',
		user_id: query.user_id ?? '',
		plan_id: query.plan_id ?? '',
		action_name: query.action ?? '',
	};
	const filters = Object.entries(exact).filter(([, value]) => value !== '');
	const like = `%${$wpdb.esc_like(query.search ?? '')}%`;
	const limit = query.limit ?? 50;
	const conditions = [
		'id < %d',
		'(detail LIKE %s OR action_name LIKE %s OR connection_name LIKE %s)',
		...filters.map(([column]) => `${column} = %s`),
	];
	const rows = selectRows(
		`SELECT * FROM ${table('activity')} WHERE ${conditions.join(' AND ')} ORDER BY id DESC LIMIT %d`,
		[query.before ?? PHP_INT_MAX, like, like, like, ...filters.map(([, value]) => value), limit + 1],
	);
	const entries = rows.slice(0, limit).map((row) => entryOf(row));
	return { entries, next: rows.length > limit ? (entries.at(-1)?.id ?? null) : null };
}

function entryOf(row: Row): ActivityEntry {
	const planId = textOf(row, 'plan_id');
	return {
		id: intOf(row, 'id'),
		time: isoTime(intOf(row, 'created_at')),
		user_id: intOf(row, 'user_id'),
		user_login: loginOf(intOf(row, 'user_id')),
		connection: textOf(row, 'connection_id'),
		connection_name: textOf(row, 'connection_name'),
		action: textOf(row, 'action_name'),
		outcome: OUTCOMES.find((outcome) => outcome === row['outcome']) ?? 'done',
		plan_id: planId === '' ? null : planId,
		detail: textOf(row, 'detail'),
	};
}
