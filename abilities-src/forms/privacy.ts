/** Entries in WordPress's own tools for exporting and erasing personal data. */

import { ensureInstalled } from '../storage/install';
import { deleteEntries, entriesOf, sentAt } from './entries';

const NAME = 'site-plans-entries';
const BATCH = 100;

export function withExporter(exporters: Record<string, unknown>): Record<string, unknown> {
	const callback = (address: string, page: int = 1): JsonRecord => exportEntries(address, page);
	return { ...exporters, [NAME]: { exporter_friendly_name: heading(), callback } };
}

export function withEraser(erasers: Record<string, unknown>): Record<string, unknown> {
	const callback = (address: string): JsonRecord => eraseEntries(address);
	return { ...erasers, [NAME]: { eraser_friendly_name: heading(), callback } };
}

function exportEntries(address: string, page: int): JsonRecord {
	ensureInstalled();
	const entries = entriesOf(address, (page - 1) * BATCH, BATCH);
	const data = entries.map((entry) => ({
		group_id: NAME,
		group_label: heading(),
		item_id: `${NAME}-${entry.id}`,
		data: [
			item(__('Form', 'site-plans'), entry.form_title),
			item(__('Sent', 'site-plans'), sentAt(entry)),
			...entry.answers.map((answer) => item(answer.label, answer.value)),
		],
	}));
	return { data, done: entries.length < BATCH };
}

function eraseEntries(address: string): JsonRecord {
	ensureInstalled();
	const removed = deleteEntries(entriesOf(address, 0, BATCH).map((entry) => entry.id));
	return { items_removed: removed > 0, items_retained: false, messages: [], done: removed < BATCH };
}

/** The report takes a value for HTML. */
function item(name: string, value: string): JsonRecord {
	return { name, value: htmlspecialchars(value, ENT_NOQUOTES) };
}

function heading(): string {
	return __('Form entries', 'site-plans');
}
