/**
 * Files that wait for a `save_asset` step. They are kept in the database, in parts small enough for
 * any server's packet limit, so that every web node has them and no URL leads to them.
 */

import type { Caller } from '../access/caller';
import { ensureInstalled } from '../storage/install';
import { execute, intOf, selectRow, selectRows, table, textOf, type Row } from '../storage/sql';
import { isSourceInUse } from './attachments';
import type { FileType } from './checks';
import { appendBytes, bytesAt, digestOf, sizeOf } from './files';

export const URL_SECONDS = 900;
/** Long enough for a plan to wait a day for a person's approval. */
const FILE_SECONDS = 172800;
const PART_BYTES = 393216;
const WAITING_BYTES = 1073741824;

export interface Upload extends FileType {
	readonly id: string;
	readonly userId: int;
	readonly connection: string;
	/** `open`, `receiving`, `ready` or `expired`. An expired one still knows its source. */
	readonly status: string;
	readonly source: string;
	readonly size: int;
}

export function openUpload(caller: Caller, filename: string, token: string): string {
	const id = `up_${bin2hex(random_bytes(12))}`;
	execute(
		`INSERT INTO ${table('uploads')} (id, token_hash, user_id, connection, status, filename, expires) VALUES (%s, %s, %d, %s, 'open', %s, %d)`,
		[id, hash('sha256', token), caller.userId, caller.connection, filename, time() + URL_SECONDS],
	);
	return id;
}

export function uploadById(id: string): Upload | null {
	return fromRow(selectRow(`SELECT * FROM ${table('uploads')} WHERE id = %s`, [id]));
}

export function uploadByToken(token: string): Upload | null {
	return fromRow(selectRow(`SELECT * FROM ${table('uploads')} WHERE token_hash = %s`, [hash('sha256', token)]));
}

/** Spends the upload's URL and keeps the file. False if another request spent it first. */
export function fillUpload(id: string, file: string, type: FileType): boolean {
	const uploads = table('uploads');
	const size = sizeOf(file);
	requireRoom(size);
	const claim = `UPDATE ${uploads} SET status = 'receiving', size = %d, expires = %d WHERE id = %s AND status = 'open'`;
	if (execute(claim, [size, time() + URL_SECONDS, id]) === 0) {
		return false;
	}
	for (let part = 0; part * PART_BYTES < size; part++) {
		execute(`INSERT INTO ${table('upload_parts')} (upload_id, part, base64) VALUES (%s, %d, %s)`, [
			id,
			part,
			base64_encode(bytesAt(file, part * PART_BYTES, PART_BYTES)),
		]);
	}
	execute(
		`UPDATE ${uploads} SET status = 'ready', filename = %s, mime_type = %s, source = %s, expires = %d WHERE id = %s`,
		[type.filename, type.mimeType, digestOf(file), time() + FILE_SECONDS, id],
	);
	return true;
}

export function copyUploadInto(file: string, id: string): void {
	const size = uploadById(id)?.size ?? 1;
	for (let part = 0; part * PART_BYTES < size; part++) {
		const row = selectRow(`SELECT base64 FROM ${table('upload_parts')} WHERE upload_id = %s AND part = %d`, [id, part]);
		const bytes = row === null ? false : base64_decode(textOf(row, 'base64'), true);
		if (bytes === false) {
			refuseExpired(id);
		}
		appendBytes(file, bytes);
	}
}

export function refuseExpired(id: string): never {
	fail('not_found', `The upload ${id} has expired. Call create-upload and send the file again.`, 'upload_id');
}

/** Drops expired files. One that is in the media library leaves its row, so that its plan stays `unchanged`. */
export function expireUploads(): void {
	ensureInstalled();
	const uploads = table('uploads');
	const due = `SELECT id, source FROM ${uploads} WHERE status IN ('open', 'receiving', 'ready') AND expires < %d`;
	for (const row of selectRows(due, [time()])) {
		const id = textOf(row, 'id');
		execute(`DELETE FROM ${table('upload_parts')} WHERE upload_id = %s`, [id]);
		execute(
			isSourceInUse(textOf(row, 'source'))
				? `UPDATE ${uploads} SET status = 'expired' WHERE id = %s`
				: `DELETE FROM ${uploads} WHERE id = %s`,
			[id],
		);
	}
}

function requireRoom(size: int): void {
	const row = selectRow(`SELECT SUM(size) AS size FROM ${table('uploads')} WHERE status IN ('receiving', 'ready')`, []);
	const waiting = row === null ? 0 : intOf(row, 'size');
	if (waiting > 0 && waiting + size > WAITING_BYTES) {
		fail(
			'limit_exceeded',
			'This site already keeps 1 GiB of uploads from the last two days. Try again when some have expired.',
		);
	}
}

function fromRow(row: Row | null): Upload | null {
	if (row === null) {
		return null;
	}
	return {
		id: textOf(row, 'id'),
		userId: intOf(row, 'user_id'),
		connection: textOf(row, 'connection'),
		status: intOf(row, 'expires') < time() ? 'expired' : textOf(row, 'status'),
		filename: textOf(row, 'filename'),
		mimeType: textOf(row, 'mime_type'),
		source: textOf(row, 'source'),
		size: intOf(row, 'size'),
	};
}
