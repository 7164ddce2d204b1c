/** 100 new pages by a plan, against the other ways to make them. */
import { at } from '../../scripts/lib/agent';
import { BenchSite, newPages, savePages } from './bench-site';
import { race, type Row, time, timesAsFast, timesAsLong } from './measure';

const RIVAL_MCP = '/wp-json/bench/v1/mcp';
const BATCH_SIZE = 25;

const pages = newPages(100);
const steps = savePages(pages);

export function building(): Promise<Row[]> {
	return BenchSite.with(async (site) => {
		const onFreshSite = (work: () => Promise<unknown>, before?: () => Promise<unknown>) => async () => {
			await site.clear();
			await before?.();
			const milliseconds = await time(work);
			const [{ made }] = await site.sql("SELECT COUNT(*) AS made FROM wp_posts WHERE post_name LIKE 'page-%'");
			if (Number(made) !== pages.length) {
				throw new Error(`A rival left ${made} pages.`);
			}
			return milliseconds;
		};
		const batch = (query: string) => async () => {
			for (let first = 0; first < pages.length; first += BATCH_SIZE) {
				const requests = pages
					.slice(first, first + BATCH_SIZE)
					.map((page) => ({ path: `/wp/v2/pages${query}`, body: { ...page, status: 'publish' } }));
				await site.post('/wp-json/batch/v1', { requests });
			}
		};
		const plan = () => site.run(steps);
		const times = await race(41, {
			plan: onFreshSite(plan),
			floor: onFreshSite(() => site.post('/wp-json/bench/v1/floor', { pages })),
			again: onFreshSite(plan, plan),
			trimmed: onFreshSite(batch('?_fields=id')),
			batch: onFreshSite(batch('')),
			calls: onFreshSite(async () => {
				for (const page of pages) {
					await site.tool(RIVAL_MCP, 'bench/insert', page);
				}
			}),
		});
		return [
			timesAsFast('100 new 2 KB pages by a plan, against one MCP call a page', times.plan, times.calls, 6),
			timesAsFast('The same, against core’s REST batch', times.plan, times.batch, 2),
			timesAsFast('The same, against the batch with `_fields=id`', times.plan, times.trimmed, 1),
			timesAsLong('The same, against a bare `wp_insert_post` loop', times.plan, times.floor, 1.6),
			timesAsFast('The same plan again, against its first run', times.again, times.plan, 3),
		];
	});
}

export function singleCalls(): Promise<Row[]> {
	return BenchSite.with(async (site) => {
		let journal = await site.create(steps);
		const times = await race(95, {
			apply: async () => {
				const prepared = await site.call('prepare-plan-step', at(journal));
				return time(async () => (journal = await site.call('apply-plan-step', at(prepared))));
			},
			get: () => time(() => site.call('get-plan', { plan_id: journal.id })),
			nothing: () => time(() => site.tool(RIVAL_MCP, 'bench/nothing', { id: 1 })),
		});
		return [
			timesAsLong(
				'`apply-plan-step` in a 100-step plan, against an MCP call that does nothing',
				times.apply,
				times.nothing,
				1.5,
			),
			timesAsLong('`get-plan` of that plan, against the same', times.get, times.nothing, 1.5),
		];
	});
}
