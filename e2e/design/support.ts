import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { wordpressDir } from '../../scripts/lib/paths';
import { at, expect, test, type Agent, type Journal, type Reply, type Step } from '../support';

export { previewOf } from '../content/steps';

export const paragraph = (text: string) => `<!-- wp:paragraph -->\n<p>${text}</p>\n<!-- /wp:paragraph -->`;

export const step = (tool: string, args: object, id = tool): Step => ({ id, tool, arguments: args });

export function skipIfUnshipped(theme: string): void {
	test.skip(
		theme === 'ipsum' && !existsSync(join(wordpressDir, 'wp-content/themes/ipsum')),
		'Ipsum comes with WordPress 7.2.',
	);
}

/** The first problem of a plan that is not valid. */
export async function problemOf(agent: Agent, ...steps: Step[]): Promise<Reply> {
	const preview = await agent.preview(steps);
	expect(preview.valid).toBe(false);
	return preview.problems[0];
}

export async function expectUnchanged(agent: Agent, steps: Step[]): Promise<void> {
	const preview = await agent.preview(steps);
	expect(preview.problems).toEqual([]);
	expect(preview.steps.filter(({ action }: Reply) => action !== 'unchanged')).toEqual([]);
}

/** Undoes all of a plan with a token, and so fails if a person's approval is needed. */
export async function undo(agent: Agent, { id }: Journal): Promise<void> {
	const { confirmation_token, approval_url } = await agent.call('propose-plan', { plan_id: id, undo: true });
	expect(approval_url ?? null).toBeNull();
	await agent.call('confirm-plan', { confirmation_token });
	let journal = await agent.call('get-plan', { plan_id: id });
	for (let calls = 0; calls < 5 && journal.steps.some(({ status }: Reply) => status !== 'undone'); calls++) {
		journal = await agent.call('undo-plan', at(journal));
	}
	expect(
		journal.steps.filter(({ status }: Reply) => status !== 'undone'),
		JSON.stringify(journal.stopped),
	).toEqual([]);
}

/** A page's markup, as a logged-out visitor gets it. */
export async function visit(url: string): Promise<string> {
	const response = await fetch(url);
	expect(response.status).toBe(200);
	return response.text();
}
