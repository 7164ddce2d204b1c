import type { Definitions } from '../definitions/discover';
import { type JsonSchema, mapSchema } from '../schema/json-schema';
import type { OutputFile } from './php-file';

const REFERENCE = {
	type: 'object',
	description: "A value from an earlier step's result.",
	properties: { $ref: { type: 'string', description: 'The step ID and a path in its result, such as about.id.' } },
	required: ['$ref'],
	additionalProperties: false,
};

const CONCAT = {
	type: 'object',
	description: 'Text joined from these parts, with nothing escaped.',
	properties: {
		$concat: {
			type: 'array',
			items: {
				anyOf: [{ type: 'string' }, { type: 'number' }, { $ref: '#/$defs/reference' }, { $ref: '#/$defs/concat' }],
			},
		},
	},
	required: ['$concat'],
	additionalProperties: false,
};

const IF_VERSION = { type: 'string', description: 'Apply only if the target still has this version, as read gave it.' };

/** A plan file's schema for editors: the published one, with each tool's own arguments. */
export function planSchema({ abilities, operations }: Definitions): OutputFile {
	const plan = abilities.find((ability) => ability.name === 'create-plan')?.input.properties?.plan;
	const steps = plan?.properties?.steps;
	if (!plan || !steps) {
		throw new Error('The schema of a plan comes from the "plan" input of create-plan, which has no "steps".');
	}
	const tools = operations.filter((operation) => !operation.internal);
	const byTool = tools.map(({ name }) => ({
		if: { properties: { tool: { const: name } }, required: ['tool'] },
		then: { properties: { arguments: { $ref: `#/$defs/${name}` } } },
	}));
	const argumentsByTool = tools.map(({ name, description, arguments: schema }) => {
		const properties = Object.entries(schema.properties ?? {}).map(([key, part]) => [key, mapSchema(part, orComputed)]);
		return [
			name,
			{
				...schema,
				description,
				properties: { ...Object.fromEntries(properties), if_version: orComputed(IF_VERSION as JsonSchema) },
			},
		];
	});
	const schema = {
		$schema: 'https://json-schema.org/draft/2020-12/schema',
		title: 'A Site Plans plan',
		...plan,
		properties: { $schema: { type: 'string' }, ...plan.properties, steps: { ...steps, items: { ...steps.items, allOf: byTool } } },
		$defs: { reference: REFERENCE, concat: CONCAT, ...Object.fromEntries(argumentsByTool) },
	};
	return { path: 'plan.schema.json', code: `${JSON.stringify(schema, null, '\t')}\n` };
}

/** A reference can stand for any value, and `$concat` for text. */
function orComputed({ description, ...schema }: JsonSchema): JsonSchema {
	if (!schema.type) {
		return { description, ...schema };
	}
	const computed = ['reference', ...(schema.type === 'string' ? ['concat'] : [])];
	return { description, anyOf: [schema, ...computed.map((name) => ({ $ref: `#/$defs/${name}` }) as JsonSchema)] };
}
