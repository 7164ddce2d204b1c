import type { Table } from '../sql';

/** One row a token. A revoked one stays, so that its ID never passes to another. Times of 0 mean never. */
const connections: Table = {
	name: 'connections',
	columns: [
		'id bigint(20) unsigned NOT NULL AUTO_INCREMENT',
		'token_hash char(64) NOT NULL',
		'user_id bigint(20) unsigned NOT NULL',
		'name varchar(100) NOT NULL',
		'scopes varchar(255) NOT NULL',
		'abilities text NOT NULL',
		'created_at bigint(20) unsigned NOT NULL',
		'expires_at bigint(20) unsigned NOT NULL DEFAULT 0',
		'revoked_at bigint(20) unsigned NOT NULL DEFAULT 0',
		'last_used_at bigint(20) unsigned NOT NULL DEFAULT 0',
		'PRIMARY KEY  (id)',
		'UNIQUE KEY token_hash (token_hash)',
	],
};

export default connections;
