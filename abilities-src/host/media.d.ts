/** Files, the media library and HTTP requests. */

interface FileStream {
	readonly __stream: true;
}
interface HttpResponse {
	readonly __response: true;
}

declare const $_FILES: Record<string, { readonly tmp_name: unknown; readonly error: unknown }>;
declare const FILE_APPEND: int;
declare const UPLOAD_ERR_INI_SIZE: int;

declare function addcslashes(text: string, characters: string): string;
declare function clearstatcache(clearRealpaths: boolean, path: string): void;
declare function feof(stream: FileStream): boolean;
declare function file_get_contents(
	path: string,
	useIncludePath: false,
	context: null,
	offset: int,
	length: int,
): string | false;
declare function file_put_contents(path: string, bytes: string, flags?: int): int | false;
declare function fopen(path: string, mode: string): FileStream | false;
declare function glob(pattern: string): readonly string[] | false;
declare function hash_file(algorithm: 'sha256', path: string): string | false;
declare function hexdec(digits: string): number;
declare function is_file(path: string): boolean;
declare function pack(format: 'H*', digits: string): string;
declare function stream_get_contents(stream: FileStream, length: int): string | false;
declare function strrev(text: string): string;

declare function get_temp_dir(): string;
declare function sanitize_file_name(name: string): string;
declare function update_attached_file(id: int, path: string): int | boolean;
declare function wp_basename(path: string): string;
declare function wp_check_filetype(name: string): { readonly type: string | false };
declare function wp_check_filetype_and_ext(
	path: string,
	name: string,
): { readonly type: string | false; readonly proper_filename: string | false };
declare function wp_delete_attachment_files(
	id: int,
	metadata: unknown,
	backupSizes: readonly unknown[] | false,
	path: string,
): boolean;
declare function wp_delete_file(path: string): boolean;
declare function wp_filesize(path: string): int;
declare function wp_generate_attachment_metadata(id: int, path: string): unknown;
declare function wp_generate_uuid4(): string;
declare function wp_get_attachment_metadata(id: int): unknown;
declare function wp_get_attachment_url(id: int): string | false;
declare function wp_get_upload_dir(): { readonly basedir: string; readonly baseurl: string };
/** Takes `upload` by reference, so it must be a variable. */
declare function wp_handle_sideload(
	upload: JsonRecord,
	overrides: { readonly test_form: false },
): { readonly file?: string; readonly error?: string };
declare function wp_hash(data: string): string;
declare function wp_max_upload_size(): int;
declare function wp_parse_url(url: string): { readonly host?: string; readonly path?: string } | false;
declare function wp_strip_all_tags(text: string): string;
declare function wp_update_attachment_metadata(id: int, metadata: unknown): int | boolean;

declare function wp_safe_remote_get(url: string, options: JsonRecord): HttpResponse | WP_Error;
declare function wp_remote_retrieve_header(response: HttpResponse, name: string): string | readonly string[];
declare function wp_remote_retrieve_response_code(response: HttpResponse): int | string;
declare class WP_Http {
	static make_absolute_url(relative: string, base: string): string;
}
