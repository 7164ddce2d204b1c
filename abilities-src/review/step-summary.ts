import type { Risk } from '../engine/operation';
import type { Action, StepPreview } from '../engine/plan/step-preview';

/** How many steps one call lists. */
export const PAGE_SIZE = 50;

/** A step's preview without any of its values. */
export interface StepSummary {
	readonly id: string;
	readonly tool: string;
	readonly action: Action;
	readonly risk: Risk;
	readonly target?: string;
	readonly url?: string;
	readonly warnings: readonly string[];
	readonly reasons?: readonly string[];
	readonly conflict?: string;
}

export function summaryOf(preview: StepPreview): StepSummary {
	const { id, tool, action, risk, target, url, warnings, reasons, conflict } = preview;
	return { id, tool, action, risk, target, url, warnings, reasons, conflict };
}

/** Otherwise in the order given. */
export function riskiestFirst<T extends { readonly risk: string }>(items: readonly T[]): readonly T[] {
	return ['critical', 'destructive', 'routine'].flatMap((risk) => items.filter((item) => item.risk === risk));
}
