/** The whole before and after of one step, for a person to read. */
import { isNoOp } from '../engine/fields';
import type { Change } from '../engine/operation';
import type { Step } from '../engine/plan/document';
import type { Outline } from '../engine/plan/outline';
import type { StepPreview } from '../engine/plan/step-preview';
import { labelOf, shownDifferences } from '../engine/plan/step-preview';
import { LATER, hideProvisional, isProvisional } from '../engine/provisional';

export interface ComparedField {
	readonly field: string;
	readonly before: Json;
	readonly after: Json;
}

export interface ComparedTarget {
	readonly target: string;
	readonly fields: readonly ComparedField[];
}

export interface Comparison {
	/** False when the step can no longer be worked out, and these are the excerpts that its preview stored. */
	readonly whole: boolean;
	readonly targets: readonly ComparedTarget[];
}

export type Watch = (outline: Outline, step: Step) => void;

export function compare(changes: readonly Change[]): Comparison {
	const targets = changes
		.filter((change) => !isNoOp(change))
		.map((change) => ({
			target: labelOf(change),
			fields: shownDifferences(change).map((difference) => ({
				field: difference.path.join('.'),
				before: shown(difference.before),
				after: shown(difference.after),
			})),
		}));
	return { whole: true, targets };
}

/** Compares one step of those that `forecast` works out. Null if it does not get that far. */
export function compareForecast(stepId: string, forecast: (watch: Watch) => unknown): Comparison | null {
	const found = new Cell<Comparison | null>(null);
	attempt(() =>
		forecast((outline, step) => {
			if (step.id === stepId) {
				found.set(compare(outline.changes));
			}
		}),
	);
	return found.get();
}

export function compareExcerpts(preview: StepPreview): Comparison {
	const targets = new Store<ComparedTarget>();
	for (const change of preview.changes) {
		const target = change.target ?? preview.target ?? '';
		const field = { field: change.field, before: change.before, after: change.after };
		targets.set(target, { target, fields: [...(targets.get(target)?.fields ?? []), field] });
	}
	return { whole: false, targets: targets.values() };
}

function shown(value: Json | undefined): Json {
	if (typeof value === 'string') {
		return hideProvisional(value);
	}
	if (typeof value === 'number') {
		return isProvisional(value) ? LATER : value;
	}
	if (isList(value)) {
		return value.map((item) => shown(item));
	}
	return isRecord(value)
		? Object.fromEntries(Object.entries(value).map((entry): readonly [string, Json] => [entry[0], shown(entry[1])]))
		: (value ?? null);
}
