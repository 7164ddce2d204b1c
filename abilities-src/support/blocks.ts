/** Block markup that the editor can open. WordPress's own parser accepts anything, and drops what it cannot read. */

const DELIMITER = '/<!--\\s*+(\\/?)wp:((?:[^-]++|-(?!->))*+)(-->)?/';
const WELL_FORMED = '/^<!--\\s+\\/?wp:((?:[a-z][a-z0-9_-]*\\/)?[a-z][a-z0-9_-]*)\\s+(?:(\\{.*\\})\\s+)?(\\/?)-->$/sD';

interface OpenBlock {
	readonly name: string;
	/** Such as `core/group[0] > core/columns[2]`. */
	readonly path: string;
	readonly position: int;
}

/** Fails on broken markup, with the block's path. Returns a warning for each block type that this site lacks. */
export function checkBlocks(markup: string, path: string): readonly string[] {
	let open: readonly OpenBlock[] = [];
	let position = 0;
	let seen: Record<string, string> = {};
	for (const delimiter of Regex.matchAll(DELIMITER, markup)) {
		const text = delimiter[0] ?? '';
		const parent = open.at(-1);
		const parts = Regex.match(WELL_FORMED, text);
		const name = fullName(parts === null ? (Regex.split('/[\\s{]/', delimiter[2] ?? '')[0] ?? '') : (parts[1] ?? ''));
		const here = `${parent === undefined ? '' : `${parent.path} > `}${name}[${position}]`;
		if (parts === null) {
			fail(
				'invalid_input',
				`The comment of block ${here} is malformed. Write it as <!-- wp:name {"attribute":"value"} -->, with those spaces and valid JSON.`,
				path,
			);
		}
		if (delimiter[1] === '/') {
			if (parent === undefined) {
				fail('invalid_input', `Block ${here} is closed but was never opened. Remove ${text} or open the block.`, path);
			}
			if (parent.name !== name) {
				fail('invalid_input', `Block ${parent.path} is not closed before ${text}. ${closeIt(parent)}`, path);
			}
			open = open.slice(0, -1);
			position = parent.position + 1;
			continue;
		}
		checkAttributes(parts[2] ?? '', here, path);
		seen = { ...seen, [name]: seen[name] ?? here };
		if (parts[3] === '/') {
			position = position + 1;
		} else {
			open = [...open, { name, path: here, position }];
			position = 0;
		}
	}
	const unclosed = open.at(-1);
	if (unclosed !== undefined) {
		fail('invalid_input', `Block ${unclosed.path} is never closed. ${closeIt(unclosed)}`, path);
	}
	return Object.entries(seen)
		.filter(([type]) => !WP_Block_Type_Registry.get_instance().is_registered(type))
		.map(([type, first]) => `The block type ${type} (at ${first}) is not registered on this site, so it may not show.`);
}

function checkAttributes(json: string, block: string, path: string): void {
	if (json !== '' && !attempt(() => JsonText.parse(json)).ok) {
		fail('invalid_input', `The attributes of block ${block} are not valid JSON. Correct them.`, path);
	}
}

function fullName(name: string): string {
	return name.includes('/') ? name : `core/${name}`;
}

function closeIt(block: OpenBlock): string {
	return `Add <!-- /wp:${str_replace('core/', '', block.name)} --> where it ends.`;
}
