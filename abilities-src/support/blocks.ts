/** Block markup that the editor can open. WordPress's own parser accepts anything, and drops what it cannot read. */

const NAME = '(?:[a-z][a-z0-9_-]*+/)?[a-z][a-z0-9_-]*+';
const ATTRIBUTES = '\\{(?:[^}-]++|-(?!->)|\\}(?!\\s++/?-->))*+\\}';
const WELL_FORMED = `<!--\\s++(/?)wp:(${NAME})\\s++(?:(${ATTRIBUTES})\\s++)?(/?)-->`;
/** Takes the rest of the text with it, or each further unended comment would be read to the end too. */
const MALFORMED = '<!--\\s*+/?wp:((?:[^\\s{-]++|-(?!->))*+)(?s:.*+)';
/** Groups: the slash that closes, the name, the attributes, the slash of a lone block; or else a malformed one's name. */
const DELIMITER = `~${WELL_FORMED}|${MALFORMED}~`;

/** Far more than the editor can show. */
const MAX_DEPTH = 100;

interface Block {
	readonly name: string;
	/** Among its parent's blocks. */
	readonly position: int;
	readonly parent: Block | null;
}

/** Fails on broken markup, with the block's path. Returns a warning for each block type that this site lacks. */
export function checkBlocks(markup: string, path: string): readonly string[] {
	let parent: Block | null = null;
	let position = 0;
	let depth = 0;
	let firsts: Record<string, Block> = {};
	for (const [text = '', closes, name = '', attributes = '', lone, malformed = ''] of Regex.matchAll(
		DELIMITER,
		markup,
	)) {
		const block: Block = { name: fullName(name === '' ? malformed : name), position, parent };
		if (name === '') {
			fail(
				'invalid_input',
				`The comment of block ${pathOf(block)} is malformed. Write it as <!-- wp:name {"attribute":"value"} -->, with those spaces and valid JSON.`,
				path,
			);
		}
		if (closes === '/') {
			if (parent === null) {
				const cure = `Remove ${text} or open the block.`;
				fail('invalid_input', `Block ${pathOf(block)} is closed but was never opened. ${cure}`, path);
			}
			if (parent.name !== block.name) {
				fail('invalid_input', `Block ${pathOf(parent)} is not closed before ${text}. ${closeIt(parent)}`, path);
			}
			position = parent.position + 1;
			parent = parent.parent;
			depth -= 1;
			continue;
		}
		if (attributes !== '' && !isJson(attributes)) {
			fail('invalid_input', `The attributes of block ${pathOf(block)} are not valid JSON. Correct them.`, path);
		}
		firsts = { ...firsts, [block.name]: firsts[block.name] ?? block };
		if (lone === '/') {
			position = position + 1;
		} else {
			parent = block;
			position = 0;
			depth += 1;
		}
		if (depth > MAX_DEPTH) {
			fail('limit_exceeded', `Blocks are nested more than ${MAX_DEPTH} deep. Close each block where it ends.`, path);
		}
	}
	if (parent !== null) {
		fail('invalid_input', `Block ${pathOf(parent)} is never closed. ${closeIt(parent)}`, path);
	}
	return Object.values(firsts)
		.filter((first) => !WP_Block_Type_Registry.get_instance().is_registered(first.name))
		.map(
			(first) =>
				`The block type ${first.name} (at ${pathOf(first)}) is not registered on this site, so it may not show.`,
		);
}

/** Such as `core/group[0] > core/columns[2]`. */
function pathOf(block: Block): string {
	return `${block.parent === null ? '' : `${pathOf(block.parent)} > `}${block.name}[${block.position}]`;
}

function isJson(text: string): boolean {
	return attempt(() => JsonText.parse(text)).ok;
}

function fullName(name: string): string {
	return name.includes('/') ? name : `core/${name}`;
}

function closeIt(block: Block): string {
	return `Add <!-- /wp:${str_replace('core/', '', block.name)} --> where it ends.`;
}
