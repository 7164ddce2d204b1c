import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../schema/random';
import type { Site } from '../support';

/** One kill in this many is of any request, such as a reader or one that waits for the lock. The rest are of the writer. */
const BYSTANDERS = 4;
const MAX_DELAY_MS = 12;

/**
 * Sends SIGKILL to this site's PHP workers in mid-request, from outside, so that it can land anywhere: in a hook, between
 * two queries, or while the database works on one. Kills are spread over the run by its progress, not by the clock.
 */
export async function installRandomKiller(site: Site, random: Random) {
	const folder = join(site.contentDir, 'uploads/workers');
	const progress = `${folder}.progress`;
	mkdirSync(folder);
	writeFileSync(progress, '');
	// Each worker names itself while it serves an MCP request, and its file has a size once it has begun a step.
	await site.plugin(
		'workers',
		`if (str_contains($_SERVER['REQUEST_URI'], '/mcp')) {
			$worker = '${folder}/' . getmypid();
			touch($worker);
			register_shutdown_function(fn () => @unlink($worker));
			add_filter('query', function ($query) use ($worker) {
				if (str_starts_with($query, 'UPDATE') && str_contains($query, "THEN 'running'")) {
					file_put_contents($worker, '.', FILE_APPEND);
					file_put_contents('${progress}', '.', FILE_APPEND);
				}
				return $query;
			});
		}`,
	);
	const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

	/** Returns how many workers it killed: `wanted`, unless the run ended first. */
	return async (wanted: number, steps: number, ended: AbortSignal): Promise<number> => {
		const schedule = Array.from({ length: wanted }, () => ({
			after: random.below(steps),
			delay: random.below(MAX_DELAY_MS),
			anyone: random.below(BYSTANDERS) === 0,
			pick: random.below(1000),
		})).sort((a, b) => a.after - b.after);
		const killed: string[] = [];
		while (killed.length < wanted && !ended.aborted) {
			const { after, delay, anyone, pick } = schedule[killed.length];
			const isDue = sizeOf(progress) >= after;
			await sleep(isDue ? delay : 5);
			const serving = isDue ? readdirSync(folder).filter((pid) => !killed.includes(pid)) : [];
			const victims = serving.filter((pid) => anyone || sizeOf(join(folder, pid)) > 0);
			const pid = victims[pick % victims.length];
			if (pid !== undefined) {
				process.kill(Number(pid), 'SIGKILL');
				killed.push(pid);
			}
		}
		return killed.length;
	};
}
