/** Steps that write nothing can share their queries. */
import { findOperation } from '../registry';
import type { Step } from './document';

/** The most steps that are read for at once. */
export const AHEAD_STEPS = 50;

const primed = new Cell<readonly string[]>([]);

/** What was read for other steps is forgotten. */
export function readAhead(steps: readonly Step[]): void {
	forgetReadAhead();
	const byTool = new Store<readonly JsonRecord[]>();
	for (const step of steps) {
		byTool.set(step.tool, [...(byTool.get(step.tool) ?? []), step.arguments]);
		if (byTool.get(step.tool)?.length === 2) {
			primed.set([...primed.get(), step.tool]);
		}
	}
	for (const tool of primed.get()) {
		findOperation(tool)?.readAhead?.(byTool.get(tool) ?? []);
	}
}

export function forgetReadAhead(): void {
	for (const tool of primed.get()) {
		findOperation(tool)?.readAhead?.([]);
	}
	primed.set([]);
}
