import { setTimeout as sleep } from 'node:timers/promises';
import { adminOf } from '../access/helpers';
import { changeSettings, pageStep, paragraph, watchSaves } from '../journal/helpers';
import { isInterrupted } from '../recovery/crash';
import { Random } from '../schema/random';
import { type Agent, at, expect, type Journal, planOf, Refusal, type Reply, type Step, test } from '../support';
import { installRandomKiller } from './killer';

const CLIENTS = 8;
const STEPS_A_GROUP = 5;
const GROUPS_A_PLAN = 5;
const STEPS_A_KILL = 12;
const END = '[end]';

const seed = Number(process.env.SOAK_SEED ?? 1);
const plansEach = Math.ceil(Number(process.env.SOAK_STEPS ?? 400) / (CLIENTS * GROUPS_A_PLAN * STEPS_A_GROUP));
const planCount = CLIENTS * plansEach;
const stepCount = planCount * GROUPS_A_PLAN * STEPS_A_GROUP;

/** Steps of which a repeat would show: nothing keeps a draft's slug unique, and each edit adds to the client's ledger. */
function group(client: number, name: string): Step[] {
	const ref = (step: string) => ({ $ref: `${step}-${name}.id` });
	const step = (id: string, tool: string, args: object) => ({ id: `${id}-${name}`, tool, arguments: args });
	return [
		step('tag', 'save_term', { taxonomy: 'post_tag', slug: `tag-${name}`, name }),
		pageStep(`draft-${name}`, { status: 'draft', meta: { first: name, second: name } }),
		pageStep(`child-${name}`, { parent: ref('draft') }),
		pageStep(`post-${name}`, { post_type: 'post', terms: { post_tag: [ref('tag')] } }),
		step('line', 'save_content', {
			post_type: 'page',
			slug: `ledger-${client}`,
			edits: [{ find: END, replace: `${name} ${END}` }],
		}),
	];
}

function groupNames(client: number, plan: number): string[] {
	return Array.from({ length: GROUPS_A_PLAN }, (_, index) => `c${client}p${plan}g${index}`);
}

function range(length: number): number[] {
	return Array.from({ length }, (_, index) => index);
}

class Figures {
	lostReplies = 0;
	readonly findings: Record<string, number> = { applied: 0, partial: 0, not_applied: 0 };
	/** The IDs of steps that recovery was asked to retry, once for each time. */
	readonly retried: string[] = [];
}

/** Takes a plan to its end as the manual says, knowing nothing of the kills but that replies get lost. */
async function drive(agent: Agent, steps: Step[], oneByOne: boolean, figures: Figures): Promise<void> {
	const call = async (name: string, input: object): Promise<Reply> => {
		const outcome = await agent.outcome(name, input).catch((error) => {
			expect(String(error)).toContain('502 Bad Gateway');
			figures.lostReplies++;
		});
		if (outcome instanceof Refusal) {
			expect(outcome.message).toMatch(/^(busy|needs_recovery): /);
			await sleep(100);
			return undefined;
		}
		return outcome;
	};
	const recover = async (journal: Journal): Promise<Journal | undefined> => {
		const report = await call('recover-plan-step', at(journal));
		if (report === undefined) {
			return undefined;
		}
		expect(report.finding, JSON.stringify(report.evidence)).not.toBe('diverged');
		const resolution = report.finding === 'applied' ? 'adopt' : 'retry';
		if (resolution === 'retry') {
			figures.retried.push(journal.steps[journal.next_step ?? 0].id);
		}
		const settled = await call('recover-plan-step', { ...at(journal), resolution });
		figures.findings[report.finding] += settled === undefined ? 0 : 1;
		return settled;
	};

	let journal: Journal | undefined;
	while (journal === undefined) {
		journal = await call('create-plan', { plan: planOf(steps) });
	}
	const plan_id = journal.id;
	while (!journal?.complete) {
		if (journal === undefined) {
			journal = await call('get-plan', { plan_id });
		} else if (isInterrupted(journal)) {
			journal = await recover(journal);
		} else {
			const step = journal.steps[journal.next_step ?? 0];
			expect(step.status, JSON.stringify(step)).not.toBe('conflict');
			const single = step.status === 'prepared' ? 'apply-plan-step' : 'prepare-plan-step';
			journal = await call(oneByOne ? single : 'run-plan', at(journal));
		}
	}
}

