/**
 * Finds the elements, attributes and URL schemes that `wp_kses_post` removes.
 *
 * Whether a browser takes a `<` for a tag depends on what surrounds it (a comment, a textarea, MathML),
 * so every `<` that could start one is judged as if it did.
 */

export interface Finding {
	/** For people, such as `an onclick attribute`. */
	readonly what: string;
	/** The markup itself, which tells one that was there before from a new one. */
	readonly source: string;
}

const SPACE = '\\t\\n\\f\\r ';
const VALUE = `"[^"]*+"?|'[^']*+'?|[^${SPACE}>]*+`;
const ATTRIBUTES = `(?:[${SPACE}/]++|[^${SPACE}/>][^${SPACE}/>=]*+(?:[${SPACE}]*+=[${SPACE}]*+(?:${VALUE}))?)*+`;
const PLAIN_ATTRIBUTE = ' (?:class|id|title|aria-hidden|data-(?!wp-)[a-z-]++)="[^"<]*+"| style="[^"<(&\\\\]*+"';
const PLAIN_ADDRESS = '"(?:https?://|[/#])[^"<]*+"';
/** The commonest tags, which need no closer look. */
const PLAIN_TAG =
	`<(?:p|h[1-6]|div|span|ul|ol|li|strong|em|[bh]r|figure|figcaption|table|tbody|t[dhr])(?:${PLAIN_ATTRIBUTE})*+ ?/?>` +
	`|<a(?:${PLAIN_ATTRIBUTE}| href=${PLAIN_ADDRESS})*+>` +
	`|<img(?:${PLAIN_ATTRIBUTE}| src=${PLAIN_ADDRESS}| alt="[^"<]*+")*+ ?/?>`;
/** A block's comment that nothing inside can end. Its attributes are judged once decoded. */
const SEALED_COMMENT = '<!-- wp:(?:[^<-]++|-(?!-)|<(?!/(?:textarea|title|iframe)))*+-->';
/** Groups: name, attributes, and the closing `>` if there is one. */
const TAG = `~(?:${PLAIN_TAG}|${SEALED_COMMENT})(*SKIP)(*FAIL)|<([a-z][^${SPACE}/>]*+)(${ATTRIBUTES})(>?)~i`;
const CODE_ELEMENT = '~<(script|style)\\b(?:[^<]++|<(?!/\\1[\\t\\n\\f\\r />]))*+~i';
/** A `<` that meets a tag's name once the block or shortcode between them has been rendered. */
const SPLICED_TAG = '~<(?:<!--\\s+/?wp:|\\[[^<>]*+>)[^<]*+~';
const BLOCK_ATTRIBUTES = '~<!--\\s+wp:[a-z0-9_/-]++\\s++(\\{(?:[^}]++|\\}(?!\\s+/?-->))*+\\})~';

/** Attributes that WordPress itself writes on images, though kses does not list them. */
const IMAGE_ATTRIBUTES: readonly string[] = ['srcset', 'sizes', 'decoding', 'fetchpriority'];
const MAX_DEPTH = 4;

/** Everything unsafe in the texts of a value, at any depth. `field` is the name that the value stands under. */
export function findUnsafe(value: Json | undefined, field: string, depth: int = 0): readonly Finding[] {
	if (typeof value === 'string') {
		return [...inAddress(value, field), ...inText(value, depth)];
	}
	if (isList(value)) {
		return value.flatMap((item) => findUnsafe(item, field, depth));
	}
	return isRecord(value) ? Object.entries(value).flatMap(([key, item]) => findUnsafe(item, key, depth)) : [];
}

/** A field or block attribute that holds a bare address, which ends up in a link. */
function inAddress(text: string, field: string): readonly Finding[] {
	const scheme = text.includes(':') && Regex.test('/(?:url|href|src|link)$/i', field) ? forbiddenScheme(text) : null;
	return scheme !== null && ['javascript', 'vbscript', 'data'].includes(scheme)
		? [{ what: `a ${scheme}: address`, source: text }]
		: [];
}

function inText(text: string, depth: int): readonly Finding[] {
	if (!text.includes('<')) {
		return [];
	}
	if (depth > MAX_DEPTH) {
		return [{ what: 'markup nested inside markup', source: text }];
	}
	return [
		...Regex.matchAll(TAG, text).flatMap((tag) => inTag(tag, depth)),
		...Regex.matchAll(CODE_ELEMENT, text).map((code) => ({ what: element(code[1] ?? ''), source: code[0] ?? '' })),
		...Regex.matchAll(SPLICED_TAG, text).map((tag) => ({ what: 'a tag made of pieces', source: tag[0] ?? '' })),
		...Regex.matchAll(BLOCK_ATTRIBUTES, text).flatMap((block) => inBlockAttributes(block[1] ?? '', depth)),
	];
}

