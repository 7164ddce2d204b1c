/** WordPress's own type and size checks, made before anything is stored. */

import { isComplete } from './completeness';
import { sizeOf } from './files';

/** A file's name and type as the media library will have them. */
export interface FileType {
	readonly filename: string;
	readonly mimeType: string;
}

/** Judges a file by its name alone. */
export function checkName(given: string, path: string): FileType {
	const filename = sanitize_file_name(wp_basename(given));
	const mimeType = wp_check_filetype(filename).type;
	if (mimeType === false) {
		fail(
			'invalid_input',
			`This site does not accept a file named "${given}". Use a filename whose extension WordPress allows, such as .jpg, .png, .webp or .pdf.`,
			path,
		);
	}
	return { filename, mimeType };
}

export function checkSize(size: int, path: string): void {
	const limit = wp_max_upload_size();
	if (size > limit) {
		fail('limit_exceeded', `The file is over this site's upload limit of ${limit} bytes. Send a smaller one.`, path);
	}
}

/** Judges a file by its bytes. An image with the wrong extension gets the right one, as in the media library. */
export function checkFile(file: string, given: string, path: string): FileType {
	const size = sizeOf(file);
	if (size === 0) {
		fail('invalid_input', 'The file is empty. Send its bytes.', path);
	}
	checkSize(size, path);
	const named = checkName(given, 'filename');
	const found = wp_check_filetype_and_ext(file, named.filename);
	if (found.type === false) {
		fail(
			'invalid_input',
			`The file's contents are not ${named.mimeType}, as the name "${given}" says. Send the whole file, under its real extension.`,
			path,
		);
	}
	if (isComplete(file, found.type) === false) {
		fail('invalid_input', `The ${found.type} file is cut short at ${size} bytes. Send the whole file.`, path);
	}
	return { filename: found.proper_filename === false ? named.filename : found.proper_filename, mimeType: found.type };
}
