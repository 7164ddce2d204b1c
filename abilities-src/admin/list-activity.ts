import { listActivity } from '../access/activity-list';
import type { ActivityPage, ActivityQuery } from '../access/activity-list';
import type { Ability } from '../engine/ability';

const action: Ability<ActivityQuery, ActivityPage> = {
	name: 'list-activity',
	label: 'List activity',
	description: 'Who did, approved, rejected or was refused what, newest first.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<ActivityQuery>(),
	output: schemaOf<ActivityPage>(),
	example: { outcome: 'refused' },
	handle: (input) => listActivity(input),
};

export default action;
