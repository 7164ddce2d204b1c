import { adminOf } from '../access/helpers';
import type { Agent, Reply, Site, Step } from '../support';

export const PURGE = { post_id: 2, permanent: true };

export function step(tool: string, args: object, id = tool): Step {
	return { id, tool, arguments: args };
}

export function tokenOf(proposal: Reply) {
	return { confirmation_token: proposal.confirmation_token };
}

export async function decide(site: Site, proposal: Reply, approve = true): Promise<void> {
	await (
		await adminOf(site)
	)('decide-proposal', { id: proposal.approval_id, approve });
}

export async function statusOfPost(site: Site, id = 2): Promise<unknown> {
	return (await site.sql('SELECT post_status FROM wp_posts WHERE ID = ?', [id]))[0]?.post_status ?? 'gone';
}

/** Makes every proposal that much older. */
export async function passTime(site: Site, seconds: number): Promise<void> {
	await site.sql('UPDATE wp_site_plans_proposals SET created_at = created_at - ?, expires_at = expires_at - ?', [
		seconds,
		seconds,
	]);
}

/** Proposes, has an administrator approve, and confirms. */
export async function approvePlan(site: Site, agent: Agent, input: object): Promise<Reply> {
	const proposal = await agent.call('propose-plan', input);
	await decide(site, proposal);
	return agent.call('confirm-plan', tokenOf(proposal));
}
