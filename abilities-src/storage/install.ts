/** Makes this site's tables, and brings them up to date when their definitions change. */

import { withLock } from './lock';
import { execute, selectRow, selectRows, table, textOf } from './sql';
import type { Table } from './sql';

/** Raised only by a release that stores what earlier ones would misread. */
const STORAGE_FORMAT = 1;
/** Autoloaded. Holds the format and the version of the tables, as `1:3fa9…`. */
const OPTION = 'site_plans_storage';
const WAIT_SECONDS = 20;

/** For each of our entry points. Costs no query once the site is up to date. */
export function ensureInstalled(): void {
	if (get_option(OPTION) !== currentVersion()) {
		locked(() => {
			// A request beside this one may have done it meanwhile.
			if (storedVersion() === currentVersion()) {
				wp_cache_delete('alloptions', 'options');
				wp_cache_delete('notoptions', 'options');
			} else {
				createTables();
			}
		});
	}
}

/** For activation, which also brings back a table that was dropped. */
export function install(): void {
	locked(() => createTables());
}

/** The option goes first: without it, the next call makes whatever tables are missing. */
export function dropTables(): void {
	delete_option(OPTION);
	for (const name of tablesOfSite(get_current_blog_id())) {
		execute(`DROP TABLE IF EXISTS ${name}`, []);
	}
}

/** The full names of our tables on one site of a network. */
export function tablesOfSite(siteId: int): readonly string[] {
	return Catalog.tables().map((definition) => table(definition.name, $wpdb.get_blog_prefix(siteId)));
}

function currentVersion(): string {
	return `${STORAGE_FORMAT}:${Catalog.tablesVersion()}`;
}

function storedVersion(): string {
	const row = selectRow(`SELECT option_value FROM ${$wpdb.options} WHERE option_name = %s`, [OPTION]);
	return row === null ? '' : textOf(row, 'option_value');
}

function locked(work: () => void): void {
	const ran = withLock(
		'install',
		WAIT_SECONDS,
		() => {
			work();
			return true;
		},
		() => false,
	);
	if (!ran) {
		fail('busy', 'Another request is setting up the tables of Site Plans. Try again in a few seconds.');
	}
}

function createTables(): void {
	if (intval(storedVersion()) > STORAGE_FORMAT) {
		fail('unavailable', 'A newer version of Site Plans has stored data on this site. Update the plugin.');
	}
	requireCore('wp-admin/includes/upgrade.php');
	const tables = Catalog.tables();
	dbDelta(tables.map((definition) => statement(definition)));
	// dbDelta reports what it tried, not what happened. This fails if the database refused a table.
	for (const definition of tables) {
		selectRows(`SELECT 1 FROM ${table(definition.name)} LIMIT 1`, []);
	}
	do_action('site_plans_installed');
	update_option(OPTION, currentVersion(), true);
}

function statement(definition: Table): string {
	return `CREATE TABLE ${table(definition.name)} (\n${definition.columns.join(',\n')}\n) ${$wpdb.get_charset_collate()};`;
}
