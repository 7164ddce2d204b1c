/** The same plans through WP-CLI and through MCP. */
import { planOf } from '../../scripts/lib/agent';
import { BenchSite, newPages, savePages } from './bench-site';
import { race, type Row, time, timesAsLong } from './measure';

export function commandLine(): Promise<Row[]> {
	return BenchSite.with(async (site) => {
		const rows: Row[] = [];
		for (const count of [10, 1000]) {
			const steps = savePages(newPages(count));
			const command = async () => {
				const { code, stderr } = await site.wp(
					['site-plans', 'run', '-', '--user=admin', '--yes'],
					JSON.stringify(planOf(steps)),
				);
				if (code !== 0) {
					throw new Error(stderr);
				}
			};
			const times = await race(3, {
				command: () => site.clear().then(() => time(command)),
				mcp: () => site.clear().then(() => time(() => site.run(steps))),
			});
			rows.push(timesAsLong(`\`wp site-plans run\` of ${count} new pages, against MCP`, times.command, times.mcp));
		}
		return rows;
	});
}
