/** Reading a plan document: its size, its shape and its step IDs. */
import { settings } from '../../access/settings';
import { decode } from '../../schema/decode';
import { parseJson } from '../../schema/json-text';
import type { Target } from '../operation';
import type { PlanProblem } from './problems';
import { ofStep } from './problems';

const MAX_DEPTH = 32;

export interface PlanStep {
	/**
	 * @maxLength 64
	 * @pattern ^[^.\s]+$
	 */
	readonly id: string;
	/** @enumOf operations */
	readonly tool: string;
	readonly arguments?: JsonRecord;
}

export interface PlanDocument {
	/**
	 * @minimum 1
	 * @maximum 1
	 */
	readonly version: int;
	readonly title?: string;
	readonly steps: readonly PlanStep[];
}

/** The document with its steps left unread, so that each one's faults can be reported under its ID. */
interface Envelope {
	readonly $schema?: string;
	readonly version?: Json;
	/** @maxLength 200 */
	readonly title?: string;
	/** @minItems 1 */
	readonly steps: readonly Unchecked<unknown>[];
}

export interface Step {
	readonly position: int;
	readonly id: string;
	readonly tool: string;
	readonly arguments: JsonRecord;
	readonly repeat?: Repeat;
}

/** While its targets are at these versions, a step is not repeated, and gives the result that it gave before. */
export interface Repeat {
	readonly targets: readonly (Target & { readonly version: string })[];
	readonly result: Json;
	/** True when that holds only if something that the step names is gone, which a later step may have renamed. */
	readonly isFallback?: boolean;
}

export interface Plan {
	readonly title: string;
	/** Those that are well formed. */
	readonly steps: readonly Step[];
	/** The index of every step that has an ID. */
	readonly positions: Record<string, int>;
	readonly problems: readonly PlanProblem[];
}

/** Takes a plan as an object or as JSON text. */
export function readPlan(sent: unknown): Plan {
	const parsed = attempt(() => parse(sent));
	if (!parsed.ok) {
		return unreadable([{ path: 'plan', code: parsed.code, message: parsed.message }]);
	}
	const document = parsed.value;
	const envelope = decode(schemaOf<Envelope>(), document, '');
	const listed = envelope.ok ? envelope.value.steps : stepsIn(document);
	const allowed = settings().limits.steps;
	if (listed.length > allowed) {
		const message = `The plan has ${listed.length} steps, and this site allows ${allowed}. Split it into several plans.`;
		return unreadable([{ path: 'steps', code: 'limit_exceeded', message }]);
	}
	const plan = readSteps(listed);
	const faults: readonly PlanProblem[] = envelope.ok
		? []
		: envelope.problems.map((problem) => ({ ...problem, path: problem.path === '' ? 'plan' : problem.path }));
	return {
		...plan,
		title: envelope.ok ? (envelope.value.title ?? '') : '',
		problems: [...versionProblems(document), ...faults, ...plan.problems],
	};
}

function parse(sent: unknown): Json {
	const text = typeof sent === 'string' ? sent : JsonText.encode(sent);
	const allowed = settings().limits.document_bytes;
	if (strlen(text) > allowed) {
		fail(
			'limit_exceeded',
			`The plan is ${strlen(text)} bytes, and this site allows ${allowed}. Split it, and send files through create-upload.`,
		);
	}
	const document = parseJson(text, MAX_DEPTH);
	return typeof document === 'string'
		? fail('invalid_plan', 'The plan is JSON text inside JSON text. Send the object itself, or encode it once.')
		: document;
}

function stepsIn(document: Json): readonly Json[] {
	const steps = isRecord(document) ? document['steps'] : null;
	return isList(steps) ? steps : [];
}

function versionProblems(document: Json): readonly PlanProblem[] {
	if (!isRecord(document)) {
		return [];
	}
	const version = document['version'] ?? null;
	if (version === 1 || version === '1') {
		return [];
	}
	const found =
		version === null ? 'has no version' : `has version ${mb_substr(JsonText.encode(version), 0, 40, 'UTF-8')}`;
	return [{ path: 'version', code: 'invalid_plan', message: `The plan ${found}. Send "version": 1.` }];
}

function readSteps(listed: readonly unknown[]): Plan {
	let steps: readonly Step[] = [];
	let positions: Record<string, int> = {};
	let problems: readonly PlanProblem[] = [];
	for (const [position, sent] of listed.entries()) {
		const decoded = decode(schemaOf<PlanStep>(), sent, '');
		const named = isRecord(sent) ? sent['id'] : null;
		const sentId = typeof named === 'string' ? mb_substr(named, 0, 64, 'UTF-8') : `#${position + 1}`;
		const id = decoded.ok ? decoded.value.id : sentId;
		const holder = positions[id];
		if (holder === undefined) {
			positions = { ...positions, [id]: position };
		} else {
			const message = `The ID "${id}" is already that of steps[${holder}]. Give each step its own.`;
			problems = [...problems, ...ofStep(id, position, [{ path: 'id', code: 'invalid_plan', message }])];
		}
		if (decoded.ok) {
			steps = [...steps, { position, id, tool: decoded.value.tool, arguments: decoded.value.arguments ?? {} }];
		} else {
			problems = [...problems, ...ofStep(id, position, decoded.problems)];
		}
	}
	return { title: '', steps, positions, problems };
}

function unreadable(problems: readonly PlanProblem[]): Plan {
	return { title: '', steps: [], positions: {}, problems };
}
