import type { Change, Hazard, Kind, Site } from '../engine/operation';
import { queriesThat } from '../listings/dependents';
import { POST_TYPES, archivePath, type PostType } from '../model/definitions';
import { modelKind } from '../model/kind';
import { archiveUrl } from '../model/paths';
import { usePostType } from '../model/registry';
import { countItems, countPosts, counted } from '../model/usage';
import { typed } from '../storage/definitions';
import { removalHazard, usedBy } from '../support/hazards';

const postType: Kind = {
	...modelKind<PostType>(
		{
			shelf: POST_TYPES,
			noun: 'post type',
			isRegistered: (key) => post_type_exists(key),
			summary: ['label', 'plural', 'archive'],
		},
		usePostType,
	),
	name: 'post_type',
	area: 'model',
	hazards,
	identify: (key, state) => {
		const path = archivePath(key, typed<PostType>(state));
		return path === null ? { key } : { key, url: archiveUrl(key, path) };
	},
	review: (key, state) => {
		const path = archivePath(key, typed<PostType>(state));
		return path === null
			? []
			: [{ url: archiveUrl(key, path), points: ['The archive lists the items, and each links to its own page.'] }];
	},
};
export default postType;

function hazards(change: Change, site: Site): readonly Hazard[] {
	const key = change.key;
	if (change.before === null) {
		return [];
	}
	if (change.after === null) {
		const items = countItems(site, key);
		const users = [...counted(items, 'item', 'items'), ...queriesThat(site, (query) => query.post_type === key)];
		return [
			removalHazard(
				`Removes the post type "${key}"`,
				usedBy(users),
				'Its items are kept, but their addresses stop working.',
			),
		];
	}
	const before = typed<PostType>(change.before);
	const after = typed<PostType>(change.after);
	return [
		...movedArchive(key, before, after),
		...(before.hierarchical === after.hierarchical ? [] : movedChildren(key, site)),
	];
}

function movedArchive(key: string, before: PostType, after: PostType): readonly Hazard[] {
	const from = archivePath(key, before);
	const to = archivePath(key, after);
	if (from === null || from === to) {
		return [];
	}
	const reason = to === null ? `Takes away the archive at /${from}/.` : `Moves the archive from /${from}/ to /${to}/.`;
	return [{ risk: 'destructive', reason }];
}

function movedChildren(key: string, site: Site): readonly Hazard[] {
	const children = countPosts(
		site,
		"p.post_type = %s AND p.post_status = 'publish' AND p.post_parent > 0",
		[key],
		(post) => post.post_type === key && post.status === 'publish' && post.parent > 0,
	);
	return counted(children, 'published item that has a parent', 'published items that have a parent').map(
		(items): Hazard => ({ risk: 'destructive', reason: `Changes the address of ${items}.` }),
	);
}
