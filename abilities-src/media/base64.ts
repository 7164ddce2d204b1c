import { checkFile, type FileType } from './checks';
import { isComplete } from './completeness';
import { appendBytes } from './files';

const CURE = 'Send all of it, or use create-upload, which keeps the file out of the plan.';

/** Decodes into the file and checks it. Takes a data: URL, wrapped lines and the URL-safe alphabet. */
export function decodeInto(file: string, text: string, filename: string): FileType {
	const digits = strtr(
		Regex.replace('/^\\s*data:[^,]*;base64,|\\s+/i', text, () => ''),
		{ '-': '+', _: '/' },
	);
	const bytes = base64_decode(digits, true);
	if (bytes === false) {
		fail('invalid_input', `The base64 is cut short or holds other characters. ${CURE}`, 'base64');
	}
	appendBytes(file, bytes);
	const type = checkFile(file, filename, 'base64');
	// Missing padding looks the same as a cut, unless the file itself shows that it is whole.
	if (strlen(digits) % 4 !== 0 && isComplete(file, type.mimeType) !== true) {
		fail('invalid_input', `The base64 is cut short: its length is not a multiple of 4. ${CURE}`, 'base64');
	}
	return type;
}
