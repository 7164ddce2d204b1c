import type { Operation } from '../engine/operation';
import { requireRemoval } from '../settings/users';

interface Arguments {
	/**
	 * The user to remove.
	 * @minimum 1
	 */
	readonly user_id: int;
	/**
	 * The user who gets their content. Without one, or with 0, it is deleted with them; on multisite it stays.
	 * @minimum 0
	 */
	readonly reassign?: int;
}

interface Result {
	readonly user_id: int;
	readonly deleted: boolean;
}

const deleteUser: Operation<Arguments, Result> = {
	name: 'delete_user',
	description: 'Deletes a user for good. On multisite, removes them from this site.',
	area: 'settings',
	internal: true,
	arguments: schemaOf<Arguments>(),
	result: schemaOf<Result>(),
	example: { user_id: 2, reassign: 1 },

	plan(args, site) {
		// Before any look-up, so that a refusal tells nobody who exists.
		requireRemoval(args.user_id);
		const before = site.read('user', `${args.user_id}`);
		if (before === null) {
			fail('not_found', `This site has no user ${args.user_id}. List them with find, kind "user".`, 'user_id');
		}
		const heir = args.reassign ?? 0;
		if (heir !== 0 && (heir === args.user_id || site.read('user', `${heir}`) === null)) {
			fail(
				'invalid_input',
				'The content must pass to another user of this site. List them with find, kind "user".',
				'reassign',
			);
		}
		return {
			changes: [
				{ kind: 'user', key: `${args.user_id}`, before, after: null, payload: heir === 0 ? {} : { reassign: heir } },
			],
		};
	},

	report: (changes) => ({
		user_id: intval(changes[0]?.key ?? 0),
		deleted: changes.every((change) => change.after === null),
	}),
};

export default deleteUser;
