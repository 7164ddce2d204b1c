/** What visitors sent. An entry carries its own labels, so it outlives changes to its form, and the form itself. */

import { execute, intOf, placeholders, selectRow, selectRows, table, textOf, type Row } from '../storage/sql';

export interface Answer {
	readonly name: string;
	readonly label: string;
	readonly value: string;
}

export interface Entry {
	readonly id: int;
	/** The form's key. */
	readonly form: string;
	readonly form_title: string;
	/** Unix time. */
	readonly created: int;
	/** `sent`, `failed`, or `pending` if the request ended before mail answered. */
	readonly mail: string;
	readonly answers: readonly Answer[];
}

export interface NewEntry {
	readonly form: string;
	readonly title: string;
	readonly answers: readonly Answer[];
	/** The same for a repeat of one submission. */
	readonly submission: string;
	/** The same for all that count toward one rate limit. */
	readonly visitor: string;
}

/** Unique keys settle both the repeat and the limit, so parallel requests pass neither. */
export function storeEntry(entry: NewEntry, limit: int): 'stored' | 'repeat' | 'limited' {
	const entries = table('entries');
	const addresses = entry.answers.map((answer) => answer.value).filter((value) => is_email(value) !== false);
	const last = selectRow(`SELECT MAX(slot) AS slot FROM ${entries} WHERE visitor = %s`, [entry.visitor]);
	let slot = last === null ? 0 : intOf(last, 'slot');
	while (selectRow(`SELECT id FROM ${entries} WHERE submission = %s`, [entry.submission]) === null) {
		slot += 1;
		if (slot > limit) {
			return 'limited';
		}
		const added = execute(
			`INSERT IGNORE INTO ${entries} (form_key, form_title, created, answers, layout, addresses, submission, visitor, slot) VALUES (%s, %s, %d, %s, %s, %s, %s, %s, %d)`,
			[
				entry.form,
				entry.title,
				time(),
				JsonText.encode(entry.answers),
				hash('xxh128', entry.answers.map((answer) => answer.name).join(' ')),
				addressText(addresses.join(' ')),
				entry.submission,
				entry.visitor,
				slot,
			],
		);
		if (added > 0) {
			return 'stored';
		}
	}
	return 'repeat';
}

export function recordMail(submission: string, wasSent: boolean): void {
	execute(`UPDATE ${table('entries')} SET mail = %s WHERE submission = %s`, [wasSent ? 'sent' : 'failed', submission]);
}

/** Newest first. */
export function entriesPage(form: string, offset: int, limit: int): readonly Entry[] {
	return select('form_key = %s ORDER BY id DESC LIMIT %d OFFSET %d', [form, limit, offset]);
}

/** Oldest first. */
export function entriesAfter(form: string, id: int, limit: int): readonly Entry[] {
	return select('form_key = %s AND id > %d ORDER BY id LIMIT %d', [form, id, limit]);
}

/** Those in which this address is an answer. */
export function entriesOf(address: string, offset: int, limit: int): readonly Entry[] {
	const pattern = `%${$wpdb.esc_like(addressText(address))}%`;
	return select('addresses LIKE %s ORDER BY id LIMIT %d OFFSET %d', [pattern, limit, offset]);
}

/** The newest entry for each set of fields that the form has had, newest first. */
export function entryOfEachLayout(form: string): readonly Entry[] {
	return newestOf(
		selectRows(`SELECT MAX(id) AS id FROM ${table('entries')} WHERE form_key = %s GROUP BY layout`, [form]),
	);
}

export function entryOfEachForm(): readonly Entry[] {
	return newestOf(selectRows(`SELECT MAX(id) AS id FROM ${table('entries')} GROUP BY form_key`, []));
}

export function countEntries(form: string): int {
	const row = selectRow(`SELECT COUNT(*) AS total FROM ${table('entries')} WHERE form_key = %s`, [form]);
	return row === null ? 0 : intOf(row, 'total');
}

export function deleteEntries(ids: readonly int[]): int {
	return ids.length === 0
		? 0
		: execute(`DELETE FROM ${table('entries')} WHERE id IN (${placeholders(ids.length, '%d')})`, ids);
}

/** When an entry came, in the site's time zone. */
export function sentAt(entry: Entry): string {
	return get_date_from_gmt(gmdate('Y-m-d H:i:s', entry.created));
}

function newestOf(rows: readonly Row[]): readonly Entry[] {
	const ids = rows.map((row) => intOf(row, 'id'));
	return ids.length === 0 ? [] : select(`id IN (${placeholders(ids.length, '%d')}) ORDER BY id DESC`, ids);
}

/** Spaces on both sides let a search match whole addresses only. */
function addressText(addresses: string): string {
	return ` ${strtolower(addresses)} `;
}

function select(condition: string, values: readonly (string | int)[]): readonly Entry[] {
	return selectRows(`SELECT * FROM ${table('entries')} WHERE ${condition}`, values).map((row) => ({
		id: intOf(row, 'id'),
		form: textOf(row, 'form_key'),
		form_title: textOf(row, 'form_title'),
		created: intOf(row, 'created'),
		mail: textOf(row, 'mail'),
		answers: JsonText.restore<readonly Answer[]>(textOf(row, 'answers')),
	}));
}
