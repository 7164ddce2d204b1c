import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '../support';
import { entries, post, publishContact, saveForm, showForms, valid } from './contact';

test.describe('Without JavaScript', () => {
	test.use({ javaScriptEnabled: false });

	test('A visitor gets errors that keep every answer, corrects them, and reloads harmlessly', async ({
		site,
		agent,
		page,
	}) => {
		await publishContact(agent, { success_message: 'Thanks & goodbye' });
		await site.plugin('shortcode', "add_shortcode('kiln', fn() => 'RAN');");
		const typed = `[kiln] </textarea><b>"it's" -- 9x9... :) Wordpress\n\nD:\\new &amp; 🥐`;
		await page.goto('/contact/');
		await page.getByLabel('Your name').fill('Ada "[kiln]"');
		await page.getByLabel('Email').fill('ada@');
		await page.getByLabel('Phone').fill('call me');
		await page.getByLabel('Places').fill('two');
		await page.getByLabel('Topic').selectOption('Classes');
		await page.getByLabel('Salt & ash').check();
		await page.getByLabel('Message').fill(typed);
		await page.getByRole('button', { name: 'Send' }).click();

		await expect(page.getByRole('alert').getByRole('link')).toHaveCount(4);
		await expect(page.locator('.wp-block-site-plans-form')).toBeFocused();
		await expect(page.getByLabel('Email')).toHaveAccessibleDescription(/valid email/);
		await expect(page.getByLabel('Message')).toHaveValue(typed);
		expect(await entries(site)).toEqual([]);
		await page.getByRole('link', { name: /^Email/ }).click();
		await expect(page.getByLabel('Email')).toBeFocused();

		await page.getByLabel('Email').fill(' ada@example.com ');
		await page.getByLabel('Phone').fill('+44 (20) 7946-0000');
		await page.getByLabel('Places').fill('0');
		await page.getByLabel('You may reply').check();
		await page.getByRole('button', { name: 'Send' }).click();
		await expect(page.getByRole('status')).toHaveText('Thanks & goodbye');
		await page.reload();
		expect(await entries(site)).toEqual([
			{
				name: 'Ada "[kiln]"',
				email: 'ada@example.com',
				phone: '+44 (20) 7946-0000',
				p: '0',
				topic: 'Classes',
				glazes: 'Salt & ash',
				s: typed,
				consent: 'Yes',
			},
		]);
		expect(await site.mail()).toMatchObject([
			{ to: [site.admin.email], replyTo: ['ada@example.com'], subject: expect.stringContaining('Contact us') },
		]);
	});
});

for (const theme of ['twentytwentyfive', 'twentytwentyone']) {
	test(`On ${theme}, forms on one page keep apart, fit a phone and pass axe`, async ({ site, agent, page }) => {
		await site.useTheme(theme);
		const news = saveForm({ key: 'news', title: 'News', fields: [{ name: 'email', type: 'email' }] }, 'news');
		await agent.run([saveForm(), news, showForms('contact', 'news', 'contact')]);
		await page.setViewportSize({ width: 360, height: 740 });
		await page.goto('/contact/');
		const forms = page.locator('.wp-block-site-plans-form');
		await forms.nth(2).getByRole('button').click();
		await expect(forms.nth(2).getByRole('alert')).toBeInViewport();
		await expect(page.getByRole('alert')).toHaveCount(1);
		expect((await new AxeBuilder({ page }).include('.wp-block-site-plans-form').analyze()).violations).toEqual([]);
		expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(360);

		await forms.nth(1).getByLabel('Email').fill('ada@example.com');
		await forms.nth(1).getByRole('button').click();
		await expect(forms.nth(1).getByRole('status')).toBeVisible();
		await expect(forms.locator('form')).toHaveCount(2);
		expect(await entries(site)).toEqual([{ email: 'ada@example.com' }]);
	});
}

