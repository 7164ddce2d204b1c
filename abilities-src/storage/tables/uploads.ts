import type { Table } from '../sql';

const uploads: Table = {
	name: 'uploads',
	columns: [
		'id varchar(40) NOT NULL',
		'token_hash char(64) NOT NULL',
		'user_id bigint(20) unsigned NOT NULL',
		'connection varchar(191) NOT NULL',
		'status varchar(20) NOT NULL',
		'filename varchar(255) NOT NULL',
		"mime_type varchar(100) NOT NULL DEFAULT ''",
		"source varchar(80) NOT NULL DEFAULT ''",
		'size bigint(20) unsigned NOT NULL DEFAULT 0',
		'expires bigint(20) unsigned NOT NULL',
		'PRIMARY KEY  (id)',
		'KEY token_hash (token_hash)',
		'KEY status (status,expires)',
	],
};
export default uploads;
