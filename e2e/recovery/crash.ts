import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, at, expect, type Journal, type Reply, type Site } from '../support';

const INTERRUPTED = ['running', 'uncertain', 'failed'];

/** Lets a test SIGKILL the PHP worker just before the nth SQL write of a call. */
export async function installKiller(site: Site) {
	const trigger = join(site.contentDir, 'kill-before');
	const victim = join(site.contentDir, 'killed-at');
	await site.plugin(
		'killer',
		`$left = (int) @file_get_contents('${trigger}');
		if ($left > 0) {
			add_filter('query', function ($query) use (&$left) {
				if (preg_match('/^\\s*(INSERT|UPDATE|DELETE|REPLACE)\\b/i', $query) && --$left === 0) {
					file_put_contents('${victim}', substr($query, 0, 200));
					posix_kill(getmypid(), 9);
				}
				return $query;
			});
		}`,
	);
	/** Returns the statement that the call died before, or null if it made fewer writes and so ran to its end. */
	return async (write: number, call: () => Promise<unknown>): Promise<string | null> => {
		rmSync(victim, { force: true });
		writeFileSync(trigger, String(write));
		try {
			await call();
			return null;
		} catch (error) {
			if (!existsSync(victim)) {
				throw error;
			}
			return readFileSync(victim, 'utf8');
		} finally {
			rmSync(trigger);
		}
	};
}

/** Gets a plan or its undo past its gate. The site must be set never to ask a person. */
export async function confirmPlan(agent: Agent, id: string, input: object = {}): Promise<Journal> {
	const { confirmation_token } = await agent.call('propose-plan', { plan_id: id, ...input });
	return agent.call('confirm-plan', { confirmation_token });
}

export async function undoPlan(agent: Agent, id: string, skip?: string[]): Promise<Journal> {
	return agent.call('undo-plan', { ...at(await confirmPlan(agent, id, { undo: true, skip })), skip });
}

export function isInterrupted(journal: Journal): boolean {
	return journal.steps.some((step) => INTERRUPTED.includes(step.status));
}

/** Settles the interrupted step as the manual says: adopt what is applied, and retry the rest. */
export async function recover(agent: Agent, journal: Journal): Promise<Journal> {
	const { finding, evidence } = await agent.call('recover-plan-step', at(journal));
	expect(finding, JSON.stringify(evidence)).not.toBe('diverged');
	return agent.call('recover-plan-step', { ...at(journal), resolution: finding === 'applied' ? 'adopt' : 'retry' });
}

/** Takes a plan or its undo from wherever a crash left it to its end. */
export async function carryOn(agent: Agent, id: string, call: 'run-plan' | 'undo-plan', recovers = true) {
	let journal: Journal = await agent.call('get-plan', { plan_id: id });
	if (recovers && isInterrupted(journal)) {
		journal = await recover(agent, journal);
	}
	if (journal.status === 'undone') {
		return journal;
	}
	do {
		journal = await agent.call(call, at(journal));
	} while (['fresh_request', 'time_budget'].includes(journal.stopped));
	expect(journal.stopped, journal.message).toBe('complete');
	return journal;
}

/** Makes every ID from here on six digits long, so that `siteState` can tell new IDs from other numbers. */
export async function raiseIds(site: Site): Promise<void> {
	await site.sql(
		`INSERT INTO wp_posts (ID, post_type, post_content, post_title, post_excerpt, to_ping, pinged, post_content_filtered)
		VALUES (770000, 'revision', '', '', '', '', '', '')`,
	);
	await site.sql("INSERT INTO wp_terms (term_id, name, slug) VALUES (780000, 'floor', 'floor')");
}

/** Everything that `find` and `read` show, with how many rows and files hold it. New IDs and today's times are masked. */
export async function siteState(site: Site): Promise<Reply> {
	const state = await site.php(
		`$call = function ($name, $input) {
			$reply = wp_get_ability("site-plans/$name")->execute($input);
			return is_wp_error($reply) ? throw new Exception($reply->get_error_message()) : json_decode(json_encode($reply), true);
		};
		$state = [];
		foreach ($call('inspect-site', [])['kinds'] as $kind) {
			// No plan changes a user, whose state holds the times at which their posts were saved.
			if ($kind === 'user' || $kind === 'template' && !wp_is_block_theme() || $kind === 'global_styles' && !wp_theme_has_theme_json()) {
				continue;
			}
			$filters = $kind === 'post' ? [[], ['status' => 'trash']] : [[]];
			foreach ($filters as $filter) {
				foreach ($call('find', ['kind' => $kind, 'per_page' => 100] + $filter)['items'] as $row) {
					$read = $call('read', ['kind' => $kind] + (isset($row['key']) ? ['key' => $row['key']] : ['id' => $row['id']]));
					$state[$kind][] = ['version' => null, 'id' => isset($read['key']) ? null : $read['id']] + $read;
				}
			}
		}
		$state['posts'] = $wpdb->get_col("SELECT CONCAT(post_type, ' ', post_status) FROM $wpdb->posts WHERE post_type <> 'revision' ORDER BY 1");
		$state['terms'] = $wpdb->get_col("SELECT CONCAT(taxonomy, ' ', count) FROM $wpdb->term_taxonomy
			WHERE taxonomy NOT IN ('wp_theme', 'wp_template_part_area') ORDER BY 1");
		return $state;`,
	);
	const files = readdirSync(join(site.contentDir, 'uploads'), { recursive: true, withFileTypes: true })
		.filter((entry) => entry.isFile())
		.map((entry) => entry.name);
	const days = [-1, 0, 1].map((days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10));
	const masked = JSON.stringify({ ...state, files: files.sort() })
		.replace(/\b7[78]0\d{3}\b/g, '0')
		.replace(new RegExp(`(${days.join('|')})[ T]\\d\\d:\\d\\d:\\d\\d`, 'g'), 'today');
	return JSON.parse(masked);
}
