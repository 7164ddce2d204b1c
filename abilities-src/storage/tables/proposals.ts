import type { Table } from '../sql';

/** Confirmation tokens, hashed, with what each allows and whether a person agreed. */
const proposals: Table = {
	name: 'proposals',
	columns: [
		'id varchar(32) NOT NULL',
		'token_hash char(64) NOT NULL',
		'user_id bigint(20) unsigned NOT NULL',
		'connection_id varchar(191) NOT NULL',
		'connection_name text NOT NULL',
		'action varchar(64) NOT NULL',
		'plan_id varchar(32) NOT NULL',
		'version char(64) NOT NULL',
		'risk varchar(16) NOT NULL',
		'state varchar(16) NOT NULL',
		'effect text NOT NULL',
		'input longtext NOT NULL',
		'steps longtext NOT NULL',
		'created_at bigint(20) unsigned NOT NULL',
		'expires_at bigint(20) unsigned NOT NULL',
		'PRIMARY KEY  (id)',
		'UNIQUE KEY token_hash (token_hash)',
		'KEY state (state)',
	],
};
export default proposals;
