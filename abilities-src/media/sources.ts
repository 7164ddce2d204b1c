/** The three ways to give `save_asset` a file. */

import { currentCaller } from '../access/identify';
import { decodeInto } from './base64';
import { checkFile, checkName, type FileType } from './checks';
import { checkImportUrl, downloadInto, filenameOf } from './download';
import { digestOf, withTempFile } from './files';
import { copyUploadInto, refuseExpired, uploadById, type Upload } from './uploads';

/** The payload of a change that creates an attachment. */
export type Origin = {
	readonly filename?: string;
	readonly base64?: string;
	readonly upload_id?: string;
	readonly url?: string;
};

export interface Source {
	/** The same for the same file, however it came. */
	readonly identity: string;
	/** Fails unless the file can be added now. Not asked of a file that the library already has. */
	readonly check: () => FileType;
}

/** Null when the step gives no file. Stores nothing and makes no request. */
export function inspectSource(origin: Origin): Source | null {
	const { filename, base64, upload_id, url } = origin;
	if ([base64, upload_id, url].filter((given) => given !== undefined).length > 1) {
		fail('invalid_input', 'An asset has one source. Give only one of "base64", "upload_id" and "url".');
	}
	if (base64 !== undefined) {
		return inspectBase64(base64, filename);
	}
	if (upload_id !== undefined) {
		return inspectUpload(upload_id, filename);
	}
	if (url === undefined) {
		return null;
	}
	const check = (): FileType => {
		checkImportUrl(url);
		return checkName(filename ?? filenameOf(url), 'filename');
	};
	return { identity: url, check };
}

/** Puts the source's bytes in the file, and checks them. */
export function fetchSource(file: string, origin: Origin): FileType {
	const filename = origin.filename ?? '';
	if (origin.base64 !== undefined) {
		return decodeInto(file, origin.base64, filename);
	}
	if (origin.url !== undefined) {
		downloadInto(file, origin.url);
		return checkFile(file, filename, 'url');
	}
	copyUploadInto(file, origin.upload_id ?? '');
	return checkFile(file, filename, 'upload_id');
}

function inspectBase64(base64: string, filename: string | undefined): Source {
	if (filename === undefined) {
		fail('invalid_input', 'A file given as base64 needs a name. Give "filename", with its extension.', 'filename');
	}
	return withTempFile(wp_generate_uuid4(), (file): Source => {
		const type = decodeInto(file, base64, filename);
		return { identity: digestOf(file), check: () => type };
	});
}

function inspectUpload(id: string, filename: string | undefined): Source {
	const upload = uploadById(id);
	if (upload === null) {
		refuseUnknown(id);
	}
	return { identity: upload.source, check: () => checkUpload(upload, filename) };
}

function checkUpload(upload: Upload, filename: string | undefined): FileType {
	const { id } = upload;
	const caller = currentCaller();
	if (!caller.isPerson && (caller.userId !== upload.userId || caller.connection !== upload.connection)) {
		refuseUnknown(id);
	}
	if (upload.status === 'expired') {
		refuseExpired(id);
	}
	if (upload.status !== 'ready') {
		fail('invalid_input', `No file has come for the upload ${id}. Send it to the upload's URL first.`, 'upload_id');
	}
	const named = checkName(filename ?? upload.filename, 'filename');
	if (named.mimeType === upload.mimeType) {
		return named;
	}
	if (!named.mimeType.startsWith('image/') || !upload.mimeType.startsWith('image/')) {
		fail('invalid_input', `The upload is ${upload.mimeType}. Give a filename to match, or none.`, 'filename');
	}
	// WordPress gives an image the extension that its bytes call for.
	return { filename: named.filename, mimeType: upload.mimeType };
}

function refuseUnknown(id: string): never {
	fail(
		'not_found',
		`This connection has no upload ${id}, or it has expired. Call create-upload and send the file.`,
		'upload_id',
	);
}
