import type { JsonSchemaType, JsonSchemaValidator, jsonSchemaValidator } from '@modelcontextprotocol/client';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/client/validators/ajv';

const ajv = new AjvJsonSchemaValidator();
const compiled = new Map<string, JsonSchemaValidator<unknown>>();

/** The client's own validator, compiling each schema once. Left alone, every new client compiles them all again. */
export const sharedValidator: jsonSchemaValidator = {
	getValidator<T>(schema: JsonSchemaType) {
		const key = JSON.stringify(schema);
		const validate = compiled.get(key) ?? ajv.getValidator(schema);
		compiled.set(key, validate);
		return validate as JsonSchemaValidator<T>;
	},
};
