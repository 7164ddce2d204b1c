/** What lets a call that takes many steps go on to the next: time, write slots and fresh grants. */
import type { Caller } from '../../access/caller';
import { noteCapabilities } from '../../access/capabilities';
import { requireScope, requireUnpaused } from '../../access/grants';
import { refreshCaller } from '../../access/identify';
import { returnSlots, takeSlots } from '../../access/slots';
import type { Journal } from '../journal/journal';

const BUDGET_SECONDS = 20;
/** Slots are reserved this many at a time, so that a crash forfeits few. */
const RESERVATION = 100;
/** Grants are read again after every step that writes, and this often among steps that write nothing. */
const GRANT_SECONDS = 0.01;

interface Checked {
	readonly caller: Caller;
	readonly revision: int;
	readonly until: number;
}

export type Stopped =
	| 'complete'
	| 'time_budget'
	| 'fresh_request'
	| 'rate_limited'
	| 'conflict'
	| 'failed'
	| 'uncertain'
	| 'confirmation_required'
	| 'forbidden'
	| 'limit_exceeded';

export interface Stop {
	readonly stopped: Stopped;
	/** What happened, and what to do next. */
	readonly message?: string;
}

const STOPS: Record<string, Stopped> = {
	rate_limited: 'rate_limited',
	confirmation_required: 'confirmation_required',
	forbidden: 'forbidden',
	limit_exceeded: 'limit_exceeded',
};

/**
 * Calls `take` for each item until one returns a stop. The call's own slot pays for the first. A
 * refusal of the first is the call's error; a later one only stops it, since work has been done.
 */
export function paced<T>(
	journal: Journal,
	items: readonly T[],
	caller: Caller,
	take: (item: T, current: Caller) => Stop | null,
): Stop {
	noteCapabilities(caller.userId);
	const deadline = microtime(true) + timeBudget();
	const reserved = new Cell(0);
	const checkedNow = (fresh: Caller): Checked => ({
		caller: fresh,
		revision: journal.revision.get(),
		until: microtime(true) + GRANT_SECONDS,
	});
	const checked = new Cell(checkedNow(caller));
	const takeNext = (item: T, left: int): Stop | null => {
		if (journal.revision.get() !== checked.get().revision || microtime(true) > checked.get().until) {
			checked.set(checkedNow(refreshCaller(caller)));
		}
		const current = checked.get().caller;
		requireUnpaused();
		requireScope(current, 'plans');
		if (!current_user_can('manage_options')) {
			fail('forbidden', 'The user can no longer manage this site. Ask an administrator to finish the plan.');
		}
		reserved.set((reserved.get() > 0 ? reserved.get() : takeSlots(current, Math.min(left, RESERVATION))) - 1);
		return take(item, current);
	};
	const takeAll = (): Stop => {
		for (const [index, item] of items.entries()) {
			if (index > 0 && microtime(true) >= deadline) {
				return {
					stopped: 'time_budget',
					message: 'Time ran out between two steps. Repeat the call with the new revision.',
				};
			}
			const stop = index === 0 ? take(item, caller) : stopOf(attempt(() => takeNext(item, items.length - index)));
			if (stop !== null) {
				return stop;
			}
		}
		return { stopped: 'complete' };
	};
	return always(takeAll, () => {
		if (reserved.get() > 0) {
			returnSlots(caller, reserved.get());
		}
	});
}

function stopOf(tried: Attempt<Stop | null>): Stop | null {
	if (tried.ok) {
		return tried.value;
	}
	const stopped = STOPS[tried.code] ?? fail(tried.code, tried.message);
	return { stopped, message: `${tried.code}: ${tried.message}` };
}

function timeBudget(): number {
	const limit = ini_get('max_execution_time');
	const allowed = limit === false || intval(limit) <= 0 ? BUDGET_SECONDS : Math.min(BUDGET_SECONDS, intval(limit) / 2);
	const filtered = apply_filters('site_plans_time_budget', allowed);
	return typeof filtered === 'number' ? filtered : allowed;
}
