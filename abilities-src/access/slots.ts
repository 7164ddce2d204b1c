/** The write limit. A connection's minute starts with its first write. */
import { execute, intOf, selectRow, table } from '../storage/sql';
import type { Caller } from './caller';
import { settings } from './settings';

/** The minute that this request last took slots from: a later one owes it nothing. */
const takenFrom = new Cell<int>(0);

/**
 * Takes between one and `wanted` slots, and returns how many. Each write is conditional on what was
 * read, so parallel calls never pass the limit; one that loses reads again, and only loses to one that won.
 */
export function takeSlots(caller: Caller, wanted: int): int {
	const limit = settings().limits.writes_per_minute;
	const holder = holderOf(caller);
	const slots = table('slots');
	const now = time();
	const row = selectRow(`SELECT started_at, used FROM ${slots} WHERE holder = %s`, [holder]);
	const started = row === null ? 0 : intOf(row, 'started_at');
	const running = row !== null && now < started + MINUTE_IN_SECONDS;
	const count = Math.min(Math.max(wanted, 1), running ? limit - intOf(row, 'used') : limit);
	if (count < 1) {
		fail(
			'rate_limited',
			`This connection has made its ${limit} writes for this minute. Wait ${started + MINUTE_IN_SECONDS - now} seconds, then try again.`,
		);
	}

	let won: int;
	if (row === null) {
		won = execute(`INSERT IGNORE INTO ${slots} (holder, started_at, used) VALUES (%s, %d, %d)`, [holder, now, count]);
	} else if (running) {
		won = execute(`UPDATE ${slots} SET used = used + %d WHERE holder = %s AND started_at = %d AND used <= %d`, [
			count,
			holder,
			started,
			limit - count,
		]);
	} else {
		won = execute(`UPDATE ${slots} SET started_at = %d, used = %d WHERE holder = %s AND started_at = %d`, [
			now,
			count,
			holder,
			started,
		]);
	}
	if (won === 0) {
		return takeSlots(caller, wanted);
	}
	takenFrom.set(running ? started : now);
	return count;
}

/** Gives back slots that the last `takeSlots` reserved and no step used. */
export function returnSlots(caller: Caller, count: int): void {
	if (count > 0) {
		execute(`UPDATE ${table('slots')} SET used = used - %d WHERE holder = %s AND started_at = %d AND used >= %d`, [
			count,
			holderOf(caller),
			takenFrom.get(),
			count,
		]);
	}
}

function holderOf(caller: Caller): string {
	return `${caller.userId}/${caller.connection}`;
}
