/** Reading and writing of the temporary files that a source passes through. */

export function sizeOf(path: string): int {
	clearstatcache(true, path);
	return wp_filesize(path);
}

export function bytesAt(path: string, offset: int, length: int): string {
	const bytes = file_get_contents(path, false, null, offset, length);
	if (bytes === false) {
		refuse();
	}
	return bytes;
}

export function appendBytes(path: string, bytes: string): void {
	if (file_put_contents(path, bytes, FILE_APPEND) !== strlen(bytes)) {
		refuse();
	}
}

/** The `source` of a file whose bytes are known. */
export function digestOf(path: string): string {
	const digest = hash_file('sha256', path);
	if (digest === false) {
		refuse();
	}
	return `sha256:${digest}`;
}

/**
 * Runs `work` on an empty temporary file. Work under the same `name` has the same path,
 * so a retry clears away what a killed request left.
 */
export function withTempFile<T>(name: string, work: (path: string) => T): T {
	const path = `${get_temp_dir()}site-plans-${hash('sha256', ABSPATH + name)}.tmp`;
	if (file_put_contents(path, '') === false) {
		refuse();
	}
	return always(
		() => work(path),
		() => deleteFile(path),
	);
}

export function deleteFile(path: string): void {
	if (is_file(path)) {
		wp_delete_file(path);
	}
}

function refuse(): never {
	fail(
		'write_failed',
		"The server's temporary folder cannot be used. Ask the host to check its space and permissions.",
	);
}
