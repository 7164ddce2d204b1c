import { phpLiteral, phpString } from '../compiler';
import type { Definition, Definitions } from '../definitions/discover';
import { type OutputFile, phpClass } from './php-file';

/** The class that `host/catalog.d.ts` declares. */
export function catalogClass(definitions: Definitions, version: string): OutputFile {
	const { abilities, adminActions, operations, operationNames, kinds, tables, tablesVersion } = definitions;
	const namesOf = (group: readonly Definition[]) => group.map((definition) => definition.name);
	return phpClass('Catalog', 'Every definition by name. Each is loaded only when it is asked for.', [
		textMethod('version', version),
		namesMethod('operationNames', operationNames),
		lookUpMethod('operation', operations),
		namesMethod('kindNames', namesOf(kinds)),
		lookUpMethod('kind', kinds),
		`/** @return list<array<string, mixed>> */
		public static function tables(): array { return [${tables.map((table) => table.php).join(', ')}]; }`,
		textMethod('tablesVersion', tablesVersion),
		namesMethod('abilityNames', namesOf(abilities)),
		lookUpMethod('ability', abilities),
		namesMethod('adminActionNames', namesOf(adminActions)),
		lookUpMethod('adminAction', adminActions),
	]);
}

function textMethod(method: string, text: string): string {
	return `public static function ${method}(): string { return ${phpString(text)}; }`;
}

function namesMethod(method: string, names: readonly string[]): string {
	return `/** @return list<string> */
	public static function ${method}(): array { return ${phpLiteral(names)}; }`;
}

function lookUpMethod(method: string, group: readonly Definition[]): string {
	const arms = group.map((definition) => `${phpString(definition.name)} => ${definition.php},`);
	return `/** @return array<string, mixed>|null */
	public static function ${method}(string $name): ?array { return match ($name) { ${arms.join(' ')} default => null }; }`;
}
