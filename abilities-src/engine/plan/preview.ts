/** The whole-plan preview: each step worked out over the changes of those before it. Writes nothing. */
import type { Caller } from '../../access/caller';
import { isNoOp, targetId, versionOf } from '../fields';
import type { Site, Target } from '../operation';
import { findOperation } from '../registry';
import { withOverlay } from '../site';
import type { Plan, Repeat, Step } from './document';
import type { Outline } from './outline';
import { outlineStep, resultFields, unknownTool } from './outline';
import type { PlanProblem } from './problems';
import { ofStep } from './problems';
import { AHEAD_STEPS, readAhead } from './read-ahead';
import type { Earlier } from './references';
import type { StepPreview, Summary } from './step-preview';
import { bytesPerStep, previewStep, summarize, unknownStep } from './step-preview';

/** A target as a preview saw it: at a version, or as the step at index `after` would leave it. */
export interface Seen extends Target {
	readonly version?: string;
	readonly after?: int;
	readonly changes: boolean;
}

export interface Forecast {
	readonly position: int;
	readonly preview: StepPreview;
	/** Null for a step whose arguments are only known after apply. */
	readonly seen: readonly Seen[] | null;
	readonly repeat?: Repeat;
}

export interface Forecasts {
	readonly problems: readonly PlanProblem[];
	readonly steps: readonly Forecast[];
}

export interface PlanPreview {
	readonly valid: boolean;
	readonly problems: readonly PlanProblem[];
	readonly summary: Summary;
	readonly steps: readonly StepPreview[];
}

/** Previews a document that a client sent. */
export function forecastPlan(plan: Plan, caller: Caller): Forecasts {
	const hidden = plan.steps.filter((step) => findOperation(step.tool)?.internal === true);
	const offered = plan.steps.filter((step) => findOperation(step.tool)?.internal !== true);
	const forecasts = forecastSteps(offered, nothingDone(plan.positions), caller, null);
	const refused = hidden.flatMap((step) => ofStep(step.id, step.position, [unknownTool(step.tool)]));
	return { problems: [...plan.problems, ...refused, ...forecasts.problems], steps: forecasts.steps };
}

export function nothingDone(positions: Record<string, int>): Earlier {
	return { positions, resultAt: () => null, fieldsAt: () => null };
}

/** Previews steps that follow those already `done`, showing each one's outline to `watch`. */
export function forecastSteps(
	steps: readonly Step[],
	done: Earlier,
	caller: Caller,
	watch: ((outline: Outline, step: Step) => void) | null,
): Forecasts {
	const results = new Store<Json>();
	const tools = new Store<string>();
	const lastSteps = new Store<int>();
	const earlier: Earlier = {
		positions: done.positions,
		resultAt: (position) => results.get(`${position}`) ?? done.resultAt(position),
		fieldsAt: (position) => resultFields(tools.get(`${position}`) ?? '') ?? done.fieldsAt(position),
	};
	const bytes = bytesPerStep(steps.length);

	return withOverlay((overlay) => {
		let problems: readonly PlanProblem[] = [];
		let forecasts: readonly Forecast[] = [];
		for (const [index, step] of steps.entries()) {
			if (index % AHEAD_STEPS === 0) {
				readAhead(steps.slice(index, index + AHEAD_STEPS));
			}
			tools.set(`${step.position}`, step.tool);
			const site = overlay.site(step.position);
			const outlined = outlineStep(step, earlier, site, caller);
			if (!outlined.ok) {
				problems = [...problems, ...ofStep(step.id, step.position, outlined.problems)];
				continue;
			}
			const outline = outlined.value;
			if (outline === null) {
				forecasts = [...forecasts, { position: step.position, preview: unknownStep(step), seen: null }];
				continue;
			}
			watch?.(outline, step);
			const seen = see(outline, lastSteps);
			for (const change of outline.changes) {
				lastSteps.set(targetId(change), step.position);
				if (!isNoOp(change)) {
					overlay.lay(change);
				}
			}
			const result = predictedResult(step.tool, outline, site);
			results.set(`${step.position}`, result);
			forecasts = [
				...forecasts,
				{ position: step.position, preview: previewStep(step, outline, result, bytes), seen, repeat: step.repeat },
			];
		}
		return { problems, steps: forecasts };
	});
}

export function see(outline: Outline, lastSteps: Store<int>): readonly Seen[] {
	return outline.changes.map((change): Seen => {
		const target = { kind: change.kind, key: change.key, changes: !isNoOp(change) };
		const after = lastSteps.get(targetId(change));
		return after === undefined ? { ...target, version: versionOf(change, change.before) } : { ...target, after };
	});
}

export function planPreview(forecasts: Forecasts): PlanPreview {
	const steps = forecasts.steps.map((forecast) => forecast.preview);
	return { valid: forecasts.problems.length === 0, problems: forecasts.problems, summary: summarize(steps), steps };
}

/** A step's result as it will be stored, given the site after it. Null where only doing it can tell. */
export function predictedResult(tool: string, outline: Outline, site: Site): Json {
	const operation = findOperation(tool);
	if (operation === null || operation.perform !== undefined) {
		return null;
	}
	return outline.result ?? JsonText.restore<Json>(JsonText.encode(operation.report(outline.changes, site)));
}
