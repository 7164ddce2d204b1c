import type { Table } from '../sql';

const definitions: Table = {
	name: 'definitions',
	columns: [
		'id bigint(20) unsigned NOT NULL AUTO_INCREMENT',
		'kind varchar(32) NOT NULL',
		'name varchar(128) NOT NULL',
		'state longtext NOT NULL',
		'user_id bigint(20) unsigned NOT NULL',
		'mark varchar(191) NOT NULL',
		'PRIMARY KEY  (id)',
		'UNIQUE KEY kind_name (kind,name)',
	],
};
export default definitions;
