/** Whether a file reaches the end that its format promises. WordPress looks only at how a file begins. */

import { bytesAt, sizeOf } from './files';

const TAIL_BYTES = 4096;

/** Null for a format that does not tell. */
export function isComplete(path: string, mimeType: string): boolean | null {
	const size = sizeOf(path);
	switch (mimeType) {
		case 'image/jpeg':
			return jpegEnds(path, size);
		case 'image/png':
			return bytesAt(path, 0, size).includes('IEND' + binary('ae426082'));
		case 'image/gif':
			return gifEnds(bytesAt(path, 0, size));
		case 'image/webp':
			return littleEndian(bytesAt(path, 4, 4)) + 8 <= size;
		case 'image/bmp':
			return littleEndian(bytesAt(path, 2, 4)) <= size;
		case 'image/avif':
		case 'image/heic':
		case 'image/heif':
			return boxesEnd(path, size);
		case 'application/pdf':
			return bytesAt(path, Math.max(0, size - TAIL_BYTES), TAIL_BYTES).includes('%%EOF');
		default:
			return null;
	}
}

/** Segments are stepped over up to the scan, since an embedded thumbnail has an end marker of its own. */
function jpegEnds(path: string, size: int): boolean {
	const bytes = bytesAt(path, 0, size);
	let at = 2;
	while (at + 4 <= size) {
		const marker = bin2hex(substr(bytes, at, 2));
		if (marker === 'ffda') {
			return strpos(bytes, binary('ffd9'), at) !== false;
		}
		const isPadding = !marker.startsWith('ff') || marker === 'ffff' || marker === 'ff00';
		at += isPadding ? 1 : 2 + bigEndian(substr(bytes, at + 2, 2));
	}
	return false;
}

/** The last block's terminator and the trailer, before any padding. */
function gifEnds(bytes: string): boolean {
	return rtrim(bytes).endsWith(binary('003b'));
}

function boxesEnd(path: string, size: int): boolean {
	let at = 0;
	let hasData = false;
	while (at + 8 <= size) {
		const header = bytesAt(path, at, 16);
		const short = bigEndian(substr(header, 0, 4));
		const length = short === 1 ? bigEndian(substr(header, 10, 6)) : short === 0 ? size - at : short;
		if (length < 8 || at + length > size) {
			return hasData && substr(header, 4, 4) !== 'mdat';
		}
		hasData = hasData || substr(header, 4, 4) === 'mdat';
		at += length;
	}
	return hasData;
}

function binary(hex: string): string {
	return pack('H*', hex);
}

function bigEndian(bytes: string): int {
	return intval(hexdec(bin2hex(bytes)));
}

function littleEndian(bytes: string): int {
	return bigEndian(strrev(bytes));
}
