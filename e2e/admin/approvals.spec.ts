import { adminOf } from '../access/helpers';
import { saveForm } from '../forms/contact';
import { pageStep, paragraph } from '../journal/helpers';
import { expect, test } from './screen';

test('An agent proposes a permanent deletion, the administrator approves, and the agent confirms', async ({
	site,
	agent,
	page,
	admin,
}) => {
	const content = paragraph(`${'Fired twice. '.repeat(400)}The very last words.`);
	const { results } = await agent.run([pageStep('prices', { title: 'Old prices', content })]);
	const { confirmation_token, approval_url } = await agent.call('propose-delete-post', {
		post_id: results.prices.id,
		permanent: true,
	});
	const confirm = { confirmation_token };
	expect(await agent.refusal('confirm-delete-post', confirm)).toContain('approval_required');

	await page.goto('/wp-admin/users.php');
	const count = page.locator('#toplevel_page_site-plans .pending-count');
	await expect(count).toHaveText('1');
	await page.goto(approval_url);
	await admin.shows('Deletes the page "Old prices" permanently');
	await admin.shows(/Asked by.+\(as admin\)/);
	await admin.shows('The very last words.');
	await admin.audit('approval');

	await admin.press(admin.button('Approve'));
	await admin.shows('Approved. Tell the agent');
	await expect(count).toBeHidden();
	expect(await site.php('return get_post_status($args);', results.prices.id)).toBe('publish');
	expect(await agent.call('confirm-delete-post', confirm)).toMatchObject({ deleted: true });
	expect(await site.php('return get_post_status($args);', results.prices.id)).toBe(false);
	await page.reload();
	await admin.shows('The agent has gone ahead');
});

test('A plan’s risky step comes first and shows as text, and a rejection leaves the site as it was', async ({
	site,
	agent,
	page,
	admin,
}) => {
	const markup = '<img src="data:," onerror="document.title=1">';
	const plan = await agent.create([
		pageStep('first'),
		pageStep('widget', { content: `<!-- wp:html -->${markup}<!-- /wp:html -->` }),
	]);
	await admin.open({ view: 'approvals' });
	await admin.shows('Nothing is waiting for you');
	const { confirmation_token } = await agent.call('propose-plan', { plan_id: plan.id });
	const before = await site.checksum();

	await page.reload();
	await expect(admin.link('Approvals 1')).toBeVisible();
	await admin.audit('approvals');
	await admin.link(/2 to create/).click();
	const steps = admin.root.locator('.sp-step');
	await expect(steps).toContainText([/Create page "widget".*Critical/, /Create page "first"/]);
	await expect(steps.first()).toContainText(markup);
	await expect(admin.root.locator('img')).toHaveCount(0);
	await admin.audit('approval-of-a-plan');

	await admin.button('Reject').click();
	await admin.shows('Rejected.');
	expect(await agent.refusal('confirm-plan', { confirmation_token })).toContain('An administrator rejected');
	expect((await site.checksum()).wp_posts).toBe(before.wp_posts);
});

test('An approved recipient is listed, and once withdrawn by keyboard needs a new approval', async ({
	site,
	agent,
	page,
	admin,
}) => {
	const recipient = 'orders@example.com';
	const plan = await agent.create([saveForm({ recipient })]);
	const { confirmation_token, approval_id } = await agent.call('propose-plan', { plan_id: plan.id });
	await (
		await adminOf(site)
	)('decide-proposal', { id: approval_id, approve: true });
	await agent.finish(await agent.call('confirm-plan', { confirmation_token }));
	const risk = async () => (await agent.preview([saveForm({ key: 'other', recipient })])).steps[0].risk;
	expect(await risk()).toBe('routine');

	await admin.open({ view: 'approvals' });
	await admin.shows(/orders@example.com\s*Contact us/);
	await admin.audit('recipients');
	await admin.press(admin.button(`Withdraw ${recipient}`));
	await expect(admin.dialog).toContainText(/go on mailing it.+Contact us/);
	await admin.press(admin.button('Withdraw'));
	await expect(admin.root).not.toContainText(recipient);
	expect(await risk()).toBe('critical');
	await admin.press(admin.link('Activity'), 'Shift+Tab');
	await expect(page.getByRole('row', { name: /Withdraw a recipient/ })).toContainText(recipient);
});

test('An editor cannot open an approval, and an administrator is told of one that is gone', async ({
	site,
	agent,
	page,
	admin,
}) => {
	admin.allowed.push(/status of 40[34]/);
	await admin.open({ view: 'approvals', id: 'ask_00' });
	await admin.shows('This request has expired or was withdrawn.');
	await admin.audit('error');

	const { approval_url } = await agent.call('propose-delete-post', { post_id: 1, permanent: true });
	await site.login(page, await site.createUser('editor'));
	expect((await page.goto(approval_url))?.status()).toBe(403);
});
