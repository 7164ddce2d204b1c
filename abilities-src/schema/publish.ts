/** A schema ready for `json_encode`, which would write its empty objects as `[]`. */
export function publishSchema(schema: JsonSchema): unknown {
	let published: Record<string, unknown> = { ...schema };
	if (schema.properties !== undefined) {
		const properties = Object.entries(schema.properties).map(([name, property]): readonly [string, unknown] => [
			name,
			publishSchema(property),
		]);
		published = { ...published, properties: new ArrayObject(Object.fromEntries(properties)) };
	}
	if (schema.items !== undefined) {
		published = { ...published, items: publishSchema(schema.items) };
	}
	if (schema.anyOf !== undefined) {
		published = { ...published, anyOf: schema.anyOf.map((branch) => publishSchema(branch)) };
	}
	const others = schema.additionalProperties ?? true;
	if (typeof others !== 'boolean') {
		published = { ...published, additionalProperties: publishSchema(others) };
	}
	return new ArrayObject(published);
}
