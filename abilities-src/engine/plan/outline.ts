/** From a step as written to the changes that it would make. Previews and real steps both come through here. */
import type { Caller } from '../../access/caller';
import { requireArea } from '../../access/grants';
import type { Decoded, Problem } from '../../schema/decode';
import { decode } from '../../schema/decode';
import { nearest } from '../../schema/nearest';
import { isNoOp, versionOf } from '../fields';
import type { Change, Hazard, Operation, Risk, Site } from '../operation';
import { findOperation, kindNamed, operationNames } from '../registry';
import { siteAfter } from '../site';
import { themeOf } from '../theme';
import type { Step } from './document';
import { joinPath } from './problems';
import type { Earlier } from './references';
import { resolveReferences } from './references';

const RESERVED = ['dry_run', 'expected_revision', 'site_id'];

/** A step, worked out and judged. */
export interface Outline {
	readonly changes: readonly Change[];
	readonly main: int;
	readonly warnings: readonly string[];
	readonly hazards: readonly Hazard[];
	/** False when the step has nothing to do. */
	readonly acts: boolean;
	readonly needsFreshRequest: boolean;
	/** Why the step's `if_version` does not hold. */
	readonly conflict: string | null;
	/** The active theme, where the targets depend on it. */
	readonly theme?: string;
	/** The result of a step that is not repeated. */
	readonly result?: Json;
}

/** Null stands for a step whose arguments are only known after apply. Problems' paths start at the step. */
export function outlineStep(step: Step, earlier: Earlier, site: Site, caller: Caller): Decoded<Outline | null> {
	const operation = findOperation(step.tool);
	const tried = attempt((): Decoded<Outline | null> => {
		const resolved = resolveReferences(step.arguments, step.position, earlier);
		if (operation === null) {
			return { ok: false, problems: [unknownTool(step.tool), ...resolved.problems] };
		}
		const decoded = decode(operation.arguments, omit(resolved.value, [...RESERVED, 'if_version']), 'arguments');
		const faults = decoded.ok ? [] : decoded.problems.filter((problem) => !isOpen(problem.path, resolved.open));
		const problems = [
			...refusals(operation, caller),
			...engineArgumentProblems(resolved.value),
			...resolved.problems,
			...faults,
		];
		if (problems.length > 0) {
			return { ok: false, problems };
		}
		if (!decoded.ok || resolved.open.length > 0) {
			return { ok: true, value: null };
		}
		const repeated = step.repeat?.isFallback === true ? null : outlineRepeat(step, site, caller);
		if (repeated !== null) {
			return { ok: true, value: repeated };
		}
		const intent = operation.plan(decoded.value, site);
		const outline = outlineChanges(intent.changes, site, caller);
		return {
			ok: true,
			value: {
				...outline,
				main: intent.main ?? 0,
				warnings: intent.warnings ?? [],
				acts: outline.acts || operation.perform !== undefined,
				needsFreshRequest: outline.acts && intent.needsFreshRequest === true,
				conflict: versionConflict(resolved.value['if_version'], intent.changes),
			},
		};
	});
	const fallback = !tried.ok && tried.code === 'not_found' ? outlineRepeat(step, site, caller) : null;
	if (fallback !== null) {
		return { ok: true, value: fallback };
	}
	return tried.ok
		? tried.value
		: { ok: false, problems: [{ path: joinPath('arguments', tried.path), code: tried.code, message: tried.message }] };
}

/** Checks the caller's rights to each change, and gathers the hazards. */
export function outlineChanges(changes: readonly Change[], site: Site, caller: Caller): Outline {
	let hazards: readonly Hazard[] = [];
	let acts = false;
	let between = site;
	for (const [index, change] of changes.entries()) {
		requireRight(change, between, caller);
		if (isNoOp(change)) {
			continue;
		}
		acts = true;
		hazards = [...hazards, ...kindNamed(change.kind).hazards(change, between)];
		if (index + 1 < changes.length) {
			between = siteAfter(between, change);
		}
	}
	return {
		changes,
		main: 0,
		warnings: [],
		hazards,
		acts,
		needsFreshRequest: false,
		conflict: null,
		theme: themeOf(changes),
	};
}