test.use({ siteOptions: { redis: true }, twoNodes: true });

test(`${CLIENTS} clients on two nodes take ${stepCount} steps under random kills: nothing is lost or doubled`, async ({
	site,
	agent,
	connect,
}) => {
	test.setTimeout(120_000 + stepCount * 200);
	await changeSettings(site, { limits: { writes_per_minute: 6000 } });
	await agent.run(range(CLIENTS).map((client) => pageStep(`ledger-${client}`, { content: paragraph(END) })));
	const admin = await adminOf(site);
	const clients = await Promise.all(
		range(CLIENTS).map(async (client) => connect(await admin('create-connection', { name: `Client ${client}` }))),
	);
	const saves = await watchSaves(site);
	const killAtRandom = await installRandomKiller(site, new Random(seed));

	const figures = new Figures();
	const ended = new AbortController();
	const killing = killAtRandom(Math.round(stepCount / STEPS_A_KILL), stepCount, ended.signal);
	await Promise.all(
		clients.map(async (client, index) => {
			for (const plan of range(plansEach)) {
				const steps = groupNames(index, plan).flatMap((name) => group(index, name));
				await drive(client, steps, (index + plan) % CLIENTS === 0, figures);
			}
		}),
	).finally(() => ended.abort());
	const kills = await killing;
	const { lostReplies, findings } = figures;
	console.log(`Seed ${seed}: ${kills} kills, ${lostReplies} lost replies, recoveries ${JSON.stringify(findings)}`);
	expect(figures.retried.length + findings.applied, 'Steps that a kill interrupted').toBeGreaterThan(0);

	const column = async (query: string) => (await site.sql(query)).map((row) => Object.values(row).join(' ')).sort();
	const namesOf = (client: number) => range(plansEach).flatMap((plan) => groupNames(client, plan));
	const each = (...lines: string[]) =>
		range(CLIENTS)
			.flatMap(namesOf)
			.flatMap((name) => lines.map((line) => line.replaceAll('*', name)))
			.sort();
	const ours = "p.post_type IN ('page', 'post') AND p.ID > 3 AND p.post_name NOT LIKE 'ledger-%'";

	expect(
		await column(`SELECT p.post_name, p.post_status, COALESCE(parent.post_name, 'top') FROM wp_posts p
			LEFT JOIN wp_posts parent ON parent.ID = p.post_parent WHERE ${ours}`),
	).toEqual(each('draft-* draft top', 'child-* publish draft-*', 'post-* publish top'));
	expect(
		await column(`SELECT p.post_name, meta_key, meta_value FROM wp_posts p JOIN wp_postmeta ON post_id = ID
			WHERE ${ours} AND meta_key IN ('first', 'second')`),
	).toEqual(each('draft-* first *', 'draft-* second *'));
	expect(
		await column(`SELECT t.slug, tt.count, p.post_name FROM wp_terms t LEFT JOIN wp_term_taxonomy tt USING (term_id)
			LEFT JOIN wp_term_relationships USING (term_taxonomy_id) LEFT JOIN wp_posts p ON ID = object_id
			WHERE t.slug LIKE 'tag-%'`),
	).toEqual(each('tag-* 1 post-*'));
	for (const client of range(CLIENTS)) {
		// Through WordPress, so that what Redis holds is checked too.
		const ledger = await site.php('return get_page_by_path($args)->post_content;', `ledger-${client}`);
		expect(ledger).toBe(paragraph([...namesOf(client), END].join(' ')));
	}
	expect(
		await column(`SELECT status, COUNT(DISTINCT plan_id) AS plans, COUNT(*) AS steps FROM wp_site_plans_steps
			JOIN wp_site_plans_plans p ON p.id = plan_id WHERE connection_id LIKE 'token:%' GROUP BY status`),
	).toEqual([`completed ${planCount} ${stepCount}`]);

	const created = saves().filter((slug) => !slug.startsWith('ledger-'));
	const repeats = created.filter((slug, index) => created.indexOf(slug) !== index);
	expect(
		repeats.filter((slug) => !figures.retried.includes(slug)),
		'Pages saved again though nobody asked for a retry',
	).toEqual([]);
});
