import type { Agent, Reply, Site, Step } from '../support';

export function settingsStep(values: object, id = 'settings'): Step {
	return { id, tool: 'update_settings', arguments: { values } };
}

export function contentStep(id: string, fields: object = {}): Step {
	return {
		id,
		tool: 'save_content',
		arguments: { post_type: 'page', slug: id, title: id, status: 'publish', ...fields },
	};
}

/** The problems of a plan, one a line, as `path code: message`. */
export async function problemsOf(agent: Agent, steps: Step[]): Promise<string> {
	const { problems } = await agent.preview(steps);
	return problems.map(({ path, code, message }: Reply) => `${path} ${code}: ${message}`).join('\n');
}

/** Undoes a finished plan, confirming that if a token is enough. */
export async function undo(agent: Agent, id: string): Promise<Reply> {
	const current = async () => ({
		plan_id: id,
		expected_revision: (await agent.call('get-plan', { plan_id: id })).revision,
	});
	const outcome = await agent.outcome('undo-plan', await current());
	if (!(outcome instanceof Error)) {
		return outcome;
	}
	const { confirmation_token } = await agent.call('propose-plan', { plan_id: id, undo: true });
	await agent.call('confirm-plan', { confirmation_token });
	return agent.call('undo-plan', await current());
}

/** Lets a token alone confirm critical changes. */
export function askNobody(site: Site): Promise<void> {
	return site.php(`update_option('site_plans_settings', '{"ask_before":"never"}', false);`);
}

export async function visit(url: string): Promise<{ status: number; html: string }> {
	const response = await fetch(url, { redirect: 'manual' });
	return { status: response.status, html: await response.text() };
}
