/** The stored posts that have a slug, or had it before they went to the trash. */
import { intOf, selectRows, textOf } from '../storage/sql';
import { readPostsAhead } from './post-rows';
import { visibleSlug } from './post-state';
import { cleanSlug } from './slugs';

export interface Holder {
	readonly id: int;
	readonly type: string;
	readonly parent: int;
	readonly isTrashed: boolean;
}

const ahead = new Cell<Record<string, readonly Holder[]>>({});

/** Of every type: a condition on the type could make the database prefer that index. */
export function storedHolders(slug: string): readonly Holder[] {
	return ahead.get()[slug] ?? holdersBySlug([slug])[slug] ?? [];
}

/** The `readAhead` of operations whose arguments name a post by `id`, or by `post_type` and `slug`. */
export function readAddressesAhead(steps: readonly JsonRecord[]): void {
	const slugs = steps.flatMap(({ slug }) => {
		const clean = typeof slug === 'string' ? attempt(() => cleanSlug(slug)) : null;
		return clean !== null && clean.ok ? [clean.value] : [];
	});
	ahead.set(slugs.length === 0 ? {} : holdersBySlug(slugs));
	const byId = steps.flatMap(({ id }) => (typeof id === 'number' ? [intval(id)] : []));
	const bySlug = Object.values(ahead.get()).flatMap((holders) => holders.slice(0, 2).map((holder) => holder.id));
	readPostsAhead([...byId, ...bySlug]);
}

/** Two ranges of the slug index for each. */
function holdersBySlug(slugs: readonly string[]): Record<string, readonly Holder[]> {
	const rows = selectRows(
		`SELECT ID, post_type, post_name, post_parent, post_status FROM ${$wpdb.posts}
		WHERE ${slugs.map(() => 'post_name = %s OR post_name BETWEEN %s AND %s').join(' OR ')}`,
		slugs.flatMap((slug) => [slug, `${slug}__trashed`, `${slug}__trashed-999`]),
	);
	let holders = Object.fromEntries<readonly Holder[]>(slugs.map((slug) => [slug, []]));
	for (const row of rows) {
		const status = textOf(row, 'post_status');
		const name = strtolower(visibleSlug(textOf(row, 'post_name'), status));
		const known = holders[name];
		if (known !== undefined) {
			const holder = asHolder(intOf(row, 'ID'), textOf(row, 'post_type'), intOf(row, 'post_parent'), status);
			holders = { ...holders, [name]: [...known, holder] };
		}
	}
	return holders;
}

export function asHolder(id: int, type: string, parent: int, status: string): Holder {
	return { id, type, parent, isTrashed: status === 'trash' };
}
