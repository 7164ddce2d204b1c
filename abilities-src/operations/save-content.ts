import { postUrl } from '../content/permalink';
import { desirePost, newPost } from '../content/post-desire';
import type { PostArguments } from '../content/post-desire';
import { postIntent, postResult } from '../content/post-effects';
import type { PostResult } from '../content/post-effects';
import { lookUpPost, requirePost } from '../content/post-lookup';
import type { FoundPost, Lookup } from '../content/post-lookup';
import { settledSlug, takenWarning } from '../content/post-slug';
import { postLabel } from '../content/post-state';
import { addressReads, readAddressesAhead } from '../content/slug-holders';
import { cleanSlug, slugWarnings } from '../content/slugs';
import { idOption } from '../content/states';
import type { PostState } from '../content/states';
import { unseenWarnings } from '../content/unseen';
import { same } from '../engine/fields';
import type { Intent, Operation, Site } from '../engine/operation';

interface Arguments extends PostArguments {
	/**
	 * The item to change. Without it, `post_type` and `slug` find the item or create it.
	 * @minimum 1
	 */
	readonly id?: int;
	/** `page`, `post` or a custom post type. */
	readonly post_type?: string;
	/** The last part of the item's address. With `id`, it renames the item. */
	readonly slug?: string;
}

function create(args: Arguments, { slug, isVacant, stored }: Lookup, site: Site): Intent {
	if (args.edits !== undefined && args.edits.length > 0) {
		fail(
			'not_found',
			'No item has this slug, so there is nothing to edit. Check the slug, or give "content" to create it.',
			'slug',
		);
	}
	if (args.status === 'trash') {
		fail('not_found', 'No item has this slug, so there is nothing to move to the trash. Check the slug.', 'slug');
	}
	const id = site.newId();
	const { post, warnings } = desirePost(id, newPost(args.post_type ?? '', slug), args, site);
	return {
		changes: [{ kind: 'post', key: `${id}`, before: null, after: post, payload: { vacant_slug: isVacant } }],
		warnings: [
			...aboutSlug(id, args.slug, undefined, post, site),
			...unseenWarnings(id, null, post, site, stored),
			...warnings,
		],
	};
}

function update(args: Arguments, { id, post: before }: FoundPost, site: Site): Intent {
	const { post, warnings } = desirePost(id, before, args, site);
	const isRenamed = args.id !== undefined && args.slug !== undefined && args.slug !== before.slug;
	const wanted = isRenamed ? { ...post, slug: cleanSlug(args.slug ?? '') } : post;
	const after = { ...wanted, slug: settledSlug(id, before, wanted, site) };
	if (same(before, after)) {
		return postIntent(id, before, before, warnings, site);
	}
	if (before.status === 'trash' && after.status === 'trash') {
		fail(
			'invalid_input',
			`The ${postLabel(before)} is in the trash. Add a "status", such as draft, to restore it.`,
			'status',
		);
	}
	const given = args.slug ?? (after.slug === wanted.slug || wanted.slug === '' ? undefined : wanted.slug);
	return postIntent(
		id,
		before,
		after,
		[
			...aboutTarget(args, id, before, site),
			...aboutSlug(id, given, before.slug, after, site),
			...unseenWarnings(id, before, after, site, undefined),
			...warnings,
		],
		site,
	);
}

function aboutSlug(
	id: int,
	given: string | undefined,
	before: string | undefined,
	post: PostState,
	site: Site,
): readonly string[] {
	if (given === undefined || given === post.slug) {
		return [];
	}
	const wanted = cleanSlug(given);
	return wanted === post.slug
		? slugWarnings(given, before, post.slug)
		: [takenWarning(id, post, wanted, postUrl(id, post, site), site)];
}

/** Says so when a slug finds an item that the step may not have meant. */
function aboutTarget(args: Arguments, id: int, post: PostState, site: Site): readonly string[] {
	if (args.id !== undefined) {
		return [];
	}
	if (post.status === 'draft' && idOption('wp_page_for_privacy_policy') === id) {
		return [`This slug belongs to WordPress's own draft ${postLabel(post)} (ID ${id}), so the step updates that page.`];
	}
	return args.parent === undefined && post.parent !== 0
		? [
				`This slug finds the ${postLabel(post)} (ID ${id}) at ${postUrl(id, post, site)}. For a top-level item, add "parent": 0.`,
			]
		: [];
}

const saveContent: Operation<Arguments, PostResult> = {
	name: 'save_content',
	description:
		'Creates or updates a page, post or custom item, found by id or by post_type and slug. Fields that are not named stay as they are.',
	area: 'content',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<PostResult>(),
	example: {
		post_type: 'post',
		slug: 'opening-hours',
		title: 'Opening hours',
		content: '<!-- wp:paragraph --><p>We now open at eight.</p><!-- /wp:paragraph -->',
		status: 'publish',
		terms: { category: ['news'] },
		meta: { season: 'summer' },
	},
	exampleSetup: [{ tool: 'save_term', arguments: { taxonomy: 'category', slug: 'news', name: 'News' } }],
	readAhead: readAddressesAhead,
	firstReads: addressReads,
	plan(args, site) {
		const lookup = lookUpPost(args, args.status === 'trash' ? 'any' : 'save', site);
		if (lookup.found !== null) {
			return update(args, lookup.found, site);
		}
		if (args.id !== undefined) {
			requirePost(args.id, 'id', site);
		}
		return create(args, lookup, site);
	},
	report: postResult,
};
export default saveContent;
