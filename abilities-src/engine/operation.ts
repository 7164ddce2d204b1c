/**
 * What the engine asks of a piece of site state. A kind reads and writes one sort of object; an
 * operation turns arguments into the states that objects should have. Neither knows of journals:
 * preview, no-ops, conflicts, recovery, undo and drift are all derived from these two.
 */
import type { Reading } from '../storage/reading';

/** A connection's scope for writing, and the site's write gate of the same name. */
export type Area = 'content' | 'media' | 'settings' | 'navigation' | 'design' | 'model' | 'listings' | 'forms';

export type Risk = 'routine' | 'destructive' | 'critical';

/**
 * The editable fields of one object, raw, under the names that its operation's arguments use.
 * Nested records are compared key by key, lists as a whole; null equals absent. It holds nothing
 * that changes by itself (a modification time, an edit lock, a count): its hash is the `version`.
 */
export type State = JsonRecord;

export interface Target {
	readonly kind: string;
	/** An ID as text, or a stable key. An object whose ID WordPress will choose has `site.newId()`. */
	readonly key: string;
}

/** Null stands for "does not exist". */
export interface Change extends Target {
	readonly before: State | null;
	/** Exactly what `read` will give after the write. `LATER` stands for a value that WordPress picks. */
	readonly after: State | null;
	/**
	 * What the write needs besides the state, such as the source of a file. Never compared or shown.
	 * `side_effect: true` says that the change follows from the main one, and needs no area of its own.
	 */
	readonly payload?: JsonRecord;
	/** Set by the engine when this change takes back a step. */
	readonly undo?: boolean;
}

/** One reason why a change is more than routine, as a sentence for the person who must agree. */
export interface Hazard {
	readonly risk: 'destructive' | 'critical';
	readonly reason: string;
}

/** An object as an earlier step of the plan will leave it. */
export interface Planned {
	readonly key: string;
	readonly state: State | null;
}

/** The site as a step will find it: the database, under the changes of the steps before it. */
export interface Site {
	/** Provisional IDs are found here and nowhere else: never hand one to WordPress. */
	readonly read: (kind: string, key: string) => State | null;
	/** Whether an earlier step changes this object, so that the database's copy is out of date. */
	readonly isPlanned: (kind: string, key: string) => boolean;
	/** Everything of a kind that earlier steps change. Empty while a step is really applied. */
	readonly planned: (kind: string) => readonly Planned[];
	/** Those of them that the kind's `handle` files under this text. Costs the same in any size of plan. */
	readonly plannedAs: (kind: string, handle: string) => readonly Planned[];
	/**
	 * A provisional ID for an object that this step creates. It may stand anywhere in the step's later
	 * changes, as a number or inside text: the engine puts the real ID in its place once there is one.
	 */
	readonly newId: () => int;
}

/** The arguments of the `find` and `read` abilities that choose objects. A kind ignores none silently. */
export interface Selector {
	readonly id?: int;
	readonly key?: string;
	readonly slug?: string;
	readonly post_type?: string;
	readonly taxonomy?: string;
	readonly parent?: int;
	readonly type?: string;
	readonly status?: string;
}

export interface Search extends Selector {
	/** Words in the title or name. */
	readonly search?: string;
	/** Exact text in the raw markup. */
	readonly contains?: string;
	readonly offset: int;
	readonly limit: int;
}

/** Something to look at in a browser once a change is applied. */
export interface Review {
	readonly url: string;
	readonly points: readonly string[];
}

/** The generator finds each default export in `kinds/`. */
export interface Kind {
	/** The `kind` of the `find`, `read` and `remove` calls. */
	readonly name: string;
	readonly area: Area;
	/** True when a key names another object under another theme. Such a step holds only under the theme that it saw. */
	readonly followsTheme?: boolean;
	/** From the database, never from a cache. Writes nothing. */
	readonly read: (key: string) => State | null;
	/**
	 * Takes the object from `before`, its state at this moment, to `after`, touching only the fields
	 * that differ, and returns its key. With a null `before` it creates: under a provisional key
	 * with `mark` in the object's own INSERT, and otherwise under that very key or ID. With a null
	 * `after` it removes. A write that was cut short is called again from the state that it left.
	 */
	readonly write: (change: Change, mark: string) => string;
	/** Fails with `forbidden` unless the current user may make this change to this very object. */
	readonly authorize: (change: Change, site: Site) => void;
	/** Judged on the two states alone, so that every way to an effect, undo too, meets the same gate. */
	readonly hazards: (change: Change, site: Site) => readonly Hazard[];
	/** A few words for people, such as `page "About"`. */
	readonly label: (key: string, state: State) => string;

