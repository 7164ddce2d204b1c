import type { Table } from '../sql';

const activity: Table = {
	name: 'activity',
	columns: [
		'id bigint(20) unsigned NOT NULL AUTO_INCREMENT',
		'created_at bigint(20) unsigned NOT NULL',
		'user_id bigint(20) unsigned NOT NULL',
		'connection_id varchar(100) NOT NULL',
		'connection_name varchar(100) NOT NULL',
		'action_name varchar(100) NOT NULL',
		'outcome varchar(10) NOT NULL',
		"plan_id varchar(64) NOT NULL DEFAULT ''",
		'detail text NOT NULL',
		'PRIMARY KEY  (id)',
		'KEY created_at (created_at)',
		'KEY by_connection (connection_id,outcome,created_at)',
		'KEY plan_id (plan_id)',
	],
};

export default activity;
