/** What a risk calls for, and whether a confirmation covers a step as it has turned out. */
import { settings } from '../../access/settings';
import { isNoOp } from '../fields';
import type { Journal } from '../journal/journal';
import { realKey, stepAt } from '../journal/journal';
import type { Risk, Target } from '../operation';
import type { Outline } from '../plan/outline';
import { riskOf } from '../plan/outline';
import type { Forecast } from '../plan/preview';
import { markupHash } from '../plan/step-preview';
import { themeSwitch } from '../theme';

const RANKS: Record<string, int> = { routine: 1, destructive: 2, critical: 3 };
/** The lowest rank that a person must approve, under each value of "Ask a person before". */
const ASKED_FROM: Record<string, int> = { every: 1, destructive: 2, critical: 3, never: 4 };

export type Need = 'nothing' | 'token' | 'approval';

/** What a confirmed proposal allows. */
export interface Cover {
	readonly approved: boolean;
	/** By step index. */
	readonly steps: Record<string, Confirmed>;
}

interface Confirmed {
	readonly risk: Risk;
	readonly targets: readonly Target[];
	readonly theme?: string;
	readonly markup?: string;
}

/** No risk at all, where nothing changes, needs nothing. */
export function needFor(risk: string | null): Need {
	const rank = RANKS[risk ?? ''] ?? 0;
	if (rank >= (ASKED_FROM[settings().ask_before] ?? 1)) {
		return 'approval';
	}
	return rank > 1 ? 'token' : 'nothing';
}

/** Null if no step changes anything. */
export function highestRisk(forecasts: readonly Forecast[]): Risk | null {
	let highest: Risk | null = null;
	for (const forecast of forecasts) {
		if (forecast.preview.action !== 'unchanged' && (highest === null || isHigher(forecast.preview.risk, highest))) {
			highest = forecast.preview.risk;
		}
	}
	return highest;
}

export function isHigher(risk: Risk, other: Risk): boolean {
	return (RANKS[risk] ?? 0) > (RANKS[other] ?? 0);
}

export function packCover(forecasts: readonly Forecast[], approved: boolean): string {
	let steps: Cover['steps'] = {};
	for (const forecast of forecasts) {
		if (forecast.seen !== null && forecast.preview.action !== 'unchanged') {
			const targets = forecast.seen.filter((seen) => seen.changes).map((seen) => ({ kind: seen.kind, key: seen.key }));
			const { risk, theme, markup } = forecast.preview;
			steps = { ...steps, [`${forecast.position}`]: { risk, targets, theme, markup } };
		}
	}
	return JsonText.encode({ approved, steps });
}

/** Refuses a plan or an undo with gated steps that has not been confirmed. */
export function requireConfirmed(journal: Journal, risk: string | null, undo: boolean): void {
	if (needFor(risk) !== 'nothing' && coverText(journal, undo) === '') {
		askForConfirmation(
			`${undo ? 'Undoing this plan' : 'This plan'} takes ${risk ?? ''} changes, and nothing runs until they are confirmed`,
			undo,
		);
	}
}

/** Returns the check for each step, which reads the cover once and only if a step needs it. */
export function coverCheck(journal: Journal, undo: boolean): (position: int, id: string, outline: Outline) => void {
	const read = new Cell<Cover | null>(null);
	return (position, id, outline) => {
		const risk = riskOf(outline);
		const need = needFor(outline.acts ? risk : null);
		if (need === 'nothing') {
			return;
		}
		const text = coverText(journal, undo);
		const cover = read.get() ?? (text === '' ? { approved: false, steps: {} } : JsonText.restore<Cover>(text));
		read.set(cover);
		if ((need === 'approval' && !cover.approved) || !covers(cover, journal, position, outline)) {
			const reasons = outline.hazards.slice(0, 3).map((hazard) => ` ${hazard.reason}`);
			askForConfirmation(`Step "${id}" is ${risk} in a way that has not been confirmed`, undo, reasons.join(''));
		}
	};
}

function covers(cover: Cover, journal: Journal, position: int, outline: Outline): boolean {
	const confirmed = cover.steps[`${position}`];
	if (confirmed === undefined || isHigher(riskOf(outline), confirmed.risk) || themeSwitch(confirmed.theme) !== null) {
		return false;
	}
	// Once a step has written, going on and undoing take their markup from the journal.
	const markup = stepAt(journal, position).written === '' ? markupHash(outline) : undefined;
	if (markup !== undefined && markup !== confirmed.markup) {
		return false;
	}
	return outline.changes.every(
		(change) =>
			isNoOp(change) ||
			confirmed.targets.some((target) => target.kind === change.kind && realKey(journal, target.key) === change.key),
	);
}

function coverText(journal: Journal, undo: boolean): string {
	return undo ? journal.head.get().undoCover : journal.head.get().cover;
}

function askForConfirmation(why: string, undo: boolean, reasons = ''): never {
	fail(
		'confirmation_required',
		`${why}.${reasons} Call propose-plan${undo ? ' with undo: true' : ''}, then confirm-plan with its token, then repeat this call.`,
	);
}
