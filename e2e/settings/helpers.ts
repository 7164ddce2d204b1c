import type { Agent, Reply, Step } from '../support';

export function settingsStep(values: object, id = 'settings'): Step {
	return { id, tool: 'update_settings', arguments: { values } };
}

/** The problems of a plan, one a line, as `path code: message`. */
export async function problemsOf(agent: Agent, steps: Step[]): Promise<string> {
	const { problems } = await agent.preview(steps);
	return problems.map(({ path, code, message }: Reply) => `${path} ${code}: ${message}`).join('\n');
}

export async function visit(url: string): Promise<{ status: number; html: string }> {
	const response = await fetch(url, { redirect: 'manual' });
	return { status: response.status, html: await response.text() };
}
