import type { Caller } from '../access/caller';

/**
 * One call that a client can make. The generator finds each default export in `abilities/`, which
 * become abilities and MCP tools, and in `admin/`, which only the admin screen can call.
 */
export interface Ability<Input = unknown, Output = unknown> {
	/** Without `site-plans/`. */
	readonly name: string;
	readonly label: string;
	readonly description: string;
	readonly annotations: { readonly readonly: boolean; readonly destructive: boolean; readonly idempotent: boolean };
	/** The scope that the connection needs. Each change needs its own area besides. */
	readonly scope: 'read' | 'plans' | 'media' | null;
	/** What the user needs before the input is even read. Objects have their own checks. */
	readonly capability: string;
	/** Without `site_id`, which every ability takes. */
	readonly input: Schema<Input>;
	readonly output: Schema<Output>;
	readonly example: Input;
	handle(input: Input, caller: Caller): Output;
}
