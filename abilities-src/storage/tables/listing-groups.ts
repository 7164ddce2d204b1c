import type { Table } from '../sql';

/** A cache, which listings/groups.ts fills. A row whose `built` is 0 is a claim that has no items yet. */
const listingGroups: Table = {
	name: 'listing_groups',
	columns: [
		'name varchar(128) NOT NULL',
		'claim varchar(32) NOT NULL',
		'built bigint(20) unsigned NOT NULL',
		'newest bigint(20) unsigned NOT NULL',
		'items longtext NOT NULL',
		'PRIMARY KEY  (name)',
	],
};
export default listingGroups;
