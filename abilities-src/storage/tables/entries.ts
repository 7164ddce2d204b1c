import type { Table } from '../sql';

const entries: Table = {
	name: 'entries',
	columns: [
		'id bigint(20) unsigned NOT NULL AUTO_INCREMENT',
		'form_key varchar(64) NOT NULL',
		'form_title text NOT NULL',
		'created bigint(20) unsigned NOT NULL',
		'answers mediumtext NOT NULL',
		'layout char(32) NOT NULL',
		'addresses text NOT NULL',
		"mail varchar(10) NOT NULL DEFAULT 'pending'",
		'submission char(32) NOT NULL',
		'visitor char(32) NOT NULL',
		'slot int(10) unsigned NOT NULL',
		'PRIMARY KEY  (id)',
		'KEY form_key (form_key,id)',
		'UNIQUE KEY submission (submission)',
		'UNIQUE KEY visitor (visitor,slot)',
	],
};
export default entries;
