/** A post's title, content and excerpt as WordPress will store them. */
import { isProvisional } from '../engine/provisional';
import { checkBlocks } from '../support/blocks';
import { planEdits } from '../support/edits';
import type { Edit, PlannedText } from '../support/edits';
import { findUnsafe } from '../support/markup';
import { asStored } from './posts';
import type { PostState } from './states';

export function planText(
	field: 'title' | 'content' | 'excerpt',
	given: string | undefined,
	current: string,
): PlannedText {
	if (given === undefined || given === current) {
		return { text: current, warnings: [] };
	}
	const text = asStored(`post_${field}`, given);
	return { text, warnings: text === given ? [] : [alteration(field, given, text)] };
}

export function planContent(
	id: int,
	post: PostState,
	content: string | undefined,
	edits: readonly Edit[] | undefined,
): PlannedText {
	if (content !== undefined && edits !== undefined && edits.length > 0) {
		fail('invalid_input', 'Give either "content" or "edits", not both.', 'edits');
	}
	const path = content === undefined ? 'edits' : 'content';
	const sent = planEdits(content ?? post.content, edits ?? [], path);
	const planned = planText('content', sent.text, post.content);
	if (planned.text === post.content) {
		return { text: post.content, warnings: [...sent.warnings, ...planned.warnings] };
	}
	if (!isProvisional(id) && get_post_meta(id, '_elementor_edit_mode', true) === 'builder') {
		fail(
			'invalid_input',
			'This item is built with Elementor, which shows its own data in place of the content, so the change would not be seen. Edit it in Elementor. Its other fields can be changed here.',
			path,
		);
	}
	// Edits may mend or pass over markup that was broken before. Blocks are checked as sent, since kses closes them.
	const wasBroken = content === undefined && !attempt(() => checkBlocks(post.content, path)).ok;
	const blocks = wasBroken
		? ['The block markup of this item was already broken, so the edits were not checked.']
		: checkBlocks(sent.text, path);
	return { text: planned.text, warnings: [...sent.warnings, ...planned.warnings, ...blocks] };
}

/** Names what WordPress's filters take out of a text, or else where they first change it. */
export function alteration(field: string, given: string, stored: string): string {
	if (trim(given) === stored) {
		return `WordPress trims the spaces around the ${field}.`;
	}
	const kept = markupIn(stored);
	const lost = new Store<string>();
	for (const item of markupIn(given).filter((each) => !kept.includes(each))) {
		lost.set(item, item);
	}
	const reason = current_user_can('unfiltered_html') ? '' : ' (this user lacks the unfiltered_html capability)';
	return lost.values().length > 0
		? `WordPress strips from the ${field}${reason}: ${lost.values().slice(0, 10).join(', ')}.`
		: `WordPress alters the ${field}${reason}: ${firstDifference(given, stored)}.`;
}

function markupIn(text: string): readonly string[] {
	const found = new Store<string>();
	for (const tag of Regex.matchAll('/<([a-z][a-z0-9-]*+)/i', text)) {
		const what = `a <${strtolower(tag[1] ?? '')}> element`;
		found.set(what, what);
	}
	for (const { what } of findUnsafe(text, '')) {
		found.set(what, what);
	}
	return found.values();
}

function firstDifference(given: string, stored: string): string {
	let low = 0;
	let high = Math.min(strlen(given), strlen(stored));
	while (low < high) {
		const middle = intdiv(low + high + 1, 2);
		if (substr(given, 0, middle) === substr(stored, 0, middle)) {
			low = middle;
		} else {
			high = middle - 1;
		}
	}
	const start = Math.max(0, low - 15);
	return `"${mb_strcut(given, start, 70, 'UTF-8')}" becomes "${mb_strcut(stored, start, 70, 'UTF-8')}"`;
}
