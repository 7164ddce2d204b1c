/** The way into a journal for every call that may change it. */
import type { Caller } from '../../access/caller';
import { requireUnpaused } from '../../access/grants';
import { takeSlots } from '../../access/slots';
import { withSiteLock } from '../site-lock';
import type { Journal } from './journal';
import { loadJournal } from './load';
import { flush } from './save';

export interface JournalInput {
	readonly plan_id: string;
	readonly expected_revision: int;
}

export interface StepInput extends JournalInput {
	readonly dry_run?: boolean;
}

/** Runs `work` under the site lock, on the revision that the caller knows, for one write slot. */
export function withJournal<T>(input: JournalInput, caller: Caller, work: (journal: Journal) => T): T {
	requireUnpaused();
	return withRevision(input, caller, (journal) => {
		takeSlots(caller, 1);
		return work(journal);
	});
}

/** The same without the pause switch or a slot: for a report, or what an administrator does to the journal alone. */
export function withRevision<T>(input: JournalInput, caller: Caller, work: (journal: Journal) => T): T {
	return withSiteLock(() => {
		const journal = loadJournal(input.plan_id, caller);
		const revision = journal.revision.get();
		if (revision !== input.expected_revision) {
			fail(
				'stale_revision',
				`The plan is at revision ${revision}, not ${input.expected_revision}. Call get-plan to see what happened, then go on from there.`,
			);
		}
		return always(
			() => work(journal),
			() => flush(journal),
		);
	});
}
