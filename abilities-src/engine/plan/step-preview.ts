/** A step's changes as people and agents read them. */
import { textsOf } from '../../storage/definition-kind';
import type { Difference } from '../fields';
import { differences, isNoOp } from '../fields';
import type { Change, Risk } from '../operation';
import { LATER, hideProvisional } from '../provisional';
import { kindNamed } from '../registry';
import { cut, excerpt, lineDiff } from './excerpts';
import type { Outline } from './outline';
import { riskOf } from './outline';

/** Room for the changes of the one step in hand. */
export const STEP_BYTES = 2000;

const VALUE_BYTES = 120;
const WARNING_BYTES = 400;
const MAX_WARNINGS = 8;

export type Action = 'create' | 'update' | 'delete' | 'unchanged';

export interface FieldChange {
	/** Present when the field is not on the step's main target. */
	readonly target?: string;
	readonly field: string;
	/** Long values are cut short. */
	readonly before: Json;
	readonly after: Json;
	/** For long text: the lines that differ. */
	readonly diff?: string;
}

export interface StepPreview {
	readonly id: string;
	readonly tool: string;
	readonly action: Action;
	readonly risk: Risk;
	readonly target?: string;
	readonly url?: string;
	readonly changes: readonly FieldChange[];
	/** How many more fields change than there is room to list. */
	readonly more_changes?: int;
	readonly warnings: readonly string[];
	/** Why the risk is more than routine. */
	readonly reasons?: readonly string[];
	/** Why the step would stop. */
	readonly conflict?: string;
	/** The theme that the step is for, where that matters. */
	readonly theme?: string;
	/** Of a critical step: a hash of the markup that it writes. An approval holds for that markup only. */
	readonly markup?: string;
}

export interface Summary {
	readonly create: int;
	readonly update: int;
	readonly delete: int;
	readonly unchanged: int;
}

export interface Named {
	readonly id: string;
	readonly tool: string;
}

export function previewStep(step: Named, outline: Outline, result: Json, bytes: int): StepPreview {
	const main = outline.changes[outline.main];
	const url = isRecord(result) ? result['url'] : null;
	let changes: readonly FieldChange[] = [];
	let left = bytes;
	let more = 0;
	for (const [index, change] of outline.changes.entries()) {
		for (const difference of shownDifferences(change)) {
			if (left <= 0) {
				more += 1;
				continue;
			}
			const field = fieldChange(difference, left);
			changes = [...changes, index === outline.main ? field : { target: labelOf(change), ...field }];
			left -= strlen(JsonText.encode(changes.at(-1)));
		}
	}
	return {
		id: step.id,
		tool: step.tool,
		action: actionOf(outline),
		risk: riskOf(outline),
		target: main === undefined ? undefined : labelOf(main),
		url: typeof url === 'string' ? hideProvisional(url) : undefined,
		changes,
		more_changes: more === 0 ? undefined : more,
		warnings: sentences(outline.warnings),
		reasons: outline.hazards.length === 0 ? undefined : sentences(gravestFirst(outline)),
		conflict: outline.conflict ?? undefined,
		theme: outline.theme,
		markup: markupHash(outline),
	};
}

/** Edits make markup out of what the target holds, which can change. Numbers are left out: IDs may not be known yet. */
export function markupHash(outline: Outline): string | undefined {
	if (riskOf(outline) !== 'critical') {
		return undefined;
	}
	const texts = outline.changes
		.flatMap((change) => differences(change.before, change.after))
		.flatMap((difference) => textsOf(difference.after))
		.filter((text) => text.includes('<'))
		.map((text) => Regex.replace('/\\d+/', text, () => '0'));
	return texts.length === 0 ? undefined : hash('sha256', texts.toSorted((a, b) => strcmp(a, b)).join('\n'));
}

/** The preview of a step that rests on a result which no preview can give. */
export function unknownStep(step: Named): StepPreview {
	const warning = `Its arguments are ${trim(LATER, '()')}, so it is checked and judged when its turn comes.`;
	return { id: step.id, tool: step.tool, action: 'update', risk: 'routine', changes: [], warnings: [warning] };
}

export function summarize(steps: readonly StepPreview[]): Summary {
	const count = (action: Action): int => steps.filter((step) => step.action === action).length;
	return { create: count('create'), update: count('update'), delete: count('delete'), unchanged: count('unchanged') };
}

/** Room for each step's changes, so that a preview of any length stays readable. */
export function bytesPerStep(steps: int): int {
	return Math.max(400, Math.min(STEP_BYTES * 3, intdiv(60000, Math.max(1, steps))));
}

export function labelOf(change: Change): string {
	const state = change.after ?? change.before;
	return state === null
		? change.kind
		: cut(hideProvisional(kindNamed(change.kind).label(change.key, state)), VALUE_BYTES);
}

export function fieldChange(difference: Difference, bytes: int): FieldChange {
	const before = difference.before;
	const after = difference.after;
	const field = {
		field: cut(difference.path.join('.'), VALUE_BYTES),
		before: excerpt(before, VALUE_BYTES),
		after: excerpt(after, VALUE_BYTES),
	};
	const old = asLines(before);
	const next = asLines(after);
	if (Math.max(strlen(old), strlen(next)) <= VALUE_BYTES) {
		return field;
	}
	if (old === '' || next === '') {
		const room = Math.max(VALUE_BYTES, intdiv(bytes, 3));
		return { ...field, before: excerpt(before, room), after: excerpt(after, room) };
	}
	return { ...field, diff: lineDiff(old, next, Math.max(VALUE_BYTES * 2, intdiv(bytes, 2))) };
}

/** Text as it is, and a list as one line an item. */
function asLines(value: Json): string {
	if (typeof value === 'string') {
		return value;
	}
	return isList(value) ? value.map((item) => JsonText.encode(item)).join('\n') : '';
}

/** Of an object that comes or goes as a whole, the blank fields say nothing. */
export function shownDifferences(change: Change): readonly Difference[] {
	const all = differences(change.before, change.after);
	if (change.before !== null && change.after !== null) {
		return all;
	}
	return all.filter((difference) => !isBlank(difference.after ?? difference.before));
}

function isBlank(value: Json): boolean {
	return value === '' || value === 0 || (isList(value) && value.length === 0);
}

function actionOf(outline: Outline): Action {
	const main = outline.changes[outline.main];
	if (main === undefined || isNoOp(main)) {
		return outline.acts ? 'update' : 'unchanged';
	}
	if (main.before === null) {
		return 'create';
	}
	return main.after === null || kindNamed(main.kind).isDiscarded?.(main.after) === true ? 'delete' : 'update';
}

function gravestFirst(outline: Outline): readonly string[] {
	const critical = outline.hazards.filter((hazard) => hazard.risk === 'critical');
	const others = outline.hazards.filter((hazard) => hazard.risk !== 'critical');
	return [...critical, ...others].map((hazard) => hazard.reason);
}

function sentences(all: readonly string[]): readonly string[] {
	const shown = all.slice(0, MAX_WARNINGS).map((text) => cut(hideProvisional(text), WARNING_BYTES));
	return all.length > shown.length ? [...shown, `And ${all.length - shown.length} more.`] : shown;
}
