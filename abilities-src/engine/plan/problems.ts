/** What is wrong with a plan, and how a list of it becomes one error. */
import type { Problem } from '../../schema/decode';

const LISTED_IN_AN_ERROR = 50;

export interface PlanProblem {
	/** The step's ID; absent for a fault of the document as a whole. */
	readonly step?: string;
	readonly path: string;
	readonly code: FailureCode;
	readonly message: string;
}

export function joinPath(base: string, rest: string): string {
	if (base === '' || rest === '') {
		return base + rest;
	}
	return rest.startsWith('[') ? base + rest : `${base}.${rest}`;
}

/** Problems whose paths start at one step, as problems of the plan. */
export function ofStep(id: string, position: int, problems: readonly Problem[]): readonly PlanProblem[] {
	return problems.map((problem) => ({
		step: id,
		path: joinPath(`steps[${position}]`, problem.path),
		code: problem.code,
		message: problem.message,
	}));
}

export function problemText(problem: PlanProblem): string {
	const place = problem.step === undefined ? problem.path : `step "${problem.step}", ${problem.path}`;
	return `${place} (${problem.code}): ${problem.message}`;
}

/** Refuses a plan, naming all its problems. */
export function refusePlan(problems: readonly PlanProblem[]): never {
	const lines = problems.slice(0, LISTED_IN_AN_ERROR).map((problem) => `\n- ${problemText(problem)}`);
	const rest = problems.length - lines.length;
	const count = problems.length === 1 ? '1 problem' : `${problems.length} problems`;
	const more = rest > 0 ? `\n- and ${rest} more, which preview-plan lists.` : '';
	fail(
		overallCode(problems),
		`The plan has ${count}, and nothing was stored or changed. Mend and send it again.${lines.join('')}${more}`,
	);
}

function overallCode(problems: readonly PlanProblem[]): FailureCode {
	if (problems.some((problem) => problem.code === 'limit_exceeded')) {
		return 'limit_exceeded';
	}
	return problems.every((problem) => problem.code === 'forbidden') ? 'forbidden' : 'invalid_plan';
}
