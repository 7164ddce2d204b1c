/** The state that a post will have once WordPress has saved these fields. */
import type { Site } from '../engine/operation';
import { LATER } from '../engine/provisional';
import type { Edit } from '../support/edits';
import { readDate, timestampOf } from './dates';
import { planMeta } from './meta-plan';
import { checkedAuthor, checkedImage, checkedParent, checkedTemplate, defaultTerms, planTerms } from './post-fields';
import { isDraft } from './post-state';
import { planContent, planText } from './post-text';
import type { PostState } from './states';
import { suggest } from './types';

export interface PostArguments {
	readonly title?: string;
	/** The whole content, as block markup. */
	readonly content?: string;
	/**
	 * Changes to parts of the content, made in order. Use in place of `content`.
	 * @maxItems 200
	 */
	readonly edits?: readonly Edit[];
	readonly excerpt?: string;
	/** `draft` (the default for a new item), `pending`, `publish`, `future`, `private` or `trash`. */
	readonly status?: string;
	/** Site time such as `2031-03-01 09:00`, unless it has an offset. A future date schedules a published item. */
	readonly date?: string;
	/**
	 * A user's ID.
	 * @minimum 0
	 */
	readonly author?: int;
	/**
	 * The ID of the item above, or 0 for the top level. Without `id`, it also tells apart items that share a slug.
	 * @minimum 0
	 */
	readonly parent?: int;
	/** A template's slug, or its file name on a classic theme. Empty or `default` for the usual one. */
	readonly template?: string;
	/**
	 * @minimum -2147483648
	 * @maximum 2147483647
	 */
	readonly menu_order?: int;
	/**
	 * An image's ID in the media library, or 0 for none.
	 * @minimum 0
	 */
	readonly featured_image?: int;
	/** `open` or `closed`. */
	readonly comment_status?: string;
	/**
	 * What visitors must enter to see the content. Empty for none.
	 * @maxLength 255
	 */
	readonly password?: string;
	/** Keeps a post at the top of the blog. */
	readonly sticky?: boolean;
	/** Term IDs or slugs by taxonomy. Each list replaces that taxonomy's terms. */
	readonly terms?: Record<string, readonly (int | string)[]>;
	/** Values by meta key. Null removes a key, and keys that are not named stay. */
	readonly meta?: JsonRecord;
}

export interface DesiredPost {
	readonly post: PostState;
	readonly warnings: readonly string[];
}

export function newPost(type: string, slug: string): PostState {
	return {
		post_type: type,
		slug,
		title: '',
		content: '',
		excerpt: '',
		status: 'draft',
		date: null,
		author: get_current_user_id(),
		parent: 0,
		template: '',
		menu_order: 0,
		featured_image: 0,
		comment_status: get_default_comment_status(type),
		password: '',
		sticky: null,
		terms: defaultTerms(type),
		meta: {},
	};
}

/** All but the slug. A value that the post already has is taken as it is, unchecked and unfiltered. */
export function desirePost(id: int, current: PostState, args: PostArguments, site: Site): DesiredPost {
	const type = current.post_type;
	const title = planText('title', args.title, current.title);
	const content = planContent(id, current, args.content, args.edits);
	const excerpt = planText('excerpt', args.excerpt, current.excerpt);
	const terms = planTerms(current, args.terms ?? {}, site);
	const meta = planMeta({ object: 'post', subtype: type }, current.meta, args.meta ?? {}, 'meta');
	const { parent = current.parent, author = current.author, template = current.template } = args;
	const image = args.featured_image ?? current.featured_image;
	const post: PostState = {
		...current,
		title: title.text,
		content: content.text,
		excerpt: excerpt.text,
		author: author === current.author ? author : checkedAuthor(author),
		parent: parent === current.parent ? parent : checkedParent(parent, id, type, site),
		template: template === current.template ? template : checkedTemplate(template, type, site),
		menu_order: args.menu_order ?? current.menu_order,
		featured_image: image === current.featured_image ? image : checkedImage(image, site),
		comment_status: oneOf('comment_status', args.comment_status, current.comment_status, () => ['open', 'closed']),
		password: args.password ?? current.password,
		sticky: (args.sticky ?? current.sticky) === true ? true : null,
		terms: terms.terms,
		meta: meta.meta,
	};
	if (post.sticky === true && type !== 'post') {
		fail('invalid_input', `Only posts can be sticky, not a ${type}. Leave it out.`, 'sticky');
	}
	const published = publication(post, args, current.password);
	const isImageHidden = image !== current.featured_image && image !== 0 && !post_type_supports(type, 'thumbnail');
	return {
		post: published.post,
		warnings: [
			...title.warnings,
			...content.warnings,
			...excerpt.warnings,
			...terms.warnings,
			...meta.warnings,
			...published.warnings,
			...(isImageHidden
				? [`The type "${type}" does not support featured images, so the editor will not show this one.`]
				: []),
		],
	};
}

/** Status and date decide each other, and a private item has no password. */
function publication(post: PostState, args: PostArguments, formerPassword: string): DesiredPost {
	const asked = oneOf('status', args.status, post.status, () => [
		...Object.keys(get_post_stati({ internal: false })),
		'trash',
	]);
	const given = args.date === undefined || trim(args.date) === '' ? post.date : readDate(args.date, post.date);
	const isAsBefore = asked === post.status && given === post.date;
	const date = given ?? (isAsBefore || isDraft(asked) || asked === 'trash' ? null : LATER);
	if (asked === 'future' && date === LATER) {
		fail('invalid_input', 'A scheduled item needs the time to publish it. Add "date".', 'date');
	}
	const status = isAsBefore ? asked : statusAt(asked, date);
	const password =
		status === 'private' && (status !== post.status || post.password !== formerPassword) ? '' : post.password;
	const rescheduled =
		status === 'future'
			? `The date ${date ?? ''} is in the future, so the item is scheduled, not published.`
			: `The date ${date ?? ''} has passed, so the item is published at once.`;
	return {
		post: { ...post, status, date, password },
		warnings: [
			...(status === asked ? [] : [rescheduled]),
			...(password === post.password ? [] : ['WordPress keeps no password on a private item.']),
		],
	};
}

function statusAt(status: string, date: string | null): string {
	if (date === null || date === LATER || (status !== 'publish' && status !== 'future')) {
		return status;
	}
	return timestampOf(date) - time() >= MINUTE_IN_SECONDS ? 'future' : 'publish';
}

function oneOf(path: string, given: string | undefined, current: string, choices: () => readonly string[]): string {
	if (given !== undefined && given !== current && !choices().includes(given)) {
		fail(
			'invalid_input',
			`"${mb_substr(given, 0, 40, 'UTF-8')}" is not a ${path} on this site. ${suggest(given, choices())}`,
			path,
		);
	}
	return given ?? current;
}
