/** The stored posts that have a slug, or had it before they went to the trash. */
import { intOf, textOf } from '../storage/sql';
import type { Reading } from '../storage/reading';
import { plainColumns, selectTogether } from '../storage/together';
import { readPostsAhead } from './post-rows';
import { visibleSlug } from './post-state';
import { cleanSlug } from './slugs';

export interface Holder {
	readonly id: int;
	readonly type: string;
	readonly parent: int;
	readonly isTrashed: boolean;
}

const COLUMNS = plainColumns(['ID', 'post_type', 'post_name', 'post_parent', 'post_status']);

const ahead = new Cell<Record<string, readonly Holder[]>>({});

/** Of every type: a condition on the type could make the database prefer that index. */
export function storedHolders(slug: string): readonly Holder[] {
	return ahead.get()[slug] ?? holdersBySlug([slug])[slug] ?? [];
}

/** The `readAhead` of operations whose arguments name a post by `id`, or by `post_type` and `slug`. */
export function readAddressesAhead(steps: readonly JsonRecord[]): void {
	const slugs = steps.flatMap((args) => slugIn(args));
	ahead.set(slugs.length === 0 ? {} : holdersBySlug(slugs));
	const byId = steps.flatMap(({ id }) => (typeof id === 'number' ? [intval(id)] : []));
	const bySlug = Object.values(ahead.get()).flatMap((holders) => holders.slice(0, 2).map((holder) => holder.id));
	readPostsAhead([...byId, ...bySlug]);
}

/** The `firstReads` of those operations. */
export function addressReads(args: JsonRecord): readonly Reading[] {
	return has(args, 'id') ? [] : slugIn(args).map((slug) => holdersReading([slug]));
}

/** The slug that unchecked arguments will probably be looked up by. A wrong guess costs only a query. */
function slugIn({ slug }: JsonRecord): readonly string[] {
	if (typeof slug !== 'string') {
		return [];
	}
	const clean = attempt(() => (Regex.test('/^[a-z0-9-]{1,200}$/D', slug) ? slug : cleanSlug(slug)));
	return clean.ok ? [clean.value] : [];
}

/** Two ranges of the slug index for each. */
function holdersReading(slugs: readonly string[]): Reading {
	const names = slugs.map((slug) => esc_sql(slug));
	const trashed = names.map((name) => `post_name BETWEEN '${name}__trashed' AND '${name}__trashed-999'`);
	return [
		{
			columns: COLUMNS,
			from: `${$wpdb.posts} WHERE post_name IN ('${names.join("', '")}') OR ${trashed.join(' OR ')}`,
		},
	];
}

function holdersBySlug(slugs: readonly string[]): Record<string, readonly Holder[]> {
	let holders = Object.fromEntries<readonly Holder[]>(slugs.map((slug) => [slug, []]));
	for (const row of selectTogether(holdersReading(slugs))) {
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
