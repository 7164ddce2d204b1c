/** All that a caller's rights rest on, read past every cache. */
import type { Row } from '../storage/sql';
import { table } from '../storage/sql';
import type { Reading, Select } from '../storage/together';
import { selectTogether } from '../storage/together';
import type { Caller } from './caller';
import { narrowingKey, uuidOf } from './passwords';
import { SETTINGS_OPTION } from './settings';
import { tokenIdOf } from './tokens';

/** The columns of `grantsReading` in one row. Of a key that is stored twice, WordPress too takes the first. */
export function storedGrants(caller: Caller): Row {
	let grants: Row = {};
	for (const row of selectTogether(grantsReading(caller))) {
		for (const [name, value] of Object.entries(row)) {
			if (value !== null && !has(grants, name)) {
				grants = { ...grants, [name]: value };
			}
		}
	}
	return grants;
}

export function grantsReading(caller: Caller): Reading {
	const tokenId = tokenIdOf(caller.connection);
	const uuid = uuidOf(caller.connection);
	const options = { settings: SETTINGS_OPTION, roles: `${$wpdb.prefix}user_roles` };
	const meta: Record<string, string> = {
		capabilities: `${$wpdb.prefix}capabilities`,
		...(uuid === null ? {} : { passwords: '_application_passwords', narrowing: esc_sql(narrowingKey(uuid)) }),
	};
	let reading = [
		byKey(options, 'option_name', 'option_value', `${$wpdb.options} WHERE`),
		byKey(meta, 'meta_key', 'meta_value', `${$wpdb.usermeta} WHERE user_id = ${caller.userId} AND`),
	];
	if (is_multisite()) {
		const network = `${$wpdb.base_prefix}sitemeta WHERE site_id = ${get_current_network_id()} AND`;
		reading = [...reading, byKey({ super_admins: 'site_admins' }, 'meta_key', 'meta_value', network)];
	}
	if (tokenId !== null) {
		const from = `${table('connections')} WHERE id = ${tokenId} AND revoked_at = 0 AND (expires_at = 0 OR expires_at > ${time()})`;
		reading = [...reading, { columns: { scopes: 'scopes' }, from }];
	}
	return reading;
}

/** One pass over a table of keys and values, with a column for each key. */
function byKey(keys: Record<string, string>, keyColumn: string, valueColumn: string, where: string): Select {
	let columns: Select['columns'] = {};
	for (const [name, key] of Object.entries(keys)) {
		columns = { ...columns, [name]: `CASE ${keyColumn} WHEN '${key}' THEN ${valueColumn} END` };
	}
	return { columns, from: `${where} ${keyColumn} IN ('${Object.values(keys).join("', '")}')` };
}
