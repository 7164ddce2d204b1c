/** What the decoder and the encoder need to tell PHP's values apart. */

declare class stdClass {
	private readonly __object: true;
	constructor();
}

/** Is encoded as a JSON object whatever its keys are. */
declare class ArrayObject {
	private readonly __arrayObject: true;
	constructor(items: object);
}

declare function get_object_vars(object: stdClass): Record<string, unknown>;
declare function in_array(value: unknown, items: readonly unknown[], strict: true): boolean;
declare function is_callable(value: unknown): boolean;
declare function is_finite(value: number): boolean;
declare function wp_is_valid_utf8(text: string): boolean;
declare function _doing_it_wrong(where: string, message: string, version: string): void;
declare function call_user_func_array(callback: unknown, values: readonly unknown[]): unknown;
declare function wp_scrub_utf8(text: string): string;
