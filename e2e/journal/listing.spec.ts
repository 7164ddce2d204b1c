import { adminOf } from '../access/helpers';
import { expect, test } from '../support';
import { changeSettings, pageStep } from './helpers';

interface Described {
	tool: string;
	granted: boolean;
}

test("list-plans gives the connection's journals, newest first", { tag: '@transport' }, async ({ agent }) => {
	expect((await agent.call('list-plans')).plans).toEqual([]);
	const finished = await agent.run([pageStep('one')]);
	const waiting = await agent.create([pageStep('two')]);
	expect((await agent.call('list-plans')).plans).toMatchObject([
		{ id: waiting.id, revision: waiting.revision, title: 'Test plan', complete: false },
		{ id: finished.id, revision: finished.revision, complete: true },
	]);
});

test('describe-operations lists every tool, with what this connection may use', async ({ site, agent, connect }) => {
	await changeSettings(site, { gates: { settings: false } });
	const { operations } = await agent.call('describe-operations');
	const named = (name: string) => operations.find((operation: Described) => operation.tool === name);
	expect(named('save_content')).toMatchObject({ area: 'content', available: true, granted: true });
	expect(named('set_site_pages')).toMatchObject({ area: 'settings', available: true, granted: false });

	const admin = await adminOf(site);
	const granted = async (...scopes: string[]) => {
		const narrow = await connect(await admin('create-connection', { name: 'Narrow', scopes }));
		const described = await narrow.call('describe-operations', { tools: ['remove', 'save_content'] });
		return described.operations.map((operation: Described) => operation.granted);
	};
	expect(await granted('plans', 'content')).toEqual([false, true]);
	expect(await granted('plans', 'forms')).toEqual([true, false]);
	expect(await granted('content', 'forms')).toEqual([false, false]);
});

test(
	'describe-operations gives a named tool in full, with an example that fits it',
	{ tag: '@transport' },
	async ({ agent }) => {
		const { operations } = await agent.call('describe-operations', { tools: ['save_content'] });
		expect(operations).toHaveLength(1);
		expect(operations[0].result_fields).toContain('url');
		const example = Object.keys(JSON.parse(operations[0].example));
		expect(example).toContain('title');
		expect(Object.keys(operations[0].arguments_schema.properties)).toEqual(expect.arrayContaining(example));

		expect(await agent.refusal('describe-operations', { tools: ['save_contnet'] })).toContain('"save_content"');
	},
);
