import type { Table } from '../sql';

/** How many write slots each connection has used in its current minute. */
const slots: Table = {
	name: 'slots',
	columns: [
		'holder varchar(150) NOT NULL',
		'started_at bigint(20) unsigned NOT NULL',
		'used int(11) NOT NULL',
		'PRIMARY KEY  (holder)',
	],
};

export default slots;
