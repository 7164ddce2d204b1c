/** Deleting the plugin keeps a site's data, unless that site's settings say otherwise. Its content always stays. */
import { deleteNarrowedPasswords } from '../access/passwords';
import { settings, SETTINGS_OPTION } from '../access/settings';
import { KEY_META, SOURCE_META } from '../media/attachments';
import { dropTables } from '../storage/install';
import { deleteLockFiles } from '../storage/lock';
import { selectRows, textOf } from '../storage/sql';
import { onEverySite } from './network';

export function uninstall(): void {
	onEverySite(() => {
		if (settings().delete_data_on_uninstall) {
			deleteData();
		}
	});
}

/** The settings go last, so that an uninstall which is cut short can be repeated. */
function deleteData(): void {
	deleteNarrowedPasswords();
	dropTables();
	deleteLockFiles();
	delete_post_meta_by_key(KEY_META);
	delete_post_meta_by_key(SOURCE_META);
	const options = selectRows(`SELECT option_name FROM ${$wpdb.options} WHERE option_name LIKE %s`, [
		`${$wpdb.esc_like('site_plans_')}%`,
	]).map((row) => textOf(row, 'option_name'));
	for (const name of [...options.filter((other) => other !== SETTINGS_OPTION), SETTINGS_OPTION]) {
		delete_option(name);
	}
}
