import type { Caller } from '../access/caller';
import { checkpointOf, intendedChanges, landedChanges } from '../engine/journal/checkpoint';
import { isInterrupted, isOpen, stepNamed } from '../engine/journal/journal';
import { loadBody, loadJournal } from '../engine/journal/load';
import { forecastRemaining } from '../engine/journal/remaining';
import { reversed } from '../engine/undo/reverse';
import type { Comparison } from './comparison';
import { compare, compareExcerpts, compareForecast } from './comparison';

/** What a step did, had begun to do, would do to the site as it is now, or what its undo would do. */
export function compareStep(planId: string, stepId: string, undo: boolean, caller: Caller): Comparison {
	const journal = loadJournal(planId, caller);
	const step = stepNamed(journal, stepId);
	const body = loadBody(journal, step.position);
	if (undo) {
		return compare(reversed(landedChanges(step, body)));
	}
	if (!isOpen(step) || step.undoing) {
		return compare(landedChanges(step, body));
	}
	const isFixed = isInterrupted(step) || step.written !== '';
	const checkpoint = isFixed ? checkpointOf(body) : null;
	if (checkpoint !== null) {
		return compare(intendedChanges(checkpoint));
	}
	return (
		compareForecast(step.id, (watch) => forecastRemaining(journal, caller, watch)) ??
		compareExcerpts(body.forecast.preview)
	);
}
