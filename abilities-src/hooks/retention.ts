import { sweepProposals } from '../engine/gates/proposals';
import { sweepJournals } from '../engine/journal/retention';
import { ensureInstalled } from '../storage/install';

/** Rides on the daily event with which WordPress empties its trash. */
export default function (): void {
	add_action('wp_scheduled_delete', () => {
		ensureInstalled();
		sweepJournals();
		sweepProposals();
	});
}
