import type { Page } from '@playwright/test';
import plan from '../../examples/front-page.json';
import { type Agent, expect } from '../support';
import { reread, statuses, takeStep } from './helpers';

/** Publishes a page, loses the connection, and carries on from the journal to make that page the front page. */
export async function resumeFrontPagePlan(agent: Agent, page: Page, url: string): Promise<void> {
	const started = await takeStep(agent, await agent.call('create-plan', { plan }));
	expect(statuses(started)).toEqual(['completed', 'pending']);
	const { id } = started.steps[0].result;

	await agent.reconnect();
	const { plans } = await agent.call('list-plans');
	expect(plans).toMatchObject([{ id: started.id, complete: false }]);
	const found = await reread(agent, plans[0]);
	expect(found).toMatchObject({ revision: started.revision, next_step: 1, steps: [{ result: { id } }, {}] });

	const finished = await takeStep(agent, found);
	expect(finished).toMatchObject({ complete: true, next_step: null });

	await page.goto(`${url}/`);
	await expect(page.getByText('Hand-thrown stoneware, fired on Fridays.')).toBeVisible();
	await expect(page.locator('body')).toHaveClass(new RegExp(`\\bhome\\b.*\\bpage-id-${id}\\b`));
}
