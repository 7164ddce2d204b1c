/** A fresh preview of the steps that a journal has yet to apply. Writes nothing. */
import type { Caller } from '../../access/caller';
import type { Step } from '../plan/document';
import type { Outline } from '../plan/outline';
import type { Forecast, Forecasts } from '../plan/preview';
import { forecastSteps, see } from '../plan/preview';
import { STEP_BYTES, previewStep } from '../plan/step-preview';
import { nextToApply, prepare } from '../steps/prepare';
import type { Journal } from './journal';
import { earlierResults, isOpen } from './journal';
import { bodyReader } from './load';

export function forecastRemaining(
	journal: Journal,
	caller: Caller,
	watch: ((outline: Outline, step: Step) => void) | null,
): Forecasts {
	const next = nextToApply(journal);
	const open = journal.steps.values().filter((step) => isOpen(step));
	const bodyAt = bodyReader(journal, open.length);
	// A half-written step goes on from its checkpoint, not from its arguments.
	const resumed = next === null || next.written === '' ? null : prepare(journal, bodyAt(next.position), caller);
	let first: readonly Forecast[] = [];
	if (next !== null && resumed !== null && resumed.ok) {
		const outline = resumed.checkpoint.outline;
		first = [
			{
				position: next.position,
				preview: previewStep(next, outline, null, STEP_BYTES),
				seen: see(outline, new Store()),
			},
		];
	}
	const steps = open.slice(first.length).map((step) => bodyAt(step.position).step);
	const rest = forecastSteps(steps, earlierResults(journal), caller, watch);
	return { problems: rest.problems, steps: [...first, ...rest.steps] };
}
