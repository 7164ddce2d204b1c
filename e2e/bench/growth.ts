/** Everything else, small and large. A job ten times the size should take no more than ten times as long. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { at, planOf, type Reply, type Step } from '../../scripts/lib/agent';
import { root } from '../../scripts/lib/paths';
import { adminOf } from '../access/helpers';
import { BenchSite, markup, newPages, savePages } from './bench-site';
import { ms, race, type Row, time, timesAsLong } from './measure';

type Job = (site: BenchSite, size: number) => Promise<number>;

const step = (tool: string, args: object): Step => ({ id: tool, tool, arguments: args });
const range = (count: number) => Array.from({ length: count }, (_, index) => index);
const built = (site: BenchSite, count: number) => site.run(savePages(newPages(count)));

function menu(count: number): Step {
	const items = range(count).map((index) => ({ title: `Item ${index}`, url: `https://example.com/${index}` }));
	return step('save_menu', {
		slug: `menu-${Math.random().toString(36).slice(2)}`,
		name: `Menu ${Math.random()}`,
		items,
	});
}

/** Times one call on a finished plan of that many steps. */
function onPlan(call: (site: BenchSite, journal: Reply) => Promise<unknown>): Job {
	return async (site, size) => {
		const journal = await built(site, size);
		return time(() => call(site, journal));
	};
}

const JOBS: [name: string, small: number, job: Job][] = [
	[
		'Updating N pages',
		20,
		async (site, size) => {
			await built(site, size);
			const edited = newPages(size).map(({ slug }) => ({
				slug,
				edits: [{ find: 'twice', replace: 'once', all: true }],
			}));
			return time(() => site.run(savePages(edited)));
		},
	],
	['Undoing N new pages, with the confirmation', 20, onPlan((site, journal) => site.finish(journal, 'undo-plan'))],
	['`check-plan` of N steps', 50, onPlan((site, journal) => site.call('check-plan', { plan_id: journal.id }))],
	['`get-plan` of N steps', 100, onPlan((site, journal) => site.call('get-plan', { plan_id: journal.id }))],
	[
		'`prepare-plan-step` in a plan of N steps',
		100,
		async (site, size) => {
			const journal = await site.create(savePages(newPages(size)));
			return time(() => site.call('prepare-plan-step', at(journal)));
		},
	],
	[
		'Previewing a rewrite of every line of an N KB page',
		40,
		async (site, size) => {
			const page = (seed: number) =>
				savePages([{ slug: 'long', content: markup(size * 1000, seed).replaceAll('twice', `${seed} times`) }]);
			await site.run(page(1));
			return time(() => site.call('preview-plan', { plan: planOf(page(2)) }));
		},
	],
	['A block menu of N items', 20, (site, size) => time(() => site.run([menu(size)]))],
	[
		'N new terms',
		20,
		(site, size) => {
			const name = (index: number) => `${Math.random().toString(36).slice(2)}-${index}`;
			const steps = range(size).map((index) => ({
				...step('save_term', { taxonomy: 'post_tag', name: name(index) }),
				id: `${index}`,
			}));
			return time(() => site.run(steps));
		},
	],
];

async function compare(site: BenchSite, name: string, small: number, job: Job): Promise<Row> {
	const sized = (size: number) => () => site.clear().then(() => job(site, size));
	const times = await race(3, { small: sized(small), large: sized(small * 10) });
	return timesAsLong(`${name}: ${small * 10} against ${small}`, times.large, times.small, 10);
}

export function growth(): Promise<Row[]> {
	return BenchSite.with(async (site) => {
		const rows: Row[] = [];
		for (const [name, small, job] of JOBS) {
			rows.push(await compare(site, name, small, job));
		}
		await site.useTheme('twentytwentyone');
		rows.push(
			await compare(site, 'A classic menu of N items', 20, (classic, size) => time(() => classic.run([menu(size)]))),
		);
		return rows;
	});
}

/** The same calls on a fresh site and among 100,000 posts. */
export function largeSite(): Promise<Row[]> {
	return BenchSite.with((fresh) =>
		BenchSite.with(async (large) => {
			await large.addPosts(100_000);
			const calls: Record<string, (site: BenchSite) => Promise<number>> = {
				'`find`, a first page': (site) => time(() => site.call('find', { kind: 'post' })),
				'`find` by title': (site) => time(() => site.call('find', { kind: 'post', search: 'Sample' })),
				'`find` by raw markup': (site) => time(() => site.call('find', { kind: 'post', contains: 'Doohickey' })),
				'`read` by slug': (site) =>
					time(() => site.call('read', { kind: 'post', post_type: 'page', slug: 'sample-page' })),
				'`inspect-site`': (site) => time(() => site.call('inspect-site')),
				'Undoing 20 new pages': (site) => onPlan((_, journal) => site.finish(journal, 'undo-plan'))(site, 20),
			};
			const rows: Row[] = [];
			for (const [name, call] of Object.entries(calls)) {
				const times = await race(5, { fresh: () => call(fresh), large: () => call(large) });
				rows.push(timesAsLong(`${name}: among 100,000 posts against a fresh site`, times.large, times.fresh));
			}
			return rows;
		}),
	);
}

/** Each operation's example, each whole example plan, and what the admin screen loads. */
export function examples(): Promise<Row[]> {
	return BenchSite.with(async (site) => {
		const read = (path: string) => JSON.parse(readFileSync(join(root, path), 'utf8'));
		const catalog = read('.cache/catalog.json');
		const restore = await site.snapshot();
		const timed =
			(steps: Step[], setup: Step[] = []) =>
			async () => {
				await restore();
				await (setup.length > 0
					? site.run(setup.map((each, index) => ({ ...each, id: `${index}` })))
					: site.call('list-plans'));
				return time(() => site.run(steps));
			};
		const operations: Reply[] = catalog.operations.filter((operation: Reply) => !operation.internal);
		const each = await race(
			3,
			Object.fromEntries(
				operations.map(({ name, example, exampleSetup }) => [name, timed([step(name, example)], exampleSetup)]),
			),
		);
		const rows: Row[] = [spread('Each operation’s example, created and run', each)];
		for (const name of ['small-business', 'directory']) {
			const { steps } = read(`examples/${name}.json`);
			const { whole } = await race(3, { whole: timed(steps) });
			rows.push({ work: `\`examples/${name}.json\`, ${steps.length} steps`, figures: ms(whole) });
		}

		const journal = await built(site, 1000);
		const admin = await adminOf(site);
		const views: Reply[] = [...catalog.adminActions, ...catalog.abilities].filter(
			({ annotations, input }) =>
				annotations.readonly && (input.required ?? []).every((name: string) => name === 'plan_id'),
		);
		const inputOf = ({ input }: Reply) => (input.required?.includes('plan_id') ? { plan_id: journal.id } : {});
		const loads = await race(
			5,
			Object.fromEntries(views.map((view) => [view.name, () => time(() => admin(view.name, inputOf(view)))])),
		);
		return [...rows, spread('Each read of the admin screen, beside a 1,000-step journal', loads)];
	});
}

function spread(work: string, times: Record<string, number>): Row {
	const sorted = Object.entries(times).sort(([, a], [, b]) => a - b);
	const slowest = sorted.slice(-3).map(([name, milliseconds]) => `\`${name}\` ${ms(milliseconds)}`);
	return { work, figures: `median ${ms(sorted[sorted.length >> 1][1])}; slowest ${slowest.reverse().join(', ')}` };
}
