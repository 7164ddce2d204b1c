import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/paths';
import { statuses } from '../model/steps';
import { at, expect, test } from '../support';

const plan = JSON.parse(readFileSync(join(root, 'examples/directory.json'), 'utf8'));

test('In the example directory a visitor filters, pages and sends an enquiry, which the administrator reads', async ({
	site,
	agent,
	page,
}) => {
	await agent.finish(await agent.call('create-plan', { plan }));
	expect((await agent.call('preview-plan', { plan })).summary.unchanged).toBe(plan.steps.length);

	await page.goto('/studios/');
	await expect(page.getByRole('status')).toHaveText('1–9 of 40 results');
	await page.getByRole('checkbox', { name: 'North (20)' }).check();
	await page.getByRole('button', { name: 'Apply filters' }).click();
	await page.getByRole('link', { name: 'Next' }).click();
	await expect(page.getByRole('status')).toHaveText('10–18 of 20 results');
	await page.getByRole('combobox', { name: 'Craft' }).selectOption('pottery');
	await page.getByRole('spinbutton', { name: 'Max' }).fill('9');
	await page.getByRole('button', { name: 'Apply filters' }).click();
	await expect(page.getByRole('status')).toHaveText('1 result');

	await page.getByRole('link', { name: 'Acorn Kiln' }).click();
	await expect(page.getByRole('main')).toContainText(/Level\s+Beginner\s+Class price \(£\)\s+9\s/);
	await expect(page.getByRole('link', { name: 'Visit the website' })).toHaveAttribute('href', 'https://acorn.example');
	await page.getByLabel('Your name').fill('A visitor');
	await page.getByLabel('Email').fill('visitor@example');
	await page.getByLabel('Message').fill('Is there a place on Saturday?');
	await page.getByRole('button', { name: 'Send enquiry' }).click();
	await expect(page.getByLabel('Email')).toHaveAttribute('aria-invalid', 'true');
	await expect(page.getByLabel('Message')).toHaveValue('Is there a place on Saturday?');
	await page.getByLabel('Email').fill('visitor@example.com');
	await page.getByRole('button', { name: 'Send enquiry' }).click();
	await expect(page.getByText('We will reply within two working days.')).toBeVisible();

	await site.login(page);
	await page.goto('/wp-admin/admin.php?page=site-plans&view=entries&form=enquiry');
	await expect(page.getByRole('article')).toHaveText([/Message\s*Is there a place on Saturday\?/]);
});

test('The example directory is undone whole, with no need of a person', async ({ site, agent }) => {
	const journal = await agent.finish(await agent.call('create-plan', { plan }));
	const { confirmation_token } = await agent.call('propose-plan', { plan_id: journal.id, undo: true });
	const confirmed = await agent.call('confirm-plan', { confirmation_token });
	expect((await agent.call('undo-plan', at(confirmed))).stopped).toBe('complete');
	expect(await statuses(site, '/studios/', '/studio/acorn-kiln/', '/craft/glass/')).toEqual([404, 404, 404]);
	expect(await site.sql("SELECT ID FROM wp_posts WHERE post_type = 'studio'")).toEqual([]);
});
