import { changeSettings, pageStep, reread } from '../journal/helpers';
import { Random } from '../schema/random';
import { type Agent, at, expect, type Journal, type Reply, type Site, test } from '../support';
import { confirmPlan, installKiller, isInterrupted } from './crash';

const SLUGS = ['a', 'b', 'c'];
const SEEDS = [1, 2, 3, 4];
const PLANS_A_SEED = 4;

/** What the guarantees say that the site must hold, given only the statuses that the journal reports. */
class Model {
	/** Each page's titles, oldest first: an undo takes the last one off. */
	private titles = new Map(SLUGS.map((slug) => [slug, [] as string[]]));
	/** How often a person has edited each page. The count is the page's excerpt, which no step names. */
	private edits = new Map(SLUGS.map((slug) => [slug, 0]));
	/** That count when each step was last previewed. */
	private seen: number[] = [];
	private steps: { slug: string; title: string }[] = [];
	private last!: Journal;

	constructor(private site: Site) {}

	begin(journal: Journal, steps: { slug: string; title: string }[]): void {
		this.steps = steps;
		this.seen = steps.map(({ slug }) => this.edits.get(slug)!);
		this.last = journal;
	}

	previewed(index: number): void {
		this.seen[index] = this.edits.get(this.steps[index].slug)!;
	}

	async edit(slug: string): Promise<void> {
		const count = this.edits.get(slug)! + 1;
		if ((await this.pages()).some((page) => page.post_name === slug)) {
			await this.site.sql('UPDATE wp_posts SET post_excerpt = ? WHERE post_name = ?', [`${count}`, slug]);
			this.edits.set(slug, count);
		}
	}

	async check(journal: Journal): Promise<void> {
		const pages = await this.pages();
		const moves = this.steps
			.map((step, index) => ({ ...step, index, from: this.last.steps[index].status, to: journal.steps[index].status }))
			.filter(({ from, to }) => from !== to);
		expect(journal.revision).toBeGreaterThanOrEqual(this.last.revision + Math.sign(moves.length));
		const isUndoing = journal.status !== 'complete' && this.last.complete;

		for (const { slug, title, index, from, to } of isUndoing ? moves.toReversed() : moves) {
			const titles = this.titles.get(slug)!;
			expect(isUndoing || !['completed', 'skipped'].includes(from), `A ${from} step became ${to}`).toBe(true);
			if (to === 'completed' && !isUndoing) {
				expect(this.seen[index], 'A step ran over an edit that no preview showed').toBe(this.edits.get(slug));
				this.steps.forEach((later, position) => position > index && later.slug === slug && this.previewed(position));
				titles.push(title);
			} else if (to === 'undone') {
				expect(titles.pop()).toBe(title);
			} else if (to === 'skipped' && pages.some((page) => page.post_title === title)) {
				titles.push(title);
			}
		}
		this.last = journal;

		const doubtful = this.steps[journal.steps.findIndex((step) => step.status === 'uncertain')];
		for (const slug of SLUGS) {
			const found = pages.filter((page) => page.post_name === slug);
			const titles = this.titles.get(slug)!;
			const otherwise = isUndoing ? titles.at(-2) : doubtful?.title;
			expect(found.length, 'No duplicate').toBeLessThan(2);
			expect([titles.at(-1), ...(doubtful?.slug === slug ? [otherwise] : [])]).toContain(found[0]?.post_title);
			expect(Number(found[0]?.post_excerpt ?? 0), 'A person’s edit stays').toBe(this.edits.get(slug));
		}
	}

	private pages(): Promise<Reply[]> {
		return this.site.sql(
			"SELECT post_name, post_title, post_excerpt FROM wp_posts WHERE post_type = 'page' AND ID > 3",
		);
	}
}

async function settle(agent: Agent, journal: Journal): Promise<void> {
	const { resolutions } = await agent.call('recover-plan-step', at(journal));
	await agent.call('recover-plan-step', { ...at(journal), resolution: resolutions[0] });
}

for (const seed of SEEDS) {
	test(`Random plans, edits, crashes, retries and undo keep the guarantees (seed ${seed})`, async ({ site, agent }) => {
		const random = new Random(seed);
		const below = (bound: number) => random.below(bound);
		await changeSettings(site, { ask_before: 'never' });
		const killBefore = await installKiller(site);
		const model = new Model(site);
		const risky = (name: string, journal: Journal) =>
			killBefore(below(3) === 0 ? 1 + below(12) : 0, () => agent.call(name, at(journal)));

		for (let plan = 0; plan < PLANS_A_SEED; plan++) {
			const steps = Array.from({ length: 2 + below(4) }, (_, index) => ({
				slug: SLUGS[below(3)],
				title: `${plan}-${index}`,
			}));
			let journal = await agent.create(steps.map(({ slug, title }) => ({ ...pageStep(slug, { title }), id: title })));
			model.begin(journal, steps);
			const look = async () => model.check((journal = await reread(agent, journal)));

			while (!journal.complete) {
				const { status } = journal.steps[journal.next_step!];
				const move = below(8);
				if (move === 0) {
					await model.edit(SLUGS[below(3)]);
				} else if (move === 1) {
					const stale = { plan_id: journal.id, expected_revision: journal.revision - 1 };
					expect(await agent.refusal('run-plan', stale)).toMatch(/^stale_revision: /);
				} else if (isInterrupted(journal)) {
					await settle(agent, journal);
				} else if (move === 2) {
					const rehearsal = await agent.call('prepare-plan-step', { ...at(journal), dry_run: true });
					expect(rehearsal.revision).toBe(journal.revision);
				} else if (status === 'prepared' && move < 6) {
					await risky('apply-plan-step', journal);
				} else if (status === 'conflict' || move < 6) {
					await agent.call('prepare-plan-step', at(journal));
					model.previewed(journal.next_step!);
				} else {
					await risky('run-plan', journal);
				}
				await look();
			}

			if (below(2) === 0) {
				await (below(2) === 0 ? model.edit(SLUGS[below(3)]) : null);
				journal = await confirmPlan(agent, journal.id, { undo: true });
				const finished = { complete: true };
				while (await risky('undo-plan', journal)) {
					await model.check((journal = { ...(await reread(agent, journal)), ...finished }));
				}
				await model.check({ ...(await reread(agent, journal)), ...finished });
			}
		}
	});
}
