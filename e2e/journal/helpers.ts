import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, at, expect, type Journal, type Site, type Step } from '../support';

/** A step that publishes the page with this slug. */
export function pageStep(slug: string, more: object = {}): Step {
	return {
		id: slug,
		tool: 'save_content',
		arguments: { post_type: 'page', slug, title: slug, status: 'publish', ...more },
	};
}

export function pageSteps(count: number): Step[] {
	return Array.from({ length: count }, (_, index) => pageStep(`page-${index}`));
}

export function paragraph(text: string): string {
	return `<!-- wp:paragraph --><p>${text}</p><!-- /wp:paragraph -->`;
}

/** Prepares and applies the step in hand. */
export async function takeStep(agent: Agent, journal: Journal): Promise<Journal> {
	const prepared = await agent.call('prepare-plan-step', at(journal));
	return agent.call('apply-plan-step', at(prepared));
}

export function reread(agent: Agent, journal: Journal): Promise<Journal> {
	return agent.call('get-plan', { plan_id: journal.id });
}

export function statuses(journal: Journal): string[] {
	return journal.steps.map((step) => step.status);
}

/** The pages that a fresh site does not have, oldest first. */
export async function newPages(site: Site, column = 'post_name'): Promise<unknown[]> {
	const posts = site.id === 1 ? 'wp_posts' : `wp_${site.id}_posts`;
	const fresh = "'sample-page', 'privacy-policy'";
	const rows = await site.sql(
		`SELECT ${column} FROM ${posts} WHERE post_type = 'page' AND post_name NOT IN (${fresh}) ORDER BY ID`,
	);
	return rows.map((row) => row[column]);
}

export async function changeSettings(site: Site, settings: object): Promise<void> {
	await site.php("update_option('site_plans_settings', $args);", JSON.stringify(settings));
}

/** Returns a function that lists the slug of every page saved from now on, once for each save. */
export async function watchSaves(site: Site): Promise<() => string[]> {
	const file = join(site.contentDir, 'uploads/saves.txt');
	writeFileSync(file, '');
	await site.plugin(
		'watch-saves',
		`add_action('save_post_page', fn ($id, $post) => file_put_contents('${file}', "$post->post_name\\n", FILE_APPEND), 10, 2);`,
	);
	return () => readFileSync(file, 'utf8').split('\n').filter(Boolean);
}

/** Holds up the request that saves the page with this slug, inside a hook, until it is released. */
export async function stallSave(site: Site, slug: string) {
	const file = join(site.contentDir, 'uploads/stalled');
	await site.plugin(
		'stall',
		`add_action('save_post_page', function ($id, $post) {
			if ($post->post_name === '${slug}') {
				touch('${file}');
				while (!glob('${file}.released') && glob('${file}')) {
					usleep(10000);
				}
			}
		}, 10, 2);`,
	);
	return {
		reached: () => expect.poll(() => existsSync(file)).toBe(true),
		release: () => writeFileSync(`${file}.released`, ''),
	};
}
