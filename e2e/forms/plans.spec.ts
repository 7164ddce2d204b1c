import { adminOf } from '../access/helpers';
import { undo } from '../content/steps';
import { at, expect, test, type Agent, type Step } from '../support';
import { post, publishContact, saveForm, showForms, valid } from './contact';

const riskOf = async (agent: Agent, step: Step) => (await agent.preview([step])).steps[0].risk;
const removal = { id: 'gone', tool: 'remove', arguments: { kind: 'form', key: 'contact' } };

test('A form saved again, or as it was read, is unchanged, and undo removes it', async ({ agent }) => {
	const journal = await publishContact(agent);
	const { state } = await agent.call('read', { kind: 'form', key: 'contact' });
	const { summary } = await agent.preview([saveForm(), saveForm(state, 'again')]);
	expect(summary).toMatchObject({ update: 0, unchanged: 2 });
	const check = JSON.stringify(await agent.call('check-plan', { plan_id: journal.id }));
	expect(check).toMatch(/\/contact\/","points":\[[^\]]*the mail arrives/);
	await undo(agent, journal);
	expect((await agent.call('find-forms', {})).forms).toEqual([]);
});

test('Faulty fields and recipients are refused by their path', async ({ agent }) => {
	const faults = {
		'fields[1].name': { fields: [{ name: 'a' }, { name: 'a' }] },
		'fields[0].choices': { fields: [{ name: 'a', type: 'select' }] },
		fields: { fields: undefined },
		recipient: { recipient: 'a@example.com, b@example.com' },
	};
	for (const [path, args] of Object.entries(faults)) {
		const { problems } = await agent.preview([saveForm(args)]);
		expect(problems).toMatchObject([{ code: 'invalid_input', path: expect.stringContaining(path) }]);
	}
});

test('Unpublishing is destructive, and removal is critical while a page shows the form', async ({ agent }) => {
	await agent.run([saveForm(), showForms('contact-2')]);
	expect(await riskOf(agent, saveForm({ status: 'draft' }))).toBe('destructive');
	expect(await riskOf(agent, removal)).toBe('destructive');
	await agent.run([showForms('contact')]);
	expect(await riskOf(agent, removal)).toBe('critical');
	expect((await agent.preview([showForms(), removal])).steps[1].risk).toBe('destructive');
});

test('A new recipient needs a person once', async ({ site, agent }) => {
	const recipient = 'studio@example.com';
	expect(await riskOf(agent, saveForm({ recipient: site.admin.email.toUpperCase() }))).toBe('routine');
	const journal = await agent.create([saveForm({ recipient }), showForms('contact')]);
	const { confirmation_token, approval_id } = await agent.call('propose-plan', { plan_id: journal.id });
	expect(await agent.refusal('confirm-plan', { confirmation_token })).toMatch(/^approval_required: /);
	expect(await riskOf(agent, saveForm({ key: 'other', recipient }))).toBe('critical');

	await (
		await adminOf(site)
	)('decide-proposal', { id: approval_id, approve: true });
	await agent.call('confirm-plan', { confirmation_token });
	await agent.finish(await agent.call('get-plan', { plan_id: journal.id }));
	await post(site, valid);
	expect(await site.mail()).toMatchObject([{ to: [recipient] }]);
	expect(await riskOf(agent, saveForm({ key: 'other', recipient }))).toBe('routine');
});

test('A recipient set while the site never asks does not count as approved', async ({ site, agent }) => {
	const recipient = 'studio@example.com';
	await site.php(`update_option('site_plans_settings', '{"ask_before":"never"}');`);
	await agent.run([saveForm({ recipient })]);
	await site.php("delete_option('site_plans_settings');");
	await agent.run([saveForm({ recipient, title: 'Write to us' })]);
	expect(await riskOf(agent, saveForm({ key: 'other', recipient }))).toBe('critical');
});

test('An interrupted creation adopts only its own untouched draft', async ({ site, agent }) => {
	await agent.run([saveForm({ key: 'other', title: 'Other', status: 'draft' })]);
	const created = await agent.create([saveForm({ status: 'draft' })]);
	await site.plugin(
		'die',
		`add_filter('query', function ($query) {
			static $inserted = false;
			$inserted && posix_kill(getmypid(), 9);
			$inserted = str_starts_with($query, 'INSERT INTO wp_site_plans_definitions');
			return $query;
		});`,
	);
	await expect(agent.call('run-plan', at(created))).rejects.toThrow();
	await site.removePlugin('die');

	const journal = at(await agent.call('get-plan', { plan_id: created.id }));
	const idOf = async (search: string) => (await agent.call('find-forms', { search })).forms[0].id;
	const adoption = { ...journal, form_id: await idOf('contact') };
	const edit = (assignment: string) => site.sql(`UPDATE wp_site_plans_definitions SET ${assignment}`);
	expect(await agent.refusal('adopt-plan-form', { ...journal, form_id: await idOf('other') })).toContain('not other');
	await edit('user_id = 2');
	expect(await agent.refusal('adopt-plan-form', adoption)).toContain('another user');
	await edit("user_id = 1, state = REPLACE(state, 'Contact us', 'Edited')");
	expect(await agent.refusal('adopt-plan-form', adoption)).toContain('title');
	await edit("state = REPLACE(state, 'Edited', 'Contact us')");
	expect(await agent.call('adopt-plan-form', adoption)).toMatchObject({ complete: true });
});
