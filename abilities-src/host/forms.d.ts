/** Form posts, mail and downloads. */

declare const ENT_NOQUOTES: int;
declare const ENT_QUOTES: int;

declare function array_unique(texts: readonly string[]): Record<int, string>;
declare function array_values<T>(items: Record<int, T>): T[];
declare function header(line: string): void;
declare function htmlspecialchars(text: string, flags: int): string;
declare function inet_pton(address: string): string | false;
declare function ord(character: string): int;
declare function printf(format: string, ...values: readonly (string | number)[]): int;

declare function check_admin_referer(action: string): int | false;
declare function doing_filter(hook: string): boolean;
declare function get_block_wrapper_attributes(extra?: Record<string, string>): string;
declare function get_date_from_gmt(date: string): string;
declare function nocache_headers(): void;
declare function number_format_i18n(value: number): string;
declare function wp_is_json_request(): boolean;
declare function register_block_type(folder: string, settings: object): unknown;
declare function sanitize_key(key: string): string;
declare function status_header(status: int): void;
declare function wp_create_nonce(action: string): string;
declare function wp_die(message: string, title: string, options: { readonly response: int }): never;
declare function wp_localize_script(handle: string, name: string, data: JsonRecord): boolean;
declare function wp_mail(to: string, subject: string, body: string, headers: readonly string[]): boolean;
declare function wp_safe_redirect(url: string, status: int): boolean;
declare function wp_specialchars_decode(text: string, flags?: int): string;
