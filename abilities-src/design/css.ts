/** Rules for CSS, wherever it is stored. */
import type { Hazard } from '../engine/operation';
import { planEdits } from '../support/edits';
import type { Edit, PlannedText } from '../support/edits';
import { largeLoss } from '../support/hazards';

/** The closing tag, or at the very end the start of one, which the stylesheet printed next could complete. */
const CLOSES_STYLE = '~</style|<(?:/(?:s(?:t(?:yl?)?)?)?)?\\s*$~iD';
const RUNS_CODE = '~url\\(\\s*["\']?\\s*(?:java|vb)script:[^)]*|expression\\s*\\([^)]*~i';

export function requireCssRights(): void {
	if (!current_user_can('edit_css')) {
		fail(
			'forbidden',
			'CSS needs the edit_css capability, which on a network only super admins have. Connect as a user who has it.',
		);
	}
}

export function checkCss(css: string, path: string): void {
	// WordPress takes these three out of a block's CSS, which joins what was on either side.
	if (Regex.test(CLOSES_STYLE, str_replace(['{', '}', '&'], '', css))) {
		fail(
			'invalid_input',
			'This could close the style element that it is printed in. Give CSS alone, without <style> tags; in a string, write "<" as \\3c.',
			path,
		);
	}
}

/** The stylesheet that a step asks for, whole or by edits. With neither, it is the current one. */
export function desiredCss(
	args: { readonly css?: string; readonly edits?: readonly Edit[] },
	current: string,
): PlannedText {
	if (args.css !== undefined && args.edits !== undefined) {
		fail('invalid_input', 'Both "css" and "edits" are given. Give one of them.', 'edits');
	}
	const planned = planEdits(args.css ?? current, args.edits ?? [], 'edits');
	if (planned.text !== current) {
		checkCss(planned.text, args.css === undefined ? 'edits' : 'css');
	}
	return planned;
}

/** Text in a style element is never markup, so only what a browser could run counts as unsafe. */
export function cssHazards(what: string, before: string, after: string): readonly Hazard[] {
	const addsCode = Regex.matchAll(RUNS_CODE, after).some((match) => !before.includes(match[0] ?? ''));
	const loss = largeLoss(what, before, after);
	return addsCode ? [{ risk: 'critical', reason: `Adds a script address or expression to ${what}.` }, ...loss] : loss;
}

export function cssOf(state: JsonRecord | null): string {
	const css = state?.['css'];
	return typeof css === 'string' ? css : '';
}
