import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Agent, Journal } from './agent';
import { root } from './paths';

/** Runs one of `examples/`, with a line of progress for each step. */
export async function runExample(agent: Agent, name: string, report: (line: string) => void): Promise<void> {
	const plan = JSON.parse(readFileSync(join(root, 'examples', name), 'utf8'));
	const count = String(plan.steps.length);
	const journal: Journal = await agent.call('create-plan', { plan });
	await agent.finish(journal, (step, index) => {
		const position = `${String(index + 1).padStart(count.length)}/${count}`;
		report(`  ✓ ${position}  ${plan.steps[index].tool.padEnd(18)} ${step.id}  ${step.result?.url ?? ''}`.trimEnd());
	});
}
