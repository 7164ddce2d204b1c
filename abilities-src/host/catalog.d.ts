/**
 * What the generator found in the source folders. Each method loads only what is asked for.
 * Operations and kinds are best reached through engine/registry.ts, which adds other plugins' too.
 *
 * @php SitePlans\Catalog
 */
declare class Catalog {
	/** The plugin's version. */
	static version(): string;
	/** Without the internal ones, which `operation` finds all the same. */
	static operationNames(): string[];
	static operation(name: string): import('../engine/operation').Operation | null;
	static kindNames(): string[];
	static kind(name: string): import('../engine/operation').Kind | null;
	static tables(): import('../storage/sql').Table[];
	/** A hash of the table definitions, which loads none of them. */
	static tablesVersion(): string;
	/** Without `site-plans/`. */
	static abilityNames(): string[];
	static ability(name: string): import('../engine/ability').Ability | null;
	static adminActionNames(): string[];
	static adminAction(name: string): import('../engine/ability').Ability | null;
}
