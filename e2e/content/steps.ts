import { at, expect, type Agent, type Journal, type Reply, type Site, type Step } from '../support';

type Arguments = Record<string, unknown>;

export const step = (tool: string, args: Arguments, id = 'step'): Step => ({ id, tool, arguments: args });
export const save = (args: Arguments, id?: string): Step => step('save_content', args, id);
export const ref = (path: string) => ({ $ref: path });
export const paragraph = (text: string): string => `<!-- wp:paragraph --><p>${text}</p><!-- /wp:paragraph -->`;

/** Saves a published page whose step ID and title are its slug. */
export const pageStep = (slug: string, args: Arguments = {}, id = slug): Step =>
	save({ post_type: 'page', slug, title: slug, status: 'publish', ...args }, id);

export const category = (slug: string, args: Arguments = {}, id = slug): Step =>
	step('save_term', { taxonomy: 'category', slug, name: slug, ...args }, id);

/** The preview of the last step of a valid plan. */
export async function previewOf(agent: Agent, ...steps: Step[]): Promise<Reply> {
	const preview = await agent.preview(steps);
	expect(preview.problems).toEqual([]);
	return preview.steps.at(-1);
}

/** The first problem of an invalid plan, as `code path: message`. */
export async function problemOf(agent: Agent, ...steps: Step[]): Promise<string> {
	const { problems } = await agent.preview(steps);
	expect(problems.length, JSON.stringify(steps)).toBeGreaterThan(0);
	return `${problems[0].code} ${problems[0].path}: ${problems[0].message}`;
}

export async function stateOf(agent: Agent, id: number, kind = 'post'): Promise<Reply> {
	return (await agent.call('read', { kind, id })).state;
}

/** Runs a plan, and checks that WordPress stored what the preview said. */
export async function apply(agent: Agent, ...steps: Step[]): ReturnType<Agent['run']> {
	const journal = await agent.run(steps);
	expect(journal.steps.filter((each) => each.differences !== undefined)).toEqual([]);
	return journal;
}

/** Also checks that a second run would change nothing. */
export async function applyTwice(agent: Agent, ...steps: Step[]): ReturnType<Agent['run']> {
	const journal = await apply(agent, ...steps);
	const again = await agent.preview(steps);
	expect(again.problems).toEqual([]);
	expect(again.steps.filter((each: Reply) => each.action !== 'unchanged')).toEqual([]);
	return journal;
}

export async function undo(agent: Agent, journal: Journal): Promise<void> {
	const outcome = await agent.outcome('undo-plan', at(journal));
	if (String(outcome.message ?? outcome.stopped).startsWith('confirmation_required')) {
		const { confirmation_token } = await agent.call('propose-plan', { plan_id: journal.id, undo: true });
		await agent.call('confirm-plan', { confirmation_token });
		await agent.call('undo-plan', at(await agent.call('get-plan', { plan_id: journal.id })));
	}
	const { steps } = await agent.call('get-plan', { plan_id: journal.id });
	expect(
		steps.filter((each: Reply) => each.status !== 'undone'),
		JSON.stringify(outcome.message ?? outcome),
	).toEqual([]);
}

/** The proposal to undo a plan, as text. */
export async function undoPreviewOf(agent: Agent, journal: Journal): Promise<string> {
	return JSON.stringify(await agent.call('propose-plan', { plan_id: journal.id, undo: true }));
}

/** Lets critical steps run on a token alone. */
export const askNobody = (site: Site) => site.php(`update_option('site_plans_settings', '{"ask_before":"never"}');`);

/** Takes capabilities from every user, as a network does from a site's administrator. */
export const deny = (site: Site, ...capabilities: string[]) =>
	site.plugin(
		'deny',
		`add_filter('map_meta_cap', fn($caps) => array_intersect($caps, explode(',', '${capabilities.join(',')}')) ? ['do_not_allow'] : $caps);`,
	);

/** What a logged-out visitor gets. */
export async function visit(site: Site, path: string): Promise<{ status: number; html: string; url: string }> {
	const response = await fetch(path.startsWith('http') ? path : site.url + path);
	return { status: response.status, html: await response.text(), url: response.url };
}

/** Everything that is stored of a post, but for the time of its last change and WordPress's own notes. */
export async function rowsOf(site: Site, id: number): Promise<unknown> {
	const [{ post_modified: _local, post_modified_gmt: _gmt, ...post }] = await site.sql(
		'SELECT * FROM wp_posts WHERE ID = ?',
		[id],
	);
	return {
		post,
		meta: await site.sql(
			`SELECT meta_key, meta_value FROM wp_postmeta WHERE post_id = ?
			AND meta_key NOT IN ('_pingme', '_encloseme', '_wp_old_slug', '_wp_old_date') ORDER BY meta_key, meta_id`,
			[id],
		),
		terms: await site.sql(
			`SELECT x.term_id FROM wp_term_relationships r JOIN wp_term_taxonomy x ON x.term_taxonomy_id = r.term_taxonomy_id
			WHERE r.object_id = ? ORDER BY 1`,
			[id],
		),
	};
}
