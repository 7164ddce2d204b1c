import { findMarkedPost, markOfPost } from '../content/posts';
import type { Change, Hazard, Kind, Site, State } from '../engine/operation';
import { isProvisional } from '../engine/provisional';
import { assetUrl, readAsset, type Asset } from '../media/attachments';
import { addFile, describe, removeAttachment } from '../media/library';
import { findAssets, locateAsset, requireLibrary } from '../media/search';
import type { Origin } from '../media/sources';
import { userOf } from '../media/usage';
import { typed } from '../storage/definitions';
import { removalHazard, unsafeMarkup } from '../support/hazards';

/** Types that a browser runs on the site's own origin. */
const ACTIVE_TYPES = '~(?:[/+]x?html|javascript|[/+]xml|flash)$~';

const asset: Kind = {
	name: 'asset',
	area: 'media',
	read: (key) => readAsset(intval(key)),
	write,
	authorize: ({ key, before, after }) => {
		requireLibrary();
		const capability = after === null ? 'delete_post' : 'edit_post';
		if (before !== null && !isProvisional(key) && !current_user_can(capability, intval(key))) {
			fail('forbidden', `This user may not change asset ${key}. Connect as a user who may.`);
		}
	},
	hazards: (change, site) => [...fileHazards(change, site), ...unsafeMarkup(change.before, change.after)],
	label: (_key, state) => label(state),
	locate: locateAsset,
	find: findAssets,
	identify: (key) => ({ id: intval(key), url: assetUrl(key) }),
	markOf: (key) => markOfPost(intval(key)),
	findMarked: (mark) => {
		const id = findMarkedPost(mark, 'attachment');
		return id === null ? null : `${id}`;
	},
	handle: (state) => typed<Asset>(state).key ?? '',
	// An imported image has the type of its bytes, whatever its name promised.
	isMidway: (field, now) => field === 'mime_type' && now['source'] == null,
	settle: (key) => clean_post_cache(intval(key)),
};
export default asset;

function write(change: Change, mark: string): string {
	if (change.after === null) {
		removeAttachment(intval(change.key));
		return change.key;
	}
	const after = typed<Asset>(change.after);
	const existing = change.before === null ? null : intval(change.key);
	const id =
		existing === null || (after.source !== undefined && change.before?.['source'] == null)
			? addFile(existing, after, typed<Origin>(change.payload ?? {}), mark)
			: existing;
	describe(id, readAsset(id) ?? after, after);
	return `${id}`;
}

function fileHazards({ key, before, after }: Change, site: Site): readonly Hazard[] {
	if (before !== null && after === null) {
		const user = userOf(intval(key), site);
		return [removalHazard(`Deletes the ${label(before)} and its files`, user === null ? [] : [`${user} uses it`])];
	}
	return before === null && after !== null && Regex.test(ACTIVE_TYPES, typed<Asset>(after).mime_type)
		? [{ risk: 'critical', reason: `Adds the ${label(after)}, a type of file that can run scripts on this site.` }]
		: [];
}

function label(state: State): string {
	return `asset "${typed<Asset>(state).title}"`;
}
