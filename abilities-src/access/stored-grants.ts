/** All that a caller's rights rest on, read past every cache. */
import type { Row } from '../storage/sql';
import { table, textOf } from '../storage/sql';
import type { Reading, Select } from '../storage/reading';
import { selectTogether } from '../storage/together';
import type { Caller } from './caller';
import { narrowingKey, uuidOf } from './passwords';
import { SETTINGS_OPTION } from './settings';
import { tokenIdOf } from './tokens';

const PASSWORDS = '_application_passwords';

/** Each as it is stored, or empty. */
export interface StoredGrants {
	readonly settings: string;
	readonly roles: string;
	readonly capabilities: string;
	readonly superAdmins: string;
	readonly passwords: string;
	readonly narrowing: string;
	/** Null unless the caller's token is still valid. */
	readonly scopes: string | null;
}

export function storedGrants(caller: Caller): StoredGrants {
	const rows = selectTogether(grantsReading(caller));
	return {
		settings: valueIn(rows, 'option', SETTINGS_OPTION),
		roles: valueIn(rows, 'option', `${$wpdb.prefix}user_roles`),
		capabilities: valueIn(rows, 'user', `${$wpdb.prefix}capabilities`),
		superAdmins: valueIn(rows, 'network', 'site_admins'),
		passwords: valueIn(rows, 'user', PASSWORDS),
		narrowing: valueIn(rows, 'user', narrowingKey(uuidOf(caller.connection) ?? '')),
		scopes: rows.find((row) => row['scopes'] != null)?.['scopes'] ?? null,
	};
}

/** One pass over each table. */
export function grantsReading(caller: Caller): Reading {
	const tokenId = tokenIdOf(caller.connection);
	const uuid = uuidOf(caller.connection);
	const ofPassword = uuid === null ? '' : `, '${PASSWORDS}', '${esc_sql(narrowingKey(uuid))}'`;
	let reading: readonly Select[] = [
		{
			columns: { option_key: 'option_name', option_value: 'option_value' },
			from: `${$wpdb.options} WHERE option_name IN ('${SETTINGS_OPTION}', '${$wpdb.prefix}user_roles')`,
		},
		{
			columns: { user_key: 'meta_key', user_value: 'meta_value' },
			from: `${$wpdb.usermeta} WHERE user_id = ${caller.userId} AND meta_key IN ('${$wpdb.prefix}capabilities'${ofPassword})`,
		},
	];
	if (is_multisite()) {
		const from = `${$wpdb.base_prefix}sitemeta WHERE site_id = ${get_current_network_id()} AND meta_key = 'site_admins'`;
		reading = [...reading, { columns: { network_key: 'meta_key', network_value: 'meta_value' }, from }];
	}
	if (tokenId !== null) {
		const from = `${table('connections')} WHERE id = ${tokenId} AND revoked_at = 0 AND (expires_at = 0 OR expires_at > ${time()})`;
		reading = [...reading, { columns: { scopes: 'scopes' }, from }];
	}
	return reading;
}

/** Of a key that is stored twice, WordPress too takes the first. */
function valueIn(rows: readonly Row[], source: string, key: string): string {
	const column = `${source}_key`;
	for (const row of rows) {
		if (row[column] === key) {
			return textOf(row, `${source}_value`);
		}
	}
	return '';
}