function inBlockAttributes(json: string, depth: int): readonly Finding[] {
	if (!Regex.test('/[<\\\\]|(?:url|href|src|link)"/i', json)) {
		return [];
	}
	const attributes = attempt(() => JsonText.parse(json));
	return findUnsafe(attributes.ok ? attributes.value : json, '', depth + 1);
}

function inTag(tag: readonly string[], depth: int): readonly Finding[] {
	const source = tag[0] ?? '';
	const name = strtolower(tag[1] ?? '');
	const attributes = tag[2] ?? '';
	const inner = inText(substr(source, 1), depth + 1);
	// Kses escapes a `<` that no `>` answers. Prose such as "x<y" is harmless, but the page would complete anything more.
	const isUnanswered = tag[3] !== '>' || substr(source, 1).includes('<');
	if (isUnanswered && !source.includes('=') && (strlen(name) < 3 || name.endsWith('<'))) {
		return inner;
	}
	if (tag[3] !== '>') {
		return [{ what: 'an unfinished tag', source }];
	}
	const faults = Regex.test('~<!--\\s+/?wp:~', attributes)
		? ['a tag made of pieces']
		: tagFaults(name, attributesOf(`<p${attributes}>`));
	return [...faults.map((what) => ({ what, source })), ...inner];
}

function tagFaults(name: string, attributes: Record<string, string | true>): readonly string[] {
	if (name === 'iframe') {
		const source = attributes['src'];
		const isHttps = typeof source === 'string' && strtolower(source).startsWith('https://');
		const active = Object.keys(attributes).filter((key) => key === 'srcdoc' || key.startsWith('on'));
		return isHttps ? active.map((key) => `the attribute ${key}`) : ['an <iframe> without an https address'];
	}
	const allowed = wp_kses_allowed_html('post')[name];
	if (allowed === undefined) {
		return [element(name)];
	}
	return Object.entries(attributes).flatMap(([key, value]) => {
		const isListed = typeof allowed !== 'boolean' && allowed[key] === true;
		const isKept = isListed || (name === 'img' && IMAGE_ATTRIBUTES.includes(key)) || survives(name, attributes, key);
		if (!isKept) {
			return [`the attribute ${key}`];
		}
		return value === true ? [] : valueFaults(key, value);
	});
}

/** Asks kses itself about the attributes whose rule is more than a name in its list. */
function survives(name: string, attributes: Record<string, string | true>, key: string): boolean {
	const written = Object.entries(attributes).map(([each, value]) =>
		value === true ? each : `${each}="${esc_attr(value)}"`,
	);
	return has(attributesOf(wp_kses_post(`<${name} ${written.join(' ')}></${name}>`)), key);
}

function valueFaults(key: string, value: string): readonly string[] {
	if (key === 'style' && Regex.test('/expression\\s*\\(|(?<![\\w-])behavior\\s*:|-moz-binding|\\\\/i', value)) {
		return ['a style that can run code'];
	}
	return addressesIn(key, value).flatMap((address) => {
		const scheme = forbiddenScheme(address);
		return scheme === null ? [] : [`a ${scheme}: address`];
	});
}

function addressesIn(key: string, value: string): readonly string[] {
	if (key === 'style') {
		return Regex.matchAll('/url\\(\\s*["\']?([^)]*)/i', value).map((url) => url[1] ?? '');
	}
	return wp_kses_uri_attributes().includes(key) ? [value] : [];
}

/** Browsers ignore spaces and control characters in a scheme. */
function forbiddenScheme(address: string): string | null {
	const start = Regex.match('~^([^:/?#]*+):~', address);
	if (start === null) {
		return null;
	}
	const scheme = strtolower(Regex.replace('/[\\x00-\\x20]+/', start[1] ?? '', () => ''));
	if (scheme === 'feed') {
		return forbiddenScheme(Regex.replace('/^(?:[^:]*+:)(?:feed:)*+/i', address, () => ''));
	}
	return wp_allowed_protocols().includes(scheme) ? null : scheme;
}

/** The decoded attributes of the first tag. */
function attributesOf(html: string): Record<string, string | true> {
	const tags = new WP_HTML_Tag_Processor(html);
	const names = tags.next_tag() ? (tags.get_attribute_names_with_prefix('') ?? []) : [];
	return Object.fromEntries<string | true>(names.map((name) => [name, tags.get_attribute(name) ?? true]));
}

function element(name: string): string {
	return `a <${mb_substr(strtolower(name), 0, 40, 'UTF-8')}> element`;
}
