/** What the transports use: the REST API, the Abilities API and PHP's output buffers. */

declare const PHP_INT_MAX: int;
declare const PHP_INT_MIN: int;

declare function create_initial_rest_routes(): void;

declare class WP_REST_Request {
	get_body(): string | null;
	get_header(name: string): string | null;
	get_method(): string;
	get_route(): string;
	get_url_params(): Record<string, unknown>;
	remove_header(name: string): void;
	get_param(name: string): unknown;
	set_param(name: string, value: unknown): void;
}

declare class WP_REST_Response {
	constructor(data: unknown, status: int, headers?: Record<string, string>);
	get_status(): int;
	header(name: string, value: string): void;
}

interface RestEndpoint {
	readonly methods: string;
	readonly callback: (request: WP_REST_Request) => unknown;
	readonly permission_callback: (request: WP_REST_Request) => boolean | WP_Error;
	readonly show_in_index?: boolean;
}
declare function register_rest_route(namespace: string, route: string, endpoint: RestEndpoint): boolean;

declare class WP_Ability {
	execute(input: unknown): unknown;
	get_description(): string;
	get_input_schema(): JsonRecord;
	get_label(): string;
	get_output_schema(): JsonRecord;
	get_meta_item(key: string): unknown;
}
declare function wp_get_ability(name: string): WP_Ability | null;
declare function wp_has_ability(name: string): boolean;

declare function get_allowed_http_origins(): readonly string[];
declare function is_user_logged_in(): boolean;
declare function site_url(path?: string): string;
/** Ends the request. */
declare function wp_send_json(data: unknown, status: int): void;

declare function ob_end_clean(): boolean;
declare function ob_get_level(): int;
declare function ob_start(filter?: (output: string) => string): boolean;
