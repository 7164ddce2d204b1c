/** The two views that operations plan against: the site as it is, and as earlier steps will leave it. */
import type { Change, Planned, Site, State } from './operation';
import { forgetReadAhead } from './plan/read-ahead';
import { isProvisional, provisionalId } from './provisional';
import { kindNamed } from './registry';

/** Changes laid over the database, in memory. */
export interface Overlay {
	/** The site as the step at this index will find it. */
	readonly site: (position: int) => Site;
	readonly lay: (change: Change) => void;
}

export function readStored(kind: string, key: string): State | null {
	return isProvisional(key) ? null : kindNamed(kind).read(key);
}

export function liveSite(position: int): Site {
	return {
		read: readStored,
		isPlanned: () => false,
		planned: () => [],
		plannedAs: () => [],
		newId: idSource(position),
	};
}

/** Runs `work` with an empty overlay, then takes back whatever was assumed or read ahead in memory. */
export function withOverlay<T>(work: (overlay: Overlay) => T): T {
	const byKind = new Store<Store<Planned>>();
	const byHandle = new Store<Store<Planned>>();
	const reverts = new Store<() => void>();
	const assumed = new Cell(0);

	const read = (kind: string, key: string): State | null => {
		const planned = byKind.get(kind)?.get(key);
		return planned === undefined ? readStored(kind, key) : planned.state;
	};
	const lay = (change: Change): void => {
		const kind = kindNamed(change.kind);
		const planned = { key: change.key, state: change.after };
		shelf(byKind, change.kind).set(change.key, planned);
		if (kind.handle !== undefined && change.before !== null) {
			byHandle.get(`${change.kind}:${kind.handle(change.before)}`)?.delete(change.key);
		}
		if (kind.handle !== undefined && change.after !== null) {
			shelf(byHandle, `${change.kind}:${kind.handle(change.after)}`).set(change.key, planned);
		}
		if (kind.assume !== undefined) {
			assumed.set(assumed.get() + 1);
			reverts.set(`${assumed.get()}`, kind.assume(change.key, change.after));
		}
	};
	const site = (position: int): Site => ({
		read,
		isPlanned: (kind, key) => byKind.get(kind)?.has(key) ?? false,
		planned: (kind) => byKind.get(kind)?.values() ?? [],
		plannedAs: (kind, handle) => byHandle.get(`${kind}:${handle}`)?.values() ?? [],
		newId: idSource(position),
	});

	return always(
		() => work({ site, lay }),
		() => {
			forgetReadAhead();
			for (const revert of reverts.values().toReversed()) {
				revert();
			}
		},
	);
}

/** The site between two changes of one step, once `change` is made. */
export function siteAfter(site: Site, change: Change): Site {
	const isChanged = (kind: string, key: string): boolean => kind === change.kind && key === change.key;
	const others = (kind: string, items: readonly Planned[]): readonly Planned[] =>
		items.filter((item) => !isChanged(kind, item.key));
	const planned = { key: change.key, state: change.after };
	const isFiledAs = (kind: string, handle: string): boolean =>
		kind === change.kind && change.after !== null && kindNamed(kind).handle?.(change.after) === handle;
	return {
		read: (kind, key) => (isChanged(kind, key) ? change.after : site.read(kind, key)),
		isPlanned: (kind, key) => isChanged(kind, key) || site.isPlanned(kind, key),
		planned: (kind) => [...others(kind, site.planned(kind)), ...(kind === change.kind ? [planned] : [])],
		plannedAs: (kind, handle) => [
			...others(kind, site.plannedAs(kind, handle)),
			...(isFiledAs(kind, handle) ? [planned] : []),
		],
		newId: site.newId,
	};
}

function shelf(shelves: Store<Store<Planned>>, name: string): Store<Planned> {
	const found = shelves.get(name) ?? new Store<Planned>();
	shelves.set(name, found);
	return found;
}

function idSource(position: int): () => int {
	const issued = new Cell(0);
	return () => {
		issued.set(issued.get() + 1);
		return provisionalId(position, issued.get());
	};
}
