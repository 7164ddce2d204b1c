/** Ten times the steps, on a site of 100,000 posts. */
import { BenchSite, COST, newPages, savePages } from './bench-site';
import { race, type Row, time, timesAsLong } from './measure';

export function scale(): Promise<Row[]> {
	return BenchSite.with((fresh) =>
		BenchSite.with(async (large) => {
			await large.addPosts(100_000);
			let peak = 0;
			const perStep = (site: BenchSite, count: number) => async () => {
				const steps = savePages(newPages(count));
				await site.clear();
				const milliseconds = await time(async () => {
					const journal = await site.create(steps, COST);
					peak = Math.max(peak, site.cost().megabytes);
					await site.finish(journal, 'run-plan', COST);
				});
				peak = Math.max(peak, site.cost().megabytes);
				return milliseconds / count;
			};
			const times = await race(5, { small: perStep(fresh, 100), large: perStep(large, 1000) });
			return [
				timesAsLong(
					'A step of 1,000 among 100,000 posts, against a step of 100 on a fresh site',
					times.large,
					times.small,
					1.3,
				),
				{
					work: 'The most memory that any of those calls took, of 128 MB',
					figures: `${peak.toFixed(0)} MB`,
					met: peak < 128,
				},
			];
		}),
	);
}
