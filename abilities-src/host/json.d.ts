/** @php SitePlans\Runtime\JsonText */
declare class JsonText {
	/** Compact JSON, with slashes and Unicode unescaped. Fails on text that is not UTF-8. */
	static encode(value: unknown): string;
	/** Fails with `invalid_input` on a syntax error, and `limit_exceeded` past `depth` levels. */
	static parse(text: string, depth?: number): Json;
	/** Reads back JSON that this plugin encoded from a `T`. Anything else goes through the decoder. */
	static restore<T>(text: string): T;
}