	/** The key of the one object chosen, for `read` and `remove`. Fails with `not_found`, `ambiguous` or `forbidden`. */
	readonly locate: (selector: Selector, site: Site) => string;
	/** Short rows, each with `id` or `key`, in a stable order, of what the current user may read. */
	readonly find: (search: Search) => readonly JsonRecord[];
	/** What `read` gives beside the state: `id` or `key`, and `url` where there is one. */
	readonly identify: (key: string, state: State, site: Site) => JsonRecord;

	/** For a kind whose IDs WordPress chooses: the creation mark that an object bears. */
	readonly markOf?: (key: string) => string | null;
	/** For the same kinds: the object that an interrupted write created, if it got that far. */
	readonly findMarked?: (mark: string, after: State) => string | null;
	/** The text, such as type and slug, by which `site.plannedAs` finds an object. */
	readonly handle?: (state: State) => string;
	/**
	 * Makes this request behave, in memory only, as if the object had that state (registers the post
	 * type, filters the option), so that later steps preview truly. Returns what takes that back.
	 */
	readonly assume?: (key: string, state: State | null) => () => void;
	/**
	 * Whether a value that is neither the before nor the after of a field (a dotted path) is one that
	 * `write` passes through. A list made of items of both is taken for one without asking.
	 */
	readonly isMidway?: (field: string, now: State, change: Change) => boolean;
	/** Finishes what an interrupted write left out of the state: caches, counts, rewrite rules. Safe to repeat. */
	readonly settle?: (key: string, change: Change) => void;
	/** Whether the object is deleted in all but name, like a post in the trash. Getting there is the action `delete`. */
	readonly isDiscarded?: (state: State) => boolean;
	/** Why this change cannot be taken back, or null if it can. */
	readonly irreversible?: (change: Change) => string | null;
	/** Where a person sees the object, and what to check there. */
	readonly review?: (key: string, state: State, site: Site) => readonly Review[];
	/** For a kind that the `remove` operation takes: the removal with its side effects. */
	readonly removal?: (selector: Selector, site: Site) => Intent;
}

export interface Intent {
	/**
	 * Every object that the step addresses or affects, in the order of writing, the main one first
	 * unless `main` says otherwise. One that is already as it should be is listed all the same.
	 */
	readonly changes: readonly Change[];
	/** The index of the change that gives the step its action, and that `if_version` is about. */
	readonly main?: int;
	readonly warnings?: readonly string[];
	/** True when later steps can only see this one's effect from a new request. */
	readonly needsFreshRequest?: boolean;
}

/** The generator finds each default export in `operations/`. */
export interface Operation<Arguments = unknown, Result = unknown> {
	/** A step's `tool`. */
	readonly name: string;
	readonly description: string;
	/** Null when it depends on the arguments. Each change also needs the area of its own kind. */
	readonly area: Area | null;
	/** With a null `area`: those that its arguments can lead to. By default, all. */
	readonly areas?: () => readonly Area[];
	/** Without `if_version`, which the engine adds to every operation. */
	readonly arguments: Schema<Arguments>;
	readonly result: Schema<Result>;
	/** Arguments that work on a fresh site, after the steps in `exampleSetup`. The crash sweep runs them. */
	readonly example: Arguments;
	readonly exampleSetup?: readonly { readonly tool: string; readonly arguments: JsonRecord }[];
	/** True for one that only a propose and confirm pair runs, and no plan can name. */
	readonly internal?: boolean;
	/** Why this site cannot do it, or null if it can. */
	readonly unavailable?: () => string | null;
	/**
	 * Fetches in a few queries what `plan` would read for each of these steps, whose arguments are as
	 * they were sent, and answers from that until its next call. It gets an empty list before any write.
	 */
	readonly readAhead?: (steps: readonly JsonRecord[]) => void;
	/** What `plan` will ask the database first, for arguments as they were sent. In a run, it rides with the step before. */
	readonly firstReads?: (args: JsonRecord) => readonly Reading[];
	/** Writes nothing, and gives the same for the same site. Refuses with `fail(code, message, path)`. */
	plan(args: Arguments, site: Site): Intent;
	/**
	 * The step's result. It is called in previews, on the planned changes, and after the write, when
	 * each `key` is real and each `after` is what was read back.
	 */
	report(changes: readonly Change[], site: Site): Result;
	/** For an operation without targets, which always runs and is safe to repeat. Replaces `report` after the write. */
	perform?(): Result;
}
