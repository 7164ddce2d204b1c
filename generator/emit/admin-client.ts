import type { Definitions } from '../definitions/discover';
import type { JsonSchema } from '../schema/json-schema';
import { NOTICE, type OutputFile } from './php-file';

/** The admin screen's typed way to every ability and admin action. */
export function adminClient({ abilities, adminActions }: Definitions): OutputFile {
	const entries = [...abilities, ...adminActions].map(
		(call) =>
			`${comment(call.description)}'${call.name}': { input: ${typeOf(call.input)}; output: ${typeOf(call.output)} };`,
	);
	const code = `// ${NOTICE}

import apiFetch from '@wordpress/api-fetch';

export interface Calls {
${entries.join('\n')}
}

export type Input<Name extends keyof Calls> = Calls[Name]['input'];
export type Output<Name extends keyof Calls> = Calls[Name]['output'];

/** What a refused call rejects with. */
export interface CallError {
	code: string;
	message: string;
}

export function call<Name extends keyof Calls>(name: Name, input: Input<Name>, signal?: AbortSignal): Promise<Output<Name>> {
	return apiFetch({ path: \`/site-plans/v1/admin/\${name}\`, method: 'POST', data: input, signal });
}
`;
	return { path: 'admin/client.ts', code };
}

function typeOf(schema: JsonSchema): string {
	if (schema.enum || schema.anyOf) {
		return (schema.enum?.map((choice) => JSON.stringify(choice)) ?? schema.anyOf?.map(typeOf) ?? []).join(' | ');
	}
	switch (schema.type) {
		case undefined:
			return 'unknown';
		case 'integer':
			return 'number';
		case 'array':
			return `readonly (${typeOf(schema.items ?? {})})[]`;
		case 'object':
			return objectType(schema);
		default:
			return schema.type;
	}
}

function objectType({ properties, required = [], additionalProperties }: JsonSchema): string {
	if (!properties) {
		return `Record<string, ${typeOf(typeof additionalProperties === 'object' ? additionalProperties : {})}>`;
	}
	const members = Object.entries(properties).map(
		([name, property]) =>
			`${comment(property.description)}${JSON.stringify(name)}${required.includes(name) ? '' : '?'}: ${typeOf(property)};`,
	);
	return `{\n${members.join('\n')}\n}`;
}

function comment(text: string | undefined): string {
	return text ? `/** ${text.replaceAll('*/', '*\\/')} */\n` : '';
}
