import AdmZip from 'adm-zip';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/lib/paths';
import type { Database } from './database';

/** WordPress's own SQLite driver, as wp-env's runtime ships it. Queries go through `$wpdb`, which translates them. */
export function setUpSqlite(folder: string, contentDir: string, query: Database['query']): Database {
	new AdmZip(join(root, 'node_modules/@wp-playground/cli/sqlite-database-integration.zip')).extractAllTo(folder);
	const driver = join(folder, 'plugin-sqlite-database-integration');
	const dropIn = readFileSync(join(driver, 'db.copy'), 'utf8');
	writeFileSync(join(contentDir, 'db.php'), dropIn.replace('{SQLITE_IMPLEMENTATION_FOLDER_PATH}', driver));
	const data = join(folder, 'sqlite');
	mkdirSync(data);
	return {
		constants: { DB_HOST: '', DB_DIR: data },
		query,
		async snapshot() {
			const copy = mkdtempSync(join(folder, 'snapshot-'));
			cpSync(data, copy, { recursive: true });
			return async () => {
				rmSync(data, { recursive: true });
				cpSync(copy, data, { recursive: true });
			};
		},
		stop: async () => {},
	};
}
