/** Takes a post from one state to another: first its row, then its terms and meta. */
import { same } from '../engine/fields';
import type { Change } from '../engine/operation';
import { LATER, isProvisional } from '../engine/provisional';
import { execute, intOf, selectRows } from '../storage/sql';
import { NO_DATE, gmtDate, localDate } from './dates';
import { isMetaMidway, writeMeta } from './meta';
import { defaultTerm } from './post-fields';
import { DESIRED_SLUG, readPostState } from './post-state';
import { deletePost, insertPost, keepingRow, updatePost } from './posts';
import type { PostFields } from './posts';
import { asPost } from './states';
import type { PostState } from './states';

const TRASHED_COMMENTS = '_wp_trash_meta_comments_status';

export function writePost(change: Change, mark: string): string {
	const id = intval(change.key);
	const before = asPost(change.before);
	const after = asPost(change.after);
	if (after === null) {
		deletePost(id);
	} else if (before === null) {
		return `${create(id, after, mark, change.payload?.['vacant_slug'] === true)}`;
	} else if (after.status === 'trash' && before.status !== 'trash') {
		update(id, before, { ...after, status: before.status }, change);
		trash(id, after);
	} else if (before.status === 'trash' && after.status !== 'trash') {
		do_action('untrash_post', id, after.status);
		delete_post_meta(id, DESIRED_SLUG);
		update(id, before, after, change);
		leaveTrash(id);
		do_action('untrashed_post', id, after.status);
	} else {
		update(id, before, after, change);
	}
	return change.key;
}

/** Besides the values of both states, a write passes through a new row's defaults and the slug of the trash. */
export function isPostMidway(field: string, now: PostState, change: Change): boolean {
	switch (field) {
		case 'slug':
			return now.slug.includes('__trashed');
		case 'terms':
			return change.after === null;
		case 'template':
			return now.template === '';
		case 'featured_image':
			return (change.before === null || change.after === null) && now.featured_image === 0;
		default:
			return field.startsWith('terms.')
				? hasOnlyKnownTerms(substr(field, 6), now, change)
				: isMetaMidway(field, change);
	}
}

/** Does what WordPress does after it has written a post's row. */
export function settlePost(id: int, change: Change): void {
	clean_post_cache(id);
	const before = asPost(change.before);
	const after = asPost(change.after);
	for (const state of [before, after]) {
		if (state !== null) {
			recount(state);
		}
	}
	const post = get_post(id);
	if (post === null) {
		return;
	}
	if (post.post_status === 'trash') {
		trashComments(id);
	} else {
		leaveTrash(id);
	}
	if (post.post_status === 'future') {
		_future_post_hook(id, post);
	}
	const isRedirected = post.post_status === 'publish' && !is_post_type_hierarchical(post.post_type);
	if (isRedirected && before !== null && before.slug !== '' && before.slug !== post.post_name) {
		delete_post_meta(id, '_wp_old_slug', before.slug);
		add_metadata('post', id, wp_slash('_wp_old_slug'), wp_slash<unknown>(before.slug));
	}
}

function hasOnlyKnownTerms(taxonomy: string, now: PostState, change: Change): boolean {
	const known = [change.before, change.after].flatMap((state) => asPost(state)?.terms[taxonomy] ?? []);
	return (now.terms[taxonomy] ?? []).every(
		(id) => known.includes(id) || defaultTerm(now.post_type, taxonomy).includes(id),
	);
}

function create(key: int, post: PostState, mark: string, isSlugVacant: boolean): int {
	const categories = post.terms['category'];
	return insertPost({ ...columns(post), ...dateColumns(post, undefined), post_type: post.post_type }, mark, {
		exact: true,
		isSlugVacant,
		id: isProvisional(key) ? 0 : key,
		categories,
		finish: (id) => {
			const terms: Record<string, readonly int[]> = categories === undefined ? {} : { category: categories };
			writeAround(id, { ...post, terms, meta: {}, template: '', featured_image: 0, sticky: null }, post);
		},
	});
}

