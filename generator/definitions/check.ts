/** What the type checker cannot see: names, schemas that a client would refuse, and examples that break their limits. */

import Ajv from 'ajv/dist/2020';
import { BuildError, collect } from '../build-error';
import type { Diagnostic } from '../compiler';
import { type JsonSchema, mapSchema } from '../schema/json-schema';
import type { AbilityDefinition, Definition, Definitions, OperationDefinition } from './discover';

const TOOL_PREFIX = 'site-plans-';
const LONGEST_TOOL_NAME = 40;
const JOURNAL_ARGUMENTS = ['dry_run', 'expected_revision', 'site_id', 'if_version'];

const ajv = new Ajv({ strict: true, allErrors: true, code: { optimize: false } });

export function checkDefinitions(definitions: Definitions, errors: Diagnostic[]): void {
	const { abilities, adminActions, operations, kinds, tables } = definitions;
	const check = <T>(items: readonly T[], rule: (item: T) => void) => collect(items, errors, (item) => [rule(item)]);
	const calls = [...abilities, ...adminActions];
	for (const group of [calls, operations, kinds, tables]) {
		check<Definition>(group, (definition) => checkUnique(definition, group));
	}
	check(calls, checkCall);
	check(abilities, checkTool);
	check(operations, (operation) => checkOperation(operation, definitions));
}

function checkUnique(definition: Definition, group: readonly Definition[]): void {
	if (group.find((other) => other.name === definition.name) !== definition) {
		refuse(definition, 'name', `The name "${definition.name}" is taken by another definition. Rename one of them.`);
	}
}

function checkCall(call: AbilityDefinition): void {
	if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(call.name)) {
		refuse(call, 'name', `"${call.name}" is no name for an ability. Use lowercase letters, digits and dashes.`);
	}
	checkObject(call, 'input', call.input);
	checkObject(call, 'output', call.output);
	checkExample(call, call.input, call.example);
}

/** Schemas from types never have a type list, a list without `items` or empty `properties`, so those need no check. */
function checkTool(ability: AbilityDefinition): void {
	if (TOOL_PREFIX.length + ability.name.length > LONGEST_TOOL_NAME) {
		refuse(
			ability,
			'name',
			`Some clients refuse a tool name over ${LONGEST_TOOL_NAME} characters, as ${TOOL_PREFIX}${ability.name} is. Shorten it.`,
		);
	}
	mapSchema(ability.input, (part) => {
		if (part.enum?.includes('')) {
			refuse(
				ability,
				'input',
				'Some clients refuse a schema with an empty choice. Make the property optional instead.',
			);
		}
		return part;
	});
	if (JSON.stringify([ability.input, ability.output]).includes('"$ref":')) {
		refuse(ability, 'input', 'Some clients refuse a schema with a "$ref" key. Use Json for that value.');
	}
}

function checkOperation(operation: OperationDefinition, { operationNames }: Definitions): void {
	if (!/^[a-z][a-z0-9_]*$/.test(operation.name)) {
		refuse(
			operation,
			'name',
			`"${operation.name}" is no name for an operation. Use lowercase letters, digits and underscores.`,
		);
	}
	checkObject(operation, 'arguments', operation.arguments);
	checkObject(operation, 'result', operation.result);
	const reserved = JOURNAL_ARGUMENTS.find((name) => operation.arguments.properties?.[name]);
	if (reserved) {
		refuse(operation, 'arguments', `"${reserved}" belongs to the journal. Give the argument another name.`);
	}
	checkExample(operation, operation.arguments, operation.example);
	const unknown = operation.exampleSetup.find((step) => !operationNames.includes(step.tool));
	if (unknown) {
		refuse(
			operation,
			'exampleSetup',
			`"${unknown.tool}" is not an operation. Use one of ${operationNames.join(', ')}.`,
		);
	}
}

function checkObject(definition: Definition, field: string, schema: JsonSchema): void {
	if (schema.type !== 'object' || schema.anyOf) {
		refuse(
			definition,
			field,
			`"${field}" must be one object type, not a union or a list. Use one interface with optional properties.`,
		);
	}
	if (!ajv.validateSchema(schema)) {
		refuse(definition, field, `The schema is not valid (${ajv.errorsText()}). Mend its JSDoc tags.`);
	}
	mapSchema(schema, (part) => {
		const fault = part.default === undefined && part.pattern === undefined ? undefined : faultIn(part, part.default);
		if (fault) {
			refuse(definition, field, `A @default or @pattern is wrong: ${fault}. Mend the tag.`);
		}
		return part;
	});
}

function checkExample(definition: Definition, schema: JsonSchema, example: unknown): void {
	const fault = faultIn(schema, example);
	if (fault) {
		refuse(definition, 'example', `The example does not match its schema: ${fault}. Mend one of them.`);
	}
}

/** Without a value, only the schema is tried. */
function faultIn(schema: JsonSchema, value: unknown): string | undefined {
	try {
		const validate = ajv.compile(schema);
		return value === undefined || validate(value) ? undefined : ajv.errorsText(validate.errors, { dataVar: 'value' });
	} catch (error) {
		return (error as Error).message;
	}
}

function refuse(definition: Definition, field: string, message: string): never {
	throw new BuildError(definition.source.get(field).node, message);
}
