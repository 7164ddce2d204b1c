/** The address that `create-upload` hands out. Its token is the only credential. */

import { logActivity } from '../access/activity';
import type { Caller } from '../access/caller';
import { requireArea, requireUnpaused } from '../access/grants';
import { refreshCaller } from '../access/identify';
import { ensureInstalled } from '../storage/install';
import { checkFile, checkSize } from './checks';
import { appendBytes, sizeOf, withTempFile } from './files';
import { fillUpload, uploadByToken, type Upload } from './uploads';

const READ_BYTES = 1048576;
const STATUSES: Record<string, int> = {
	invalid_input: 400,
	invalid_or_expired_token: 403,
	forbidden: 403,
	limit_exceeded: 413,
};

export function uploadUrl(token: string): string {
	return add_query_arg({ action: 'site_plans_upload', token }, admin_url('admin-post.php'));
}

export function answerUpload(): void {
	const outcome = attempt(() => receive());
	if (outcome.ok) {
		wp_send_json(outcome.value, 201);
	} else {
		wp_send_json({ code: outcome.code, error: `${outcome.code}: ${outcome.message}` }, STATUSES[outcome.code] ?? 500);
	}
}

function receive(): JsonRecord {
	ensureInstalled();
	const token = $_GET['token'];
	const upload = typeof token === 'string' ? uploadByToken(token) : null;
	if (upload === null || upload.status !== 'open') {
		refuseToken();
	}
	const caller = actAsOwner(upload);
	const method = $_SERVER['REQUEST_METHOD'];
	if (typeof method !== 'string' || !['PUT', 'POST'].includes(method)) {
		fail('invalid_input', 'This URL takes a file by PUT or POST. Send it with: curl -T FILE "URL"');
	}
	const sent = multipartFile();
	const received =
		sent === null ? withTempFile(wp_generate_uuid4(), (file) => keep(upload, bodyInto(file))) : keep(upload, sent);
	logActivity(caller, { action: 'upload', outcome: 'done', planId: null, detail: upload.filename });
	return received;
}

/** The connection that asked for the URL must still be allowed to add media. */
function actAsOwner(upload: Upload): Caller {
	wp_set_current_user(upload.userId);
	const caller = refreshCaller({
		userId: upload.userId,
		connection: upload.connection,
		name: '',
		scopes: ['media'],
		isPerson: false,
	});
	requireUnpaused();
	requireArea(caller, 'media');
	if (!current_user_can('upload_files')) {
		fail('forbidden', 'The user who asked for this URL can no longer upload files. Ask an administrator.');
	}
	return caller;
}

function keep(upload: Upload, file: string): JsonRecord {
	const type = checkFile(file, upload.filename, '');
	if (!fillUpload(upload.id, file, type)) {
		refuseToken();
	}
	return { upload_id: upload.id, filename: type.filename, mime_type: type.mimeType, size: sizeOf(file) };
}

/** The one file of a multipart POST, under any field name. */
function multipartFile(): string | null {
	const files = Object.values($_FILES);
	const file = files[0];
	if (file === undefined) {
		const type = $_SERVER['CONTENT_TYPE'];
		if (typeof type === 'string' && strtolower(type).startsWith('multipart/')) {
			// PHP drops the whole body when it is over the limit.
			checkSize(declaredLength(), '');
			fail('invalid_input', 'No file came in the multipart body. Send it by POST, with: curl -F file=@FILE "URL"');
		}
		return null;
	}
	if (files.length > 1 || typeof file.tmp_name !== 'string' || typeof file.error !== 'number') {
		fail('invalid_input', 'This URL takes one file. Call create-upload once for each.');
	}
	if (file.error === UPLOAD_ERR_INI_SIZE) {
		checkSize(declaredLength(), '');
	}
	if (file.error !== 0) {
		fail('invalid_input', `The file did not arrive whole (PHP upload error ${file.error}). Send it again.`);
	}
	return file.tmp_name;
}

function bodyInto(file: string): string {
	const declared = declaredLength();
	checkSize(declared, '');
	const body = fopen('php://input', 'rb');
	let size = 0;
	while (body !== false && !feof(body)) {
		const bytes = stream_get_contents(body, READ_BYTES);
		if (bytes === false) {
			break;
		}
		size += strlen(bytes);
		checkSize(size, '');
		appendBytes(file, bytes);
	}
	if (size < declared) {
		fail('invalid_input', `Only ${size} of ${declared} bytes arrived. Send the file again.`);
	}
	return file;
}

function declaredLength(): int {
	const length = $_SERVER['CONTENT_LENGTH'];
	return typeof length === 'string' ? intval(length) : 0;
}

function refuseToken(): never {
	fail('invalid_or_expired_token', 'This upload URL is unknown, used or expired. Call create-upload for a new one.');
}
