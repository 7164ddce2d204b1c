import type { Table } from '../sql';

/** One row a journal. Its revision is the highest of this row's and its steps'. */
const plans: Table = {
	name: 'plans',
	columns: [
		'id varchar(32) NOT NULL',
		'user_id bigint(20) unsigned NOT NULL',
		'connection_id varchar(191) NOT NULL',
		'connection_name text NOT NULL',
		'title text NOT NULL',
		'digest char(32) NOT NULL',
		'phase varchar(16) NOT NULL',
		'discarded tinyint(1) NOT NULL',
		'revision int(10) unsigned NOT NULL',
		'risk varchar(16) NOT NULL',
		'cover longtext NOT NULL',
		'undo_cover longtext NOT NULL',
		'created_at double NOT NULL',
		'changed_at bigint(20) unsigned NOT NULL',
		'PRIMARY KEY  (id)',
		'KEY digest (digest)',
		'KEY created_at (created_at)',
	],
};
export default plans;
