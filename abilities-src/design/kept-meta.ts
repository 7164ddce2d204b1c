/** Post meta that is no part of a state, kept in a change's payload so that undo can bring a post back whole. */
import { rowsValue, storedValue, writeMeta } from '../content/meta';
import { readPost } from '../content/post-rows';
import type { Change } from '../engine/operation';

const EDITING_KEYS: readonly string[] = ['_edit_lock', '_edit_last'];

export function keptMeta(stored: Record<string, readonly string[]>): JsonRecord {
	return Object.fromEntries<Json>(
		Object.entries(omit(stored, EDITING_KEYS)).map(([key, rows]) => [
			key,
			rowsValue(rows.map((row) => storedValue(row))),
		]),
	);
}

/** The payload of a change that deletes this post. */
export function remainsOfPost(id: int): JsonRecord {
	return { meta: keptMeta(readPost(id)?.meta ?? {}) };
}

/** What the step being undone kept under this name. Null for any other change. */
export function keptBy(change: Change, name: string): Json {
	return change.undo === true ? (change.payload?.[name] ?? null) : null;
}

export function restoreMeta(id: int, meta: Json | undefined): void {
	writeMeta('post', id, {}, isRecord(meta) ? meta : {});
}
