import type { Caller } from '../access/caller';
import { requireArea, requireScope } from '../access/grants';
import { AREAS } from '../access/scopes';
import type { Ability } from '../engine/ability';
import type { Operation } from '../engine/operation';
import { refusals, unknownTool } from '../engine/plan/outline';
import { findOperation, operationNames } from '../engine/registry';
import { publishSchema } from '../schema/publish';

interface Input {
	/** @maxItems 50 */
	readonly tools?: readonly string[];
}

interface Described {
	readonly tool: string;
	readonly description: string;
	readonly area: string | null;
	/** Whether this site can do it. */
	readonly available: boolean;
	/** Whether this connection may. */
	readonly granted: boolean;
	readonly reason?: string;
	/** A JSON Schema. Every tool also takes `if_version`. */
	readonly arguments_schema?: unknown;
	/** What later steps can refer to. */
	readonly result_fields?: readonly string[];
	/** Arguments, as JSON text. */
	readonly example?: string;
}

interface Output {
	readonly operations: readonly Described[];
}

const describeOperations: Ability<Input, Output> = {
	name: 'describe-operations',
	label: 'Describe operations',
	description:
		'List the tools that a plan’s steps can use. Name some in tools to get their arguments and examples, before writing a plan.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: { tools: ['save_content'] },
	handle: (input, caller) => {
		const named = input.tools ?? [];
		const operations = (named.length === 0 ? operationNames() : named).map((name) => offered(name));
		return {
			operations: operations.map((operation) =>
				named.length === 0 ? inBrief(operation, caller) : inFull(operation, caller),
			),
		};
	},
};
export default describeOperations;

function offered(name: string): Operation {
	const operation = findOperation(name);
	return operation === null || operation.internal === true
		? fail('invalid_input', unknownTool(name).message)
		: operation;
}

function inBrief(operation: Operation, caller: Caller): Described {
	const refusal = withheld(operation, caller) ?? refusals(operation, caller)[0];
	return {
		tool: operation.name,
		description: operation.description,
		area: operation.area,
		available: (operation.unavailable?.() ?? null) === null,
		granted: refusal?.code !== 'forbidden',
		reason: refusal?.message,
	};
}

/** What a plan's preview would only find at the call, or once the arguments name an area. */
function withheld(operation: Operation, caller: Caller): Failed | undefined {
	const mayPlan = attempt(() => requireScope(caller, 'plans'));
	if (!mayPlan.ok) {
		return mayPlan;
	}
	const areas = operation.area === null ? (operation.areas?.() ?? AREAS) : [];
	const tried = areas.map((area) => attempt(() => requireArea(caller, area)));
	const first = tried[0];
	return first === undefined || first.ok || tried.some((each) => each.ok) ? undefined : first;
}

function inFull(operation: Operation, caller: Caller): Described {
	const example = JsonText.encode(operation.example);
	return {
		...inBrief(operation, caller),
		arguments_schema: publishSchema(operation.arguments),
		result_fields: Object.keys(operation.result.properties ?? {}),
		example: example === '[]' ? '{}' : example,
	};
}
