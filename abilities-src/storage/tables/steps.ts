import type { Table } from '../sql';

/** One row a step, so that a step costs the same in any size of journal. */
const steps: Table = {
	name: 'steps',
	columns: [
		'plan_id varchar(32) NOT NULL',
		'ordinal int(10) unsigned NOT NULL',
		'step_id varchar(191) NOT NULL',
		'tool varchar(191) NOT NULL',
		'status varchar(16) NOT NULL',
		'undoing tinyint(1) NOT NULL',
		'revision int(10) unsigned NOT NULL',
		'changed_at bigint(20) unsigned NOT NULL',
		'bytes int(10) unsigned NOT NULL',
		'result longtext NOT NULL',
		'written longtext NOT NULL',
		'note longtext NOT NULL',
		'arguments longtext NOT NULL',
		'forecast longtext NOT NULL',
		'checkpoint longtext NOT NULL',
		'readback longtext NOT NULL',
		'PRIMARY KEY  (plan_id,ordinal)',
	],
};
export default steps;
