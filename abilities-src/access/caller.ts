import type { Area } from '../engine/operation';

export type Scope = 'read' | 'plans' | Area;

/** Who is calling, and through what. */
export interface Caller {
	readonly userId: int;
	/** Stable and unique on this site, such as `token:12`, `password:<uuid>`, `wp-admin`, `wp-cli` or `stdio`. */
	readonly connection: string;
	/** The connection's name, for people. */
	readonly name: string;
	readonly scopes: readonly Scope[];
	/** True for an administrator in wp-admin or at WP-CLI's prompt, who sees every journal and can approve. */
	readonly isPerson: boolean;
}
