/** Block markup, the HTML API and kses. */

interface ParsedBlock {
	readonly blockName: string | null;
	/** Null when the attributes are not valid JSON. */
	readonly attrs: JsonRecord | null;
	readonly innerBlocks: readonly ParsedBlock[];
	readonly innerHTML: string;
	readonly innerContent: readonly (string | null)[];
}

declare function parse_blocks(markup: string): readonly ParsedBlock[];
declare function serialize_blocks(blocks: readonly ParsedBlock[]): string;

declare class WP_Block_Type_Registry {
	static get_instance(): WP_Block_Type_Registry;
	is_registered(name: string): boolean;
}

declare class WP_HTML_Tag_Processor {
	constructor(html: string);
	next_tag(): boolean;
	get_attribute(name: string): string | true | null;
	get_attribute_names_with_prefix(prefix: string): readonly string[] | null;
}

declare function wp_allowed_protocols(): readonly string[];
declare function wp_kses_allowed_html(context: 'post'): Record<string, Record<string, unknown> | boolean>;
declare function wp_kses_post(html: string): string;
declare function wp_kses_uri_attributes(): readonly string[];