function update(id: int, before: PostState, after: PostState, change: Change): void {
	const old: JsonRecord = columns(before);
	const desired: JsonRecord = columns(after);
	const isRedated = before.date !== after.date && (after.date !== LATER || before.date === null);
	const kept = Object.keys(old).filter((column) => same(old[column], desired[column]));
	const fields: PostFields = {
		...omit(desired, kept),
		...(before.status === 'trash' && after.status !== 'trash' ? { post_name: after.slug } : {}),
		...(isRedated ? dateColumns(after, change.payload?.['floating_date']) : {}),
	};
	if (same(before, after)) {
		return;
	}
	// A write that died may have left a persistent cache with the post's former terms.
	wp_cache_set_terms_last_changed();
	updatePost(id, fields, {
		exact: true,
		categories: after.terms['category'],
		finish: () => {
			restore(id, before, after);
		},
	});
}

function trash(id: int, after: PostState): void {
	// An attempt that was cut short may have left these, and WordPress reads the first of each.
	delete_post_meta(id, '_wp_trash_meta_status');
	delete_post_meta(id, '_wp_trash_meta_time');
	keepingRow(id, { post_status: 'trash' }, true, () => {
		const trashed = wp_trash_post(id);
		if (trashed === false) {
			fail('write_failed', `WordPress did not move item ${id} to the trash. Another plugin may protect it.`);
		}
	});
	restore(id, after, after);
}

function leaveTrash(id: int): void {
	wp_untrash_post_comments(id);
	delete_post_meta(id, '_wp_trash_meta_status');
	delete_post_meta(id, '_wp_trash_meta_time');
}

/** Once the comments' statuses are noted, noting them again would note "post-trashed". */
function trashComments(id: int): void {
	if (get_post_meta(id, TRASHED_COMMENTS, true) === '') {
		wp_trash_post_comments(id);
		return;
	}
	execute(`UPDATE ${$wpdb.comments} SET comment_approved = 'post-trashed' WHERE comment_post_ID = %d`, [id]);
	const comments = selectRows(`SELECT comment_ID FROM ${$wpdb.comments} WHERE comment_post_ID = %d`, [id]);
	clean_comment_cache(comments.map((row) => intOf(row, 'comment_ID')));
}

/** Saving a row makes WordPress add default terms and reset a template that the theme lacks: this takes that back too. */
function restore(id: int, before: PostState, after: PostState): void {
	const now = readPostState(id) ?? before;
	writeAround(id, { ...before, terms: now.terms, template: now.template }, after);
}

/** Everything that is not in the post's own row. */
function writeAround(id: int, before: PostState, after: PostState): void {
	for (const taxonomy of Object.keys({ ...before.terms, ...after.terms })) {
		if (!same(before.terms[taxonomy], after.terms[taxonomy])) {
			const result = wp_set_object_terms(id, after.terms[taxonomy] ?? [], taxonomy);
			if (result instanceof WP_Error) {
				fail('write_failed', `WordPress did not set the ${taxonomy} terms: ${result.get_error_message()}`);
			}
		}
	}
	writeMeta('post', id, ownMeta(before), ownMeta(after));
	writeMeta('post', id, before.meta, after.meta);
	if (after.sticky === true && before.sticky === null) {
		stick_post(id);
	} else if (before.sticky === true && after.sticky === null) {
		unstick_post(id);
	}
}

function ownMeta(post: PostState): JsonRecord {
	return {
		_wp_page_template: post.template === '' ? null : post.template,
		_thumbnail_id: post.featured_image === 0 ? null : `${post.featured_image}`,
	};
}

function recount(post: PostState): void {
	wp_cache_delete(_count_posts_cache_key(post.post_type), 'counts');
	for (const [taxonomy, ids] of Object.entries(post.terms)) {
		for (const id of ids.filter((each) => !isProvisional(each))) {
			const term = get_term(id, taxonomy);
			if (term instanceof WP_Term) {
				wp_update_term_count([term.term_taxonomy_id], taxonomy);
			}
		}
	}
}

function columns(post: PostState): PostFields {
	return {
		post_name: post.slug,
		post_title: post.title,
		post_content: post.content,
		post_excerpt: post.excerpt,
		post_status: post.status,
		post_author: post.author,
		post_parent: post.parent,
		menu_order: post.menu_order,
		post_password: post.password,
		comment_status: post.comment_status,
	};
}

function dateColumns({ date }: PostState, floating: Json | undefined): PostFields {
	if (date === null) {
		return { post_date: typeof floating === 'string' ? floating : current_time('mysql'), post_date_gmt: NO_DATE };
	}
	const gmt = date === LATER ? gmdate('Y-m-d H:i:s') : gmtDate(date);
	return { post_date: date === LATER ? get_date_from_gmt(gmt) : localDate(date), post_date_gmt: gmt };
}
