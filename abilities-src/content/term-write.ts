/**
 * Takes a term from one state to another. The only column of a term's own INSERT that is free to
 * hold a creation mark is `term_group`, which WordPress itself has no use for.
 */
import type { Change } from '../engine/operation';
import { isProvisional } from '../engine/provisional';
import { execute, intOf, selectRow, selectRows, textOf } from '../storage/sql';
import { LAST, withLastWord } from './filters';
import { isOpaque, isOpenMeta, metaState, rowsValue, storedValue, writeMeta } from './meta';
import { groupMeta } from './post-rows';
import { asTerm } from './states';
import type { TermState } from './states';
import { termTables } from './term-lookup';

export function writeTerm(change: Change, mark: string): string {
	const before = asTerm(change.before);
	const after = asTerm(change.after);
	const id = before === null && after !== null ? create(change, after, mark) : intval(change.key);
	if (before !== null) {
		clean_term_cache([id], before.taxonomy);
		wp_cache_delete(id, 'term_meta');
	}
	if (after === null) {
		if (before !== null && wp_delete_term(id, before.taxonomy) !== true) {
			fail(
				'write_failed',
				`WordPress did not delete term ${id}. It may be the default term, or another plugin may protect it.`,
			);
		}
		return change.key;
	}
	if (before !== null && JsonText.encode(fieldsOf(before)) !== JsonText.encode(fieldsOf(after))) {
		exactly(after, () => wp_update_term(id, after.taxonomy, wp_slash(fieldsOf(after))));
	}
	const hidden = change.undo === true ? change.payload?.['hidden_meta'] : null;
	writeMeta('term', id, {}, isRecord(hidden) ? hidden : {});
	writeMeta('term', id, before?.meta ?? {}, after.meta);
	return `${id}`;
}

/** What undo needs, beyond the state, to bring a deleted term back as it was. */
export function remainsOf(id: int, taxonomy: string): JsonRecord {
	if (isProvisional(id)) {
		return {};
	}
	const meta = groupMeta(
		selectRows(`SELECT meta_key, meta_value FROM ${$wpdb.termmeta} WHERE term_id = %d ORDER BY meta_id`, [id]),
	);
	const hidden = Object.entries(meta)
		.filter(([key]) => !isOpenMeta('term', taxonomy, key))
		.map(([key, rows]): readonly [string, Json] => [key, rowsValue(rows.map((row) => storedValue(row)))]);
	const values = [...hidden.map(([, value]) => value), ...Object.values(metaState('term', taxonomy, meta))];
	return {
		mark: markOfTerm(id) ?? '0',
		hidden_meta: Object.fromEntries(hidden),
		has_objects: values.some((value) => isOpaque(value)),
	};
}

export function markOfTerm(id: int): string | null {
	const row = selectRow(`SELECT term_group FROM ${$wpdb.terms} WHERE term_id = %d AND term_group <> 0`, [id]);
	return row === null ? null : textOf(row, 'term_group');
}

export function findMarkedTerm(mark: string, taxonomy: string): int | null {
	const row = selectRow(`SELECT t.term_id FROM ${termTables()} WHERE t.term_group = %d AND x.taxonomy = %s`, [
		intval(mark),
		taxonomy,
	]);
	return row === null ? null : intOf(row, 'term_id');
}

export function settleTerm(id: int, term: TermState): void {
	dropHalfTerm(term.slug, 'term_id', id);
	clean_term_cache([id], term.taxonomy);
	wp_cache_delete(id, 'term_meta');
}

function create(change: Change, term: TermState, mark: string): int {
	const key = intval(change.key);
	const former = change.payload?.['mark'];
	const identity: JsonRecord = isProvisional(key)
		? { term_group: intval(mark) }
		: { term_id: key, term_group: typeof former === 'string' ? intval(former) : 0 };
	dropHalfTerm(term.slug, isProvisional(key) ? 'term_group' : 'term_id', isProvisional(key) ? intval(mark) : key);
	const identify = (data: JsonRecord): JsonRecord => (data['slug'] === term.slug ? { ...data, ...identity } : data);
	add_filter('wp_insert_term_data', identify, LAST);
	return always(
		() => exactly(term, () => wp_insert_term(wp_slash(term.name), term.taxonomy, wp_slash(fieldsOf(term)))),
		() => {
			remove_filter('wp_insert_term_data', identify, LAST);
		},
	);
}

/** A term is two rows. A write that died between them left the first, which nothing can see or use. */
function dropHalfTerm(slug: string, column: 'term_id' | 'term_group', value: int): void {
	const rows = selectRows(
		`SELECT t.term_id FROM ${$wpdb.terms} t LEFT JOIN ${$wpdb.term_taxonomy} x ON x.term_id = t.term_id WHERE t.slug = %s AND t.${column} = %d AND x.term_id IS NULL`,
		[slug, value],
	);
	for (const row of rows) {
		execute(`DELETE FROM ${$wpdb.terms} WHERE term_id = %d`, [intOf(row, 'term_id')]);
	}
}

/** Saves the name and description as they are: they were filtered when planned, or were stored before. */
function exactly(term: TermState, save: () => { readonly term_id: int } | WP_Error): int {
	const saved = withLastWord(
		{
			[`pre_${term.taxonomy}_name`]: addslashes(term.name),
			[`pre_${term.taxonomy}_description`]: addslashes(term.description),
		},
		save,
	);
	if (saved instanceof WP_Error) {
		fail('write_failed', `WordPress did not save the term: ${saved.get_error_message()}`);
	}
	return saved.term_id;
}

function fieldsOf({ name, slug, description, parent }: TermState): JsonRecord {
	return { name, slug, description, parent };
}
