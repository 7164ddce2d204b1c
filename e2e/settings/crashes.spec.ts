import { changeSettings } from '../journal/helpers';
import { carryOn, confirmPlan, installKiller } from '../recovery/crash';
import { at, expect, test, type Site } from '../support';
import { settingsStep, visit } from './helpers';

/** Kills `call` before each of its writes in turn, from the site as it is now, and has `check` finish and judge it. */
async function killAtEachWrite(site: Site, call: () => Promise<unknown>, check: () => Promise<void>): Promise<void> {
	const killBefore = await installKiller(site);
	const restore = await site.snapshot();
	let write = 0;
	let statement: string | null;
	do {
		await restore();
		statement = await killBefore(++write, call);
		await test.step(`Killed before ${statement}`, check);
	} while (statement !== null);
	expect(write).toBeGreaterThan(4);
}

test.use({ siteOptions: { redis: true } });
test.slow();

test('Addresses work after a permalink change or its undo is killed at any write', async ({ site, agent }) => {
	const { id } = await agent.create([settingsStep({ permalink_structure: '/news/%postname%/' })]);
	for (const [call, path] of [
		['run-plan', '/news/hello-world/'],
		['undo-plan', '/hello-world/'],
	] as const) {
		const journal = await confirmPlan(agent, id, { undo: call === 'undo-plan' });
		await killAtEachWrite(
			site,
			() => agent.call(call, at(journal)),
			async () => {
				await carryOn(agent, id, call);
				expect((await visit(site.url + path)).status).toBe(200);
			},
		);
	}
});

test('A removal of a user that is killed at any write can be asked for again, and keeps the trash', async ({
	site,
	agent,
}) => {
	await changeSettings(site, { ask_before: 'never' });
	const { id } = await site.createUser('author');
	// Each row of a profile is a write of its own, and two show all that more would.
	await site.sql("DELETE FROM wp_usermeta WHERE user_id = ? AND meta_key NOT IN ('nickname', 'wp_capabilities')", [id]);
	await site.php("wp_update_post(['ID' => 2, 'post_author' => $args]);", id);
	const remove = async () => {
		const { confirmation_token } = await agent.call('propose-delete-user', { user_id: id });
		return agent.call('confirm-delete-user', { confirmation_token });
	};
	const exists = async () => (await site.sql('SELECT ID FROM wp_users WHERE ID = ?', [id])).length > 0;

	await killAtEachWrite(site, remove, async () => {
		if (await exists()) {
			await remove();
		}
		expect(await exists()).toBe(false);
		expect(await site.sql('SELECT post_status FROM wp_posts WHERE ID = 2')).toEqual([{ post_status: 'trash' }]);
	});
});
