/** What the searches for posts and terms share. */
import type { Selector } from '../engine/operation';
import type { SqlValue } from '../storage/sql';

export interface Condition {
	readonly sql: string;
	readonly values: readonly SqlValue[];
}

/** An ID also serves as the `key`. */
export function selectedId(selector: Selector): int | undefined {
	if (selector.key !== undefined && !Regex.test('/^\\d+$/D', selector.key)) {
		fail('invalid_input', 'The key of a post or term is its ID. To choose by slug, use "slug".', 'key');
	}
	return selector.id ?? (selector.key === undefined ? undefined : intval(selector.key));
}

export function equals(column: string, value: SqlValue | undefined): readonly Condition[] {
	return value === undefined
		? []
		: [{ sql: `${column} = ${typeof value === 'number' ? '%d' : '%s'}`, values: [value] }];
}

/** Each word, in any order and case. `&` is also found where it is stored as `&amp;`. */
export function hasWords(column: string, search: string | undefined): readonly Condition[] {
	return Regex.split('/\\s+/', trim(search ?? ''))
		.filter((word) => word !== '')
		.map((word) => ({
			sql: `(${column} LIKE %s OR ${column} LIKE %s)`,
			values: [anywhere(word), anywhere(str_replace('&', '&amp;', word))],
		}));
}

export function hasText(column: string, text: string | undefined): readonly Condition[] {
	return text === undefined ? [] : [{ sql: `${column} LIKE BINARY %s`, values: [anywhere(text)] }];
}

export function joined(conditions: readonly Condition[], operator: 'AND' | 'OR'): Condition {
	return {
		sql: conditions.length === 0 ? '1 = 0' : `(${conditions.map(({ sql }) => sql).join(` ${operator} `)})`,
		values: conditions.flatMap(({ values }) => values),
	};
}

export function anywhere(text: string): string {
	return `%${$wpdb.esc_like(text)}%`;
}
