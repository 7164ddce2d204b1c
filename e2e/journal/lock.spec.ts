import { at, expect, test } from '../support';
import { newPages, pageStep, reread, stallSave, statuses } from './helpers';

for (const [database, siteOptions] of Object.entries({ MariaDB: {}, SQLite: { sqlite: true } })) {
	test.describe(`On ${database}`, () => {
		test.use({ siteOptions });

		test('A second writer is told that the site is busy, while readers and people carry on', async ({
			site,
			agent,
			connect,
		}) => {
			const other = await connect({ user: site.admin });
			const [slow, waiting] = [await agent.create([pageStep('slow')]), await other.create([pageStep('waiting')])];
			const stall = await stallSave(site, 'slow');
			const run = agent.finish(slow);
			await stall.reached();

			expect(await other.refusal('run-plan', at(waiting))).toMatch(/^busy: /);
			expect(statuses(await reread(agent, slow))).toEqual(['running']);
			expect(await other.preview([pageStep('later')])).toMatchObject({ valid: true });
			expect(await site.php("return wp_update_post(['ID' => 2, 'post_title' => 'By a person']);")).toBe(2);

			stall.release();
			await run;
			await other.finish(waiting);
			expect(await newPages(site)).toEqual(['slow', 'waiting']);
		});
	});
}
