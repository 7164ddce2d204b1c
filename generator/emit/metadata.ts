import type { Definition, Definitions } from '../definitions/discover';
import type { OutputFile } from './php-file';

/** Names, descriptions, schemas and examples, for the tests. */
export function metadataFile({ abilities, adminActions, operations, kinds, tables }: Definitions): OutputFile {
	const data = (group: readonly Definition[]) =>
		group.map((definition) => ({ ...definition, php: undefined, source: undefined }));
	const metadata = {
		abilities: data(abilities),
		adminActions: data(adminActions),
		operations: data(operations),
		kinds: kinds.map((kind) => kind.name),
		tables: tables.map((table) => table.name),
	};
	return { path: 'catalog.json', code: `${JSON.stringify(metadata, null, '\t')}\n` };
}