test('A draft is not shown and takes no entries, and only a page with a form loads its styles', async ({
	site,
	agent,
}) => {
	const html = async (path: string) => (await fetch(site.url + path)).text();
	await publishContact(agent, { status: undefined });
	expect(await html('/contact/')).not.toContain('Your name');
	expect(await (await post(site, valid)).text()).toContain('no longer open');
	expect(await entries(site)).toEqual([]);

	await agent.run([saveForm()]);
	expect(await html('/contact/')).toContain('site-plans-form-view-style');
	expect(await html('/sample-page/')).not.toContain('site-plans-form');
	expect((await post(site, valid)).status).toBe(303);
});

test('An entry outlives a mail failure', async ({ site, agent }) => {
	await publishContact(agent);
	await site.plugin('mail', "add_filter('pre_wp_mail', fn() => throw new Exception('No mail server'));");
	expect((await post(site, valid)).status).toBe(303);
	expect(await site.sql('SELECT mail FROM wp_site_plans_entries')).toEqual([{ mail: 'failed' }]);
});

test('No answer or title adds a mail header', async ({ site, agent }) => {
	const header = '\r\nBcc: other@example.com';
	await publishContact(agent, { title: `Contact${header}` });
	expect(await (await post(site, { ...valid, email: valid.email + header })).text()).toContain('valid email');
	expect((await post(site, { ...valid, name: `Ada${header}` })).status).toBe(303);
	const [mail] = await site.mail();
	expect(mail).toMatchObject({ to: [site.admin.email], bcc: [] });
	expect(mail.raw.split(/\r?\n\r?\n/)[0]).not.toMatch(/^Bcc/m);
});

test('The honeypot, the size limit and the choices keep junk out', async ({ site, agent }) => {
	await publishContact(agent);
	expect((await post(site, valid, { site_plans_website: 'example.com' })).status).toBe(303);
	expect(await (await post(site, { ...valid, s: 'é'.repeat(10_001) })).text()).toContain('too long');
	expect(await (await post(site, { ...valid, topic: 'Other' })).text()).toContain('options shown');
	expect(await (await post(site, { email: valid.email, 'name][x': 'Ada' })).text()).toContain('is required');
	expect(await entries(site)).toEqual([]);
	expect((await post(site, { ...valid, s: 'é'.repeat(10_000), unknown: 'x' })).status).toBe(303);
	expect(await entries(site)).toHaveLength(1);
});

test('Parallel posts pass neither the check for repeats nor the rate limit', async ({ site, agent }) => {
	await publishContact(agent);
	// A site without salts makes them on first use, and the limit starts again every ten minutes.
	await site.php('wp_salt(); if (time() % 600 > 590) sleep(10);');
	await Promise.all([1, 2, 3, 4].map(() => post(site, valid)));
	expect(await entries(site)).toHaveLength(1);
	expect(await site.mail()).toHaveLength(1);

	const replies = await Promise.all(Array.from({ length: 12 }, (_, n) => post(site, { ...valid, s: `Note ${n}` })));
	const limited = replies.filter(({ status }) => status === 429);
	expect(limited).toHaveLength(3);
	expect(await limited[0].text()).toMatch(/Too many messages.*>Note .+<\/textarea>/s);
	expect(await entries(site)).toHaveLength(10);
});

test('A person inserts a form in the block editor and sees it', async ({ site, agent, page }) => {
	await agent.run([saveForm()]);
	await site.php(
		"update_user_meta(1, $wpdb->prefix . 'persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false]]);",
	);
	await site.login(page);
	await page.goto('/wp-admin/post-new.php');
	const canvas = page.frameLocator('[name="editor-canvas"]');
	await page.getByRole('button', { name: 'Block Inserter' }).click();
	await page.getByRole('searchbox').fill('enquiry');
	await page.getByRole('option', { name: /^\W*Form$/ }).click();
	await canvas.getByRole('combobox', { name: 'Form' }).selectOption('Contact us');
	await expect(canvas.getByText('Your name')).toBeVisible();
	expect(await page.evaluate("wp.data.select('core/editor').getEditedPostContent()")).toBe(
		'<!-- wp:site-plans/form {"key":"contact"} /-->',
	);
});
