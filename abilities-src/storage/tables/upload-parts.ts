import type { Table } from '../sql';

const uploadParts: Table = {
	name: 'upload_parts',
	columns: [
		'upload_id varchar(40) NOT NULL',
		'part int(10) unsigned NOT NULL',
		'base64 mediumtext NOT NULL',
		'PRIMARY KEY  (upload_id,part)',
	],
};
export default uploadParts;
