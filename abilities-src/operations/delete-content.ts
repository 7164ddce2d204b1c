import { postIntent, postResult } from '../content/post-effects';
import type { PostResult } from '../content/post-effects';
import { lookUpPost } from '../content/post-lookup';
import { addressReads, readAddressesAhead } from '../content/slug-holders';
import { cleanSlug } from '../content/slugs';
import type { Operation } from '../engine/operation';

interface Arguments {
	/**
	 * The item to delete. Without it, `post_type` and `slug` find the item.
	 * @minimum 1
	 */
	readonly id?: int;
	/** `page`, `post` or a custom post type. */
	readonly post_type?: string;
	readonly slug?: string;
	/**
	 * Tells apart items that share a slug: the ID of the item above, or 0 for the top level.
	 * @minimum 0
	 */
	readonly parent?: int;
	/**
	 * Deletes for good, which cannot be undone, in place of moving to the trash.
	 * @default false
	 */
	readonly permanent?: boolean;
}

const deleteContent: Operation<Arguments, PostResult> = {
	name: 'delete_content',
	description: 'Moves a page, post or custom item to the trash, or deletes it permanently.',
	area: 'content',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<PostResult>(),
	example: { post_type: 'post', slug: 'hello-world' },
	readAhead: readAddressesAhead,
	firstReads: addressReads,
	plan(args, site) {
		const { found, slug } = lookUpPost(args, 'any', site);
		if (found === null) {
			return postIntent(args.id ?? 0, null, null, ['There is no such item, so nothing is deleted.'], site);
		}
		const { id, post } = found;
		if (args.id !== undefined && args.slug !== undefined && sanitize_title(args.slug) !== post.slug) {
			fail(
				'invalid_input',
				`Item ${id} has the slug "${post.slug}". Name the item by "id" or by "slug", whichever is right.`,
				'slug',
			);
		}
		const isAlias = args.slug !== undefined && args.id === undefined && cleanSlug(args.slug) !== slug;
		const warnings = isAlias
			? [`WordPress gives no ${post.post_type} this slug, so the step takes the one with "${slug}".`]
			: [];
		return postIntent(id, post, args.permanent === true ? null : { ...post, status: 'trash' }, warnings, site);
	},
	report: postResult,
};
export default deleteContent;
