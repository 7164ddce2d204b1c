import { at, expect, planOf, type Step, test } from '../support';
import { newPages, pageStep } from './helpers';

/** Each fault, as the second step of a plan whose first step is `first` and whose last is `last`. */
const faults: Record<string, { step: Step; path: string; code: string; says: RegExp }> = {
	'an unknown tool': {
		step: { id: 'a', tool: 'save_contnet', arguments: {} },
		path: 'tool',
		code: 'unknown_tool',
		says: /"save_content"/,
	},
	"another plugin's ability as a tool": {
		step: { id: 'b', tool: 'core/get-site-info' },
		path: 'tool',
		code: 'unknown_tool',
		says: /describe-operations/,
	},
	'a misspelt argument': {
		step: pageStep('c', { titel: 'C' }),
		path: 'arguments.titel',
		code: 'invalid_input',
		says: /"title"/,
	},
	'a forward reference': {
		step: pageStep('d', { parent: { $ref: 'last.id' } }),
		path: 'arguments.parent',
		code: 'invalid_reference',
		says: /earlier/,
	},
	'a reference to an unknown step': {
		step: pageStep('e', { parent: { $ref: 'frist.id' } }),
		path: 'arguments.parent',
		code: 'invalid_reference',
		says: /"first"/,
	},
	'a reference to an unknown field': {
		step: pageStep('f', { parent: { $ref: 'first.number' } }),
		path: 'arguments.parent',
		code: 'invalid_reference',
		says: /"number"/,
	},
	'a duplicate step ID': {
		step: { ...pageStep('g'), id: 'first' },
		path: 'id',
		code: 'invalid_plan',
		says: /steps\[0\]/,
	},
	...Object.fromEntries(
		['dry_run', 'expected_revision', 'site_id'].map((name) => [
			`the reserved argument ${name}`,
			{
				step: pageStep(name, { [name]: 1 }),
				path: `arguments.${name}`,
				code: 'invalid_plan',
				says: /belongs to the call/,
			},
		]),
	),
};

for (const [fault, { step, path, code, says }] of Object.entries(faults)) {
	test(`A plan with ${fault} is refused with the code, the step and the path`, async ({ agent }) => {
		expect(await agent.preview([pageStep('first'), step, pageStep('last')])).toMatchObject({
			valid: false,
			problems: [{ step: step.id, path: `steps[1].${path}`, code, message: expect.stringMatching(says) }],
		});
	});
}

test(
	'Every problem of a plan is named at once, and nothing is stored',
	{ tag: '@transport' },
	async ({ site, agent }) => {
		const cases = Object.values(faults);
		const plan = { version: 2, steps: [pageStep('first'), ...cases.map(({ step }) => step), pageStep('last')] };
		const paths = ['version', ...cases.map(({ path }, index) => `steps[${index + 1}].${path}`)];
		const before = await site.checksum(['plans', 'steps']);

		const { problems } = await agent.call('preview-plan', { plan });
		expect(problems.map((problem: { path: string }) => problem.path).sort()).toEqual(paths.toSorted());
		const refusal = await agent.refusal('create-plan', { plan });
		expect(refusal).toMatch(/^invalid_plan: /);
		expect(paths.filter((path) => !refusal.includes(path))).toEqual([]);
		expect(await site.checksum(['plans', 'steps'])).toEqual(before);

		expect(await agent.preview([pageStep('first'), pageStep('last')])).toMatchObject({ valid: true, problems: [] });
	},
);

test('A document that is no plan is refused, with the reason', async ({ agent }) => {
	const steps = [pageStep('one')];
	const refusal = (plan: unknown) => agent.refusal('create-plan', { plan });
	expect(await refusal({ version: 2, steps })).toMatch(/^invalid_plan: .*version 2/s);
	expect(await refusal({ steps })).toMatch(/^invalid_plan: .*no version/s);
	expect(await refusal({ version: 1, steps: [] })).toMatch(/^invalid_plan: .*steps/s);
	expect(await refusal({ version: 1, setps: steps })).toMatch(/^invalid_plan: .*"steps"/s);
	expect(await refusal({ version: 1, steps: ['one'] })).toMatch(/^invalid_plan: .*steps\[0\]/s);
	expect(await refusal('{"version": 1, "steps": [')).toMatch(/^invalid_(plan|input): .*JSON/s);
	expect(await refusal(JSON.stringify(JSON.stringify({ version: 2, steps })))).toMatch(/^invalid_plan: .*once/s);
	expect(await refusal(planOf([pageStep('one', { meta: { 0: 'a' } })]))).toContain('counts as a list');
	expect(await agent.refusal('create-plan')).toMatch(/^invalid_input: .*plan/s);
});

test('A plan sent as the text of a file is decoded once', { tag: '@transport' }, async ({ site, agent }) => {
	const steps = [pageStep('one', { title: '{"a":1}' }), pageStep('two', { title: 'Crème 🥐 𠮷' })];
	const text = `\uFEFF${JSON.stringify(planOf(steps), null, 2).replaceAll('\n', '\r\n')}\r\n`;
	const created = await agent.call('create-plan', { plan: text });
	expect((await agent.create(steps)).id).toBe(created.id);
	const fenced = ['```json', JSON.stringify(planOf(steps)), '```', ''].join('\r\n');
	expect((await agent.call('create-plan', { plan: fenced })).id).toBe(created.id);
	await agent.finish(created);
	expect(await newPages(site, 'post_title')).toEqual(['{"a":1}', 'Crème 🥐 𠮷']);
});

test(
	'Numbers and booleans sent as text are understood, and text stays text',
	{ tag: '@transport' },
	async ({ site, agent }) => {
		const created = await agent.create([pageStep('one', { title: '00501' })]);
		const asText = (revision: unknown) => ({ plan_id: created.id, expected_revision: `${revision}` });
		expect(await agent.refusal('prepare-plan-step', asText('1x'))).toMatch(/^invalid_input: .*expected_revision/s);

		const prepared = await agent.call('prepare-plan-step', asText(created.revision));
		await agent.call('apply-plan-step', { ...at(prepared), dry_run: 'true' });
		expect(await newPages(site)).toEqual([]);
		await agent.call('apply-plan-step', { ...at(prepared), dry_run: 'false' });
		expect(await newPages(site, 'post_title')).toEqual(['00501']);
	},
);
