import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { join } from 'node:path';
import { test as base, expect } from '../support';

const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 375, height: 740 };

/** The admin screen, in the administrator's browser. */
export class Screen {
	readonly root: Locator;
	readonly dialog: Locator;
	/** Console errors that the test causes on purpose. */
	readonly allowed: RegExp[] = [];

	constructor(readonly page: Page) {
		this.root = page.locator('#site-plans');
		this.dialog = page.getByRole('dialog');
	}

	async open(route: Record<string, string> = {}): Promise<void> {
		await this.page.goto(`/wp-admin/admin.php?${new URLSearchParams({ page: 'site-plans', ...route })}`);
	}

	button(name: string | RegExp): Locator {
		return this.page.locator('#site-plans, .sp-dialog').getByRole('button', { name, exact: true });
	}

	link(name: string | RegExp): Locator {
		return this.root.getByRole('link', { name, exact: true });
	}

	step(title: string): Locator {
		return this.root.locator('.sp-step').filter({ has: this.page.getByRole('button', { name: title }) });
	}

	async shows(text: string | RegExp): Promise<void> {
		await expect(this.root).toContainText(text);
	}

	/** Gets to a control and uses it by keyboard alone. */
	async press(control: Locator, move = 'Tab'): Promise<void> {
		for (let moves = 0; moves < 20 && !(await control.evaluate((element) => element.matches(':focus'))); moves++) {
			await this.page.keyboard.press(move);
		}
		await expect(control).toBeFocused();
		await this.page.keyboard.press('Enter');
	}

	/** No axe violation, and no sideways scrolling on a phone. `SCREENSHOTS=folder` also saves how the view looks. */
	async audit(name: string): Promise<void> {
		await expect(this.root.locator('h2')).toBeVisible();
		await expect(this.page.locator('.sp-loading')).toHaveCount(0);
		await this.page.mouse.move(DESKTOP.width - 1, DESKTOP.height - 1);
		await this.page.waitForFunction(() =>
			document
				.getAnimations()
				.every((each) => each.playState !== 'running' || each.effect?.getTiming().iterations === Infinity),
		);
		const scope = (await this.dialog.count()) > 0 ? '.sp-dialog' : '#site-plans';
		// Loading axe takes longer than running it, so a page that has it gets an empty statement.
		const axeSource = (await this.page.evaluate(() => 'axe' in window)) ? ';' : undefined;
		const { violations } = await new AxeBuilder({ page: this.page, axeSource })
			.include(scope)
			.setLegacyMode()
			.analyze();
		const found = violations.flatMap(({ id, nodes }) =>
			nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
		);
		expect.soft(found, `axe on ${name}`).toEqual([]);
		await this.save(name);
		await this.page.setViewportSize(PHONE);
		await expect
			.poll(() => this.page.evaluate(() => document.documentElement.scrollWidth))
			.toBeLessThanOrEqual(PHONE.width);
		await this.save(`${name}-phone`);
		await this.page.setViewportSize(DESKTOP);
	}

	private async save(name: string): Promise<void> {
		if (process.env.SCREENSHOTS) {
			await this.page.evaluate(() => window.scrollTo(0, 0));
			await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
		}
	}
}

export const test = base.extend<{ admin: Screen }>({
	viewport: DESKTOP,
	admin: async ({ site, page }, use) => {
		const admin = new Screen(page);
		const errors: string[] = [];
		page.on('pageerror', (error) => errors.push(String(error)));
		page.on('console', (message) => {
			if (message.type() === 'error') {
				errors.push(`${message.text()} ${message.location().url}`);
			}
		});
		await page.emulateMedia({ reducedMotion: 'reduce' });
		// Core's command palette loads the block editor on every page, which takes longer than most of these tests.
		await site.plugin('no-palette', "remove_action('admin_enqueue_scripts', 'wp_enqueue_command_palette_assets');");
		await site.login(page);
		await use(admin);
		await page.close();
		expect(errors.filter((error) => !admin.allowed.some((allowed) => allowed.test(error)))).toEqual([]);
	},
});

export { expect };
