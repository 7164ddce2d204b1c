/** What WordPress stores without complaint, though visitors will not get to see it. */

import type { Site } from '../engine/operation';
import { pathHolder, postsAreBare } from '../model/paths';
import { expectedPostUrl } from './permalink';
import { holdersOf } from './post-lookup';
import { postLabel } from './post-state';
import { storedHolders } from './slug-holders';
import type { Holder } from './slug-holders';
import { idOption, postAt } from './states';
import type { PostState } from './states';

/** `stored` saves a query where the posts with this slug are already known. */
export function unseenWarnings(
	id: int,
	before: PostState | null,
	after: PostState,
	site: Site,
	stored: readonly Holder[] | undefined,
): readonly string[] {
	const keepsAddress =
		before !== null && before.status === after.status && before.slug === after.slug && before.parent === after.parent;
	const isPostsPage =
		before !== null &&
		before.content !== after.content &&
		idOption('page_for_posts') === id &&
		get_option('show_on_front') === 'page';
	return [
		...(keepsAddress || after.status !== 'publish' ? [] : clashes(id, after, site, stored)),
		...(isPostsPage ? ['This is the posts page, where WordPress lists the posts in place of its content.'] : []),
	];
}

/** WordPress keeps a slug unique only within its post type. */
function clashes(id: int, post: PostState, site: Site, stored: readonly Holder[] | undefined): readonly string[] {
	const isPage = post.post_type === 'page';
	if (!$wp_rewrite.using_permalinks() || !(isPage || (post.post_type === 'post' && postsAreBare()))) {
		return [];
	}
	const path =
		post.parent === 0 ? post.slug : trim(substr(expectedPostUrl(id, post, site), strlen(home_url('/'))), '/');
	const holder = pathHolder(path);
	if (holder !== null) {
		return [`The address /${path}/ is taken by ${holder}, so visitors will not see this item. Choose another slug.`];
	}
	if (post.parent !== 0 || !postsAreBare()) {
		return [];
	}
	const type = isPage ? 'post' : 'page';
	const rival = holdersOf(type, post.slug, site, stored ?? storedHolders(post.slug)).find(
		(each) => each.type === type && !each.isTrashed && each.parent === 0,
	);
	const other = rival === undefined ? null : postAt(site, rival.id);
	return rival === undefined || other === null || other.status !== 'publish'
		? []
		: [
				`The ${postLabel(other)} (ID ${rival.id}) has the address /${path}/ too, and visitors will see only the page. Choose another slug.`,
			];
}