export function requireRight(change: Change, site: Site, caller: Caller): void {
	const kind = kindNamed(change.kind);
	if (change.payload?.['side_effect'] !== true) {
		requireArea(caller, kind.area);
	}
	if (change.before !== null || change.after !== null) {
		kind.authorize(change, site);
	}
}

export function riskOf(outline: Outline): Risk {
	if (outline.hazards.length === 0) {
		return 'routine';
	}
	return outline.hazards.some((hazard) => hazard.risk === 'critical') ? 'critical' : 'destructive';
}

/** The fields of a tool's result, for checking references before there is one. */
export function resultFields(tool: string): readonly string[] | null {
	const properties = findOperation(tool)?.result.properties;
	return properties === undefined ? null : Object.keys(properties);
}

export function unknownTool(tool: string): Problem {
	const close = nearest(tool, operationNames());
	const cure = close === null ? 'describe-operations lists the tools.' : `Did you mean "${close}"?`;
	return {
		path: 'tool',
		code: 'unknown_tool',
		message: `There is no tool "${mb_substr(tool, 0, 64, 'UTF-8')}". ${cure}`,
	};
}

/** Why this caller cannot use the operation on this site, whatever the arguments. */
export function refusals(operation: Operation, caller: Caller): readonly Problem[] {
	const area = operation.area;
	const granted = area === null ? null : attempt(() => requireArea(caller, area));
	if (granted !== null && !granted.ok) {
		return [{ path: 'tool', code: granted.code, message: granted.message }];
	}
	const reason = operation.unavailable?.() ?? null;
	return reason === null ? [] : [{ path: 'tool', code: 'unavailable', message: reason }];
}

/** The outline of a step that need not be repeated, or null. */
function outlineRepeat(step: Step, site: Site, caller: Caller): Outline | null {
	const repeat = step.repeat;
	if (repeat === undefined || has(step.arguments, 'if_version')) {
		return null;
	}
	const changes = repeat.targets.map((target): Change => {
		const state = site.read(target.kind, target.key);
		// The step's own area has been checked, and nothing is written.
		return { kind: target.kind, key: target.key, before: state, after: state, payload: { side_effect: true } };
	});
	const isAsLeft = changes.every(
		(change, index) => versionOf(change, change.before) === repeat.targets[index]?.version,
	);
	return isAsLeft ? { ...outlineChanges(changes, site, caller), result: repeat.result } : null;
}

function engineArgumentProblems(args: JsonRecord): readonly Problem[] {
	let problems: readonly Problem[] = [];
	for (const name of RESERVED) {
		if (has(args, name)) {
			const message = `"${name}" belongs to the call, not to a step. Take it out of the arguments.`;
			problems = [...problems, { path: `arguments.${name}`, code: 'invalid_plan', message }];
		}
	}
	if (typeof (args['if_version'] ?? '') !== 'string') {
		const advice = 'if_version takes the "version" text that the read ability gave.';
		problems = [...problems, { path: 'arguments.if_version', code: 'invalid_input', message: advice }];
	}
	return problems;
}

/** Whether the decoder's complaint is only about a value that is not known yet. */
function isOpen(path: string, open: readonly string[]): boolean {
	return open.some((known) => path === known || path.startsWith(`${known}.`) || path.startsWith(`${known}[`));
}

function versionConflict(expected: Json | undefined, changes: readonly Change[]): string | null {
	if (typeof expected !== 'string' || changes.some((change) => versionOf(change, change.before) === expected)) {
		return null;
	}
	return 'The target is no longer at the version in if_version. Read it again and send a new plan, or skip this step with recover-plan-step.';
}
