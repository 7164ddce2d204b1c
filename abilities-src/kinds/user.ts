import { requireArea } from '../access/grants';
import { currentCaller } from '../access/identify';

import type { Change, Kind } from '../engine/operation';
import { asUser, hasOtherAdministrator, readUser, requireRemoval } from '../settings/users';
import { requireSelectors } from '../support/selectors';

/** A member of this site, keyed by ID. The only change is removal, whose payload may hold `reassign`. */
const user: Kind = {
	name: 'user',
	area: 'settings',

	read: (key) => readUser(intval(key)),

	write: (change) => {
		const id = intval(change.key);
		requireCore('wp-admin/includes/user.php');
		requireCore('wp-admin/includes/bookmark.php');
		// Both hand the content over first, so an interrupted removal leaves none without its author.
		const removed =
			deletesContent(change) || heirOf(change) !== null
				? deleteUser(id, heirOf(change))
				: remove_user_from_blog(id, get_current_blog_id());
		if (removed !== true) {
			fail('write_failed', `WordPress did not remove user ${id}. See the PHP error log.`);
		}
		return change.key;
	},

	isMidway: (field) => ['roles', 'items', 'items_version'].includes(field),

	settle: (key, change) => {
		const gone = asUser(change.before);
		wp_cache_delete(intval(key), 'users');
		wp_cache_delete(intval(key), 'user_meta');
		wp_cache_delete(gone?.login ?? '', 'userlogins');
		wp_cache_delete(gone?.email ?? '', 'useremail');
	},

	authorize: (change) => {
		const id = intval(change.key);
		const before = asUser(change.before);
		if (change.after !== null) {
			fail('forbidden', 'Site Plans does not create or edit users. Do that under Users in wp-admin.');
		}
		requireRemoval(id);
		if (before !== null && before.roles.includes('administrator') && !hasOtherAdministrator(id)) {
			fail(
				'forbidden',
				`"${before.login}" is this site's last administrator. Make someone else an administrator first.`,
				'user_id',
			);
		}
		if (before !== null && before.items > 0 && deletesContent(change)) {
			requireArea(currentCaller(), 'content');
			requireArea(currentCaller(), 'media');
		}
	},

	hazards: (change) => {
		const before = asUser(change.before);
		if (before === null || change.after !== null) {
			return [];
		}
		const removal = is_multisite()
			? `Removes the user "${before.login}" from this site.`
			: `Permanently deletes the user "${before.login}".`;
		return [{ risk: 'critical', reason: before.items === 0 ? removal : `${removal} ${fateOf(before.items, change)}` }];
	},

	irreversible: () => 'A removed user cannot be brought back.',

	label: (_key, state) => `user "${asUser(state)?.login ?? ''}"`,

	locate: (selector) => {
		requireListing();
		requireSelectors(selector, 'user', ['id', 'key']);
		const id = selector.id ?? (selector.key === undefined ? null : idOfLogin(selector.key));
		if (id === null) {
			fail('invalid_input', 'A user is chosen by `id`, or by `key`, the login.', 'id');
		}
		if (readUser(id) === null) {
			fail('not_found', 'This site has no such user. List them with find.', 'id');
		}
		return `${id}`;
	},

	find: (search) => {
		requireListing();
		requireSelectors(search, 'user', ['id', 'key']);
		if (search.contains !== undefined) {
			fail('invalid_input', 'A user has no markup to look in. Use "search".', 'contains');
		}

		const words = search.search ?? '';
		return get_users({
			search: words === '' ? '' : `*${words}*`,

			offset: search.offset,
			number: search.limit,
			orderby: 'ID',
			count_total: false,
		}).map((found) => ({
			id: found.ID,
			login: found.user_login,
			name: found.display_name,
			roles: [...found.roles],
		}));
	},

	identify: (key) => ({ id: intval(key) }),
};

export default user;

/** WordPress would delete for good what is in the trash already, such as all that an interrupted attempt put there. */
function deleteUser(id: int, heir: int | null): boolean {
	const keepTrash = (verdict: unknown, post: WP_Post): unknown =>
		post.post_status === 'trash' && ['post', 'page'].includes(post.post_type) ? false : verdict;
	add_filter('pre_delete_post', keepTrash, 10, 2);
	return always(
		() => wp_delete_user(id, heir),
		() => {
			remove_filter('pre_delete_post', keepTrash);
		},
	);
}

function requireListing(): void {
	if (!current_user_can('list_users')) {
		fail('forbidden', 'Reading users needs the list_users capability. Connect as an administrator.');
	}
}

function idOfLogin(login: string): int {
	const found = get_user_by('login', login);
	return found === false ? 0 : found.ID;
}

function heirOf(change: Change): int | null {
	const heir = change.payload?.['reassign'];
	return typeof heir === 'number' ? heir : null;
}

/** On multisite the user lives on in the network, and so does what they wrote. */
function deletesContent(change: Change): boolean {
	return heirOf(change) === null && !is_multisite();
}

function fateOf(items: int, change: Change): string {
	const owned = `Their content (${items} ${items === 1 ? 'item' : 'items'})`;
	const heir = heirOf(change);
	if (heir !== null) {
		const found = get_userdata(heir);
		return `${owned} passes to "${found === false ? `user ${heir}` : found.user_login}".`;
	}
	return deletesContent(change)
		? `${owned} goes too: posts and pages to the trash if the site has one, files and other items for good.`
		: `${owned} stays.`;
}
