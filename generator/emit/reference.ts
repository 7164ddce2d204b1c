import type { AbilityDefinition, Definitions, OperationDefinition } from '../definitions/discover';
import { FREE_FORM, type JsonSchema } from '../schema/json-schema';
import type { OutputFile } from './php-file';

const TYPE_NAMES = {
	string: 'text',
	integer: 'integer',
	number: 'number',
	boolean: 'boolean',
	object: 'object',
	null: 'null',
};

const FEW_PROPERTIES = 3;

/** Where each nested object was first spelled out, by its schema. */
type Listed = Map<string, string>;

interface Section {
	readonly name: string;
	readonly listed: Listed;
}

export function referencePage({ abilities, operations }: Definitions): OutputFile {
	const tools = operations.filter((operation) => !operation.internal);
	const links = (group: readonly { name: string }[]) => group.map(({ name }) => `[\`${name}\`](#${name})`).join(', ');
	const listed: Listed = new Map();
	const parts = [
		'# Reference',
		'<!-- Generated from abilities-src/ by `npm run docs`. -->',
		`Abilities: ${links(abilities)}.`,
		`Operations: ${links(tools)}.`,
		'## Abilities',
		'Each is the ability `site-plans/NAME` and the MCP tool `site-plans-NAME`. Each also takes an optional `site_id`, and refuses one that is not the site of the endpoint.',
		...abilities.flatMap((ability) => abilitySection(ability, listed)),
		'## Operations',
		"Each is a step's `tool`. Each also takes `if_version`, and any argument can be a `$ref` or, for text, a `$concat`. [plan.schema.json](plan.schema.json) gives an editor the same schemas.",
		...tools.flatMap((operation) => operationSection(operation, listed)),
	];
	return { path: 'reference.md', code: `${parts.join('\n\n')}\n` };
}

function abilitySection(ability: AbilityDefinition, listed: Listed): string[] {
	const section = { name: ability.name, listed };
	const { readonly, destructive } = ability.annotations;
	const effect = readonly ? 'Changes nothing' : destructive ? 'Can be destructive' : 'Writes, but destroys nothing';
	const scope = ability.scope ? ` and the \`${ability.scope}\` scope` : '';
	const input = Object.entries(ability.input.properties ?? {}).filter(([name]) => name !== 'site_id');
	return [
		`### ${ability.name}`,
		prose(ability.description),
		`${effect}. Needs the \`${ability.capability}\` capability${scope}.`,
		...table(section, 'Input', { ...ability.input, properties: Object.fromEntries(input) }),
		example(ability.example),
		...table(section, 'Output', ability.output),
	];
}

function operationSection(operation: OperationDefinition, listed: Listed): string[] {
	const section = { name: operation.name, listed };
	return [
		`### ${operation.name}`,
		prose(operation.description),
		operation.area ? `Needs the \`${operation.area}\` scope and gate.` : 'Needs the scope and gate of what it changes.',
		...table(section, 'Argument', operation.arguments),
		example({ tool: operation.name, arguments: operation.example }),
		...table(section, 'Result', operation.result),
	];
}

function example(value: unknown): string {
	return `\`\`\`json\n${JSON.stringify(value)}\n\`\`\``;
}

function table(section: Section, heading: string, schema: JsonSchema): string[] {
	const lines = rows(section, schema, '', []);
	return lines.length === 0 ? [] : [[`| ${heading} | Type | Meaning |`, '|---|---|---|', ...lines].join('\n')];
}

/** A row for each property at any depth. A type that nests itself, or that many calls share, is listed once. */
function rows(section: Section, schema: JsonSchema, path: string, outer: readonly string[]): string[] {
	if (schema.items) {
		return rows(section, schema.items, `${path}[]`, outer);
	}
	if (schema.anyOf) {
		return [...new Set(schema.anyOf.flatMap((branch) => rows(section, branch, path, outer)))];
	}
	const properties = Object.entries(schema.properties ?? {});
	const shape = properties.map(([name]) => name).join();
	if (outer.includes(shape)) {
		return [];
	}
	const key = JSON.stringify(schema.properties);
	const earlier = section.listed.get(key);
	if (earlier) {
		return [row(path === '' ? '*' : `${path}.*`, '', `As ${earlier}.`)];
	}
	if (properties.length > FEW_PROPERTIES) {
		section.listed.set(key, `${path === '' ? '' : `\`${path}\` `}in [${section.name}](#${section.name})`);
	}
	return properties.flatMap(([name, property]) => {
		const inner = path === '' ? name : `${path}.${name}`;
		const type = `${typeName(property)}${schema.required?.includes(name) ? '' : ', optional'}`;
		const meaning = property.description === FREE_FORM.description ? '' : prose(property.description ?? '');
		const fallback = property.default === undefined ? '' : ` Default: \`${JSON.stringify(property.default)}\`.`;
		return [row(inner, type, `${meaning}${fallback}`.trim()), ...rows(section, property, inner, [...outer, shape])];
	});
}

function row(path: string, type: string, meaning: string): string {
	return `| ${[`\`${path}\``, type, meaning].map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
}

function typeName(schema: JsonSchema): string {
	if (schema.enum) {
		return schema.enum.map((choice) => `\`${String(choice)}\``).join(', ');
	}
	if (schema.anyOf) {
		return [...new Set(schema.anyOf.map(typeName))].join(' or ');
	}
	if (!schema.type) {
		return 'any JSON';
	}
	const name = schema.type === 'array' ? `list of ${typeName(schema.items ?? {})}` : TYPE_NAMES[schema.type];
	const limits = [
		range(schema.minimum, schema.maximum, ''),
		range(schema.minLength, schema.maxLength, ' characters'),
		range(schema.minItems, schema.maxItems, ' items'),
		schema.pattern && `\`${schema.pattern}\``,
	].filter(Boolean);
	return limits.length === 0 ? name : `${name} (${limits.join(', ')})`;
}

function range(least: number | undefined, most: number | undefined, unit: string): string {
	if (most !== undefined) {
		return least === undefined ? `up to ${most}${unit}` : `${least} to ${most}${unit}`;
	}
	if (least === undefined) {
		return '';
	}
	return least === 1 && unit !== '' ? 'not empty' : `${least}${unit} or more`;
}

/** Descriptions hold block markup, which Markdown would take for a comment outside a code span. */
function prose(text: string): string {
	return text.replace(/`[^`]*`|</g, (found) => (found === '<' ? '&lt;' : found));
}
