/** A form's entries as a download, written a batch at a time so that any number fits in memory. */

import { entriesAfter, entryOfEachLayout, sentAt, type Answer, type Entry } from './entries';
import { inertCell } from '../support/csv-cell';

const ACTION = 'site_plans_entries_csv';
const BATCH = 500;

export function csvUrl(form: string): string {
	return add_query_arg(
		{ action: ACTION, form: rawurlencode(form), _wpnonce: wp_create_nonce(ACTION) },
		admin_url('admin-post.php'),
	);
}

export function sendCsv(): void {
	check_admin_referer(ACTION);
	const form = $_GET['form'];
	if (!current_user_can('manage_options') || typeof form !== 'string') {
		wp_die(esc_html(__('Only administrators can export entries.', 'site-plans')), '', { response: 403 });
	}
	const columns = columnsOf(form);
	nocache_headers();
	header('Content-Type: text/csv; charset=UTF-8');
	header(`Content-Disposition: attachment; filename="${sanitize_key(form)}-entries.csv"`);
	// The byte order mark tells Excel that this is UTF-8.
	const headings = [__('Entry', 'site-plans'), __('Sent', 'site-plans'), ...columns.map((column) => column.label)];
	printf('%s', '\uFEFF' + line(headings));
	let batch = entriesAfter(form, 0, BATCH);
	while (batch.length > 0) {
		printf('%s', batch.map((entry) => line(cellsOf(entry, columns))).join(''));
		batch = entriesAfter(form, batch.at(-1)?.id ?? PHP_INT_MAX, BATCH);
	}
}

/** The latest fields, then any that the form had before. */
function columnsOf(form: string): readonly Answer[] {
	const answers = entryOfEachLayout(form).flatMap((entry) => entry.answers);
	return answers.filter((answer, index) => answers.findIndex((other) => other.name === answer.name) === index);
}

function cellsOf(entry: Entry, columns: readonly Answer[]): readonly string[] {
	const values = Object.fromEntries(
		entry.answers.map((answer): readonly [string, string] => [answer.name, answer.value]),
	);
	return [`${entry.id}`, sentAt(entry), ...columns.map((column) => values[column.name] ?? '')];
}

function line(cells: readonly string[]): string {
	return cells.map((text) => `"${str_replace('"', '""', inertCell(text))}"`).join(',') + '\r\n';
}
