import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/paths';
import { changeSettings, pageStep, paragraph } from '../journal/helpers';
import { type Agent, at, expect, type Reply, type Site, type Step, test } from '../support';
import { carryOn, confirmPlan, installKiller, raiseIds, siteState } from './crash';

interface Scenario {
	setup: Omit<Step, 'id'>[];
	steps: Step[];
}

const catalog = JSON.parse(readFileSync(join(root, '.cache/catalog.json'), 'utf8'));
const operations: Reply[] = catalog.operations.filter((operation) => !operation.internal);

function exampleOf(name: string): Scenario {
	const operation = operations.find((candidate) => candidate.name === name);
	return { setup: operation.exampleSetup ?? [], steps: [{ id: 'step', tool: name, arguments: operation.example }] };
}

/** Kills the call before each of its writes in turn, or before `only` one. Each time, the site must end as it does uninterrupted. */
async function sweep(site: Site, agent: Agent, { setup, steps }: Scenario, only?: number): Promise<void> {
	test.setTimeout(600_000);
	await raiseIds(site);
	await changeSettings(site, { ask_before: 'never' });
	if (setup.length > 0) {
		await agent.run(setup.map((step, index) => ({ id: `setup-${index}`, ...step })));
	}
	const killBefore = await installKiller(site);
	const { id } = await agent.create(steps);
	const states = [await siteState(site)];

	for (const call of ['run-plan', 'undo-plan'] as const) {
		const journal = await confirmPlan(agent, id, { undo: call === 'undo-plan' });
		const restore = await site.snapshot();
		const finished = await carryOn(agent, id, call);
		expect(finished.steps.filter((step: Reply) => step.differences)).toEqual([]);
		const expected = await siteState(site);
		states.push(expected);

		let write = only ?? 1;
		for (; ; write++) {
			await restore();
			const statement = await killBefore(write, () => agent.call(call, at(journal)));
			// An undo resumes by itself as well as through recovery: try each way in turn.
			await carryOn(agent, id, call, call === 'run-plan' || write % 2 === 0).catch((error) => {
				throw new Error(`${call}, killed before write ${write} (${statement}): ${error.message}`);
			});
			expect(await siteState(site), `${call}, killed before write ${write}: ${statement}`).toEqual(expected);
			if (statement === null || only !== undefined) {
				break;
			}
		}
		expect(write).toBeGreaterThan(2);
		test.info().annotations.push({ type: 'crash points', description: String(only === undefined ? write - 1 : 1) });
	}
	expect(states[2], 'The site after the undo').toEqual(states[0]);
}

test.describe.configure({ mode: 'parallel' });

for (const { name } of operations) {
	test(`${name} survives a kill before each write, applied and undone`, ({ site, agent }) =>
		sweep(site, agent, exampleOf(name)));
}

test('A classic menu survives a kill before each write, applied and undone', async ({ site, agent }) => {
	await site.useTheme('twentytwentyone');
	const items = [{ title: 'Sample', content_id: 2, children: [{ title: 'Map', url: 'https://example.com/map' }] }];
	const menu = { slug: 'main', name: 'Main', location: 'primary', items };
	await sweep(site, agent, { setup: [], steps: [{ id: 'menu', tool: 'save_menu', arguments: menu }] });
});

test.describe('With a persistent object cache', () => {
	test.use({ siteOptions: { redis: true } });

	test('Dependent steps on one page survive a kill before each write, applied and undone', ({ site, agent }) => {
		const id = { $ref: 'home.id' };
		return sweep(site, agent, {
			setup: [],
			steps: [
				pageStep('home', { content: paragraph('Welcome') }),
				{ id: 'front', tool: 'set_site_pages', arguments: { show_on_front: 'page', page_on_front: id } },
				{ id: 'edit', tool: 'save_content', arguments: { id, edits: [{ find: 'Welcome', replace: 'Hello' }] } },
				{ id: 'trash', tool: 'delete_content', arguments: { id } },
			],
		});
	});
});

test.describe('On SQLite', { tag: '@sqlite' }, () => {
	test.use({ siteOptions: { sqlite: true } });

	/** The writes before it take a write slot and mark the step as running. */
	const MID_STEP = 4;

	for (const { name } of operations) {
		test(`${name} survives a kill in mid-step, applied and undone`, ({ site, agent }) =>
			sweep(site, agent, exampleOf(name), MID_STEP));
	}
});
