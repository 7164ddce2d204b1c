import { adminOf } from '../access/helpers';
import { newPages, pageStep, paragraph, reread, stallSave, statuses, watchSaves } from '../journal/helpers';
import { type Agent, at, expect, type Reply, Refusal, type Site, type Step, test } from '../support';
import { carryOn, recover, undoPlan } from './crash';

const fleet = { tag: '@fleet' };

const FAULTS = {
	'a fatal error': 'eval("function get_option() {}");',
	'an exception': 'throw new RuntimeException("Planted fault");',
	exit: 'exit;',
	'the time limit': 'set_time_limit(1); while (true);',
	'the memory limit': 'str_repeat("x", 1 << 30);',
	SIGKILL: 'posix_kill(getmypid(), 9);',
};

/** Runs a plan with a fault in another plugin's hook, then takes that plugin away. */
async function interrupt(site: Site, agent: Agent, steps: Step[], hook: string, fault = FAULTS.SIGKILL) {
	const journal = await agent.create(steps);
	await site.plugin('fault', `add_action('${hook}', function () { ${fault} });`);
	await agent.call('run-plan', at(journal)).catch(() => {});
	await site.removePlugin('fault');
	return reread(agent, journal);
}

for (const [name, fault] of Object.entries(FAULTS)) {
	test(
		`After ${name} in a hook, the step is uncertain, the site is free and nothing is replayed`,
		name === 'SIGKILL' ? fleet : {},
		async ({ site, agent, allowNotice }) => {
			allowNotice(/Planted fault|Cannot redeclare|Maximum execution time|Allowed memory size/);
			const steps = [pageStep('draft', { status: 'draft' }), pageStep('child', { parent: { $ref: 'draft.id' } })];
			const journal = await interrupt(site, agent, steps, 'save_post_page', fault);
			const [id] = await newPages(site, 'ID');

			expect(statuses(journal)).toEqual(['uncertain', 'pending']);
			expect(journal.recovery).toMatchObject({ finding: 'applied', evidence: [{ found: { id: Number(id) } }] });
			expect((await agent.call('list-plans')).plans[0].status).toBe('interrupted');
			for (const call of ['run-plan', 'prepare-plan-step', 'apply-plan-step', 'undo-plan']) {
				expect(await agent.refusal(call, at(journal))).toMatch(/^needs_recovery: /);
			}
			expect(await agent.refusal('recover-plan-step', { ...at(journal), resolution: 'retry' })).toContain('adopt');
			await carryOn(agent, journal.id, 'run-plan');
			expect(await newPages(site, 'post_parent')).toEqual(['0', id]);
		},
	);
}

test('A step that WordPress refuses is failed, and can be retried', async ({ site, agent }) => {
	await site.plugin('veto', "add_filter('wp_insert_post_empty_content', '__return_true');");
	const failed = await agent.call('run-plan', at(await agent.create([pageStep('about')])));
	expect(failed).toMatchObject({ stopped: 'failed', steps: [{ status: 'failed' }] });
	await site.removePlugin('veto');
	expect(statuses(await recover(agent, failed))).toEqual(['pending']);
	await carryOn(agent, failed.id, 'run-plan');
	expect(await newPages(site)).toEqual(['about']);
});

test('A journal shows stored values only while the connection and its user may see them', async ({ site, connect }) => {
	const admin = await adminOf(site);
	const { token, connection } = await admin('create-connection', { name: 'Agent' });
	const agent = await connect({ token });
	const retitle = (id: number) => ({ id: `post-${id}`, tool: 'save_content', arguments: { id, title: 'New' } });
	const { id } = await interrupt(site, agent, [retitle(1), retitle(2)], 'save_post_page');
	await site.sql("UPDATE wp_posts SET post_title = 'Secret'");
	const shown = async () => {
		const replies = [
			await agent.call('get-plan', { plan_id: id }),
			await agent.call('check-plan', { plan_id: id }),
			await agent.outcome('get-plan', { plan_id: id, step: 'post-1' }),
		];
		return replies.map((reply) => /Secret|Hello world/.test(JSON.stringify(reply)));
	};

	await admin('narrow-connection', { id: connection.id, scopes: ['plans'] });
	expect(await shown()).toEqual([false, false, false]);
	await admin('narrow-connection', { id: connection.id, scopes: ['plans', 'content'] });
	expect(await shown()).toEqual([true, true, true]);
	await site.plugin(
		'protect',
		"add_filter('map_meta_cap', fn ($caps, $cap) => $cap === 'edit_post' ? ['do_not_allow'] : $caps, 10, 2);",
	);
	expect(await shown()).toEqual([false, false, false]);
});

test('A report and a dry run of recovery change nothing', async ({ site, agent }) => {
	const journal = await interrupt(site, agent, [pageStep('about', { meta: { a: '1', b: '2' } })], 'added_post_meta');
	const before = await site.checksum(['plans', 'steps']);
	const report = await agent.call('recover-plan-step', at(journal));
	expect(report).toMatchObject({ finding: 'partial', resolutions: ['retry', 'skip'] });
	expect(report.evidence[0].fields).toEqual([{ field: 'meta.b', before: null, after: '2', now: null }]);
	await agent.call('recover-plan-step', { ...at(journal), resolution: 'retry', dry_run: true });
	expect(await site.checksum(['plans', 'steps'])).toEqual(before);
	expect(await agent.refusal('recover-plan-step', { ...at(journal), resolution: 'adopt' })).toContain('partial');
});

test(
	'A retried step keeps its first checkpoint, so undo restores the page as it first was',
	fleet,
	async ({ site, agent }) => {
		const original = (await agent.call('read', { kind: 'post', id: 2 })).state;
		const args = { id: 2, title: 'New', meta: { a: '1', b: '2' } };
		const journal = await interrupt(
			site,
			agent,
			[{ id: 'edit', tool: 'save_content', arguments: args }],
			'added_post_meta',
		);
		const prepared = await agent.call('prepare-plan-step', at(await recover(agent, journal)));
		expect(statuses(await agent.call('apply-plan-step', at(prepared)))).toEqual(['completed']);
		await undoPlan(agent, journal.id);
		expect((await agent.call('read', { kind: 'post', id: 2 })).state).toEqual(original);
	},
);

test('A page edited after the crash is diverged: it can only be skipped, and not if a later step needs it', async ({
	site,
	agent,
}) => {
	const diverged = async (steps: Step[]) => {
		const journal = await interrupt(site, agent, steps, 'save_post_page');
		await site.sql("UPDATE wp_posts SET post_title = 'By a person' WHERE post_name = ?", [steps[0].id]);
		expect(await agent.call('recover-plan-step', at(journal))).toMatchObject({ finding: 'diverged' });
		for (const resolution of ['adopt', 'retry']) {
			expect(await agent.refusal('recover-plan-step', { ...at(journal), resolution })).toContain('diverged');
		}
		return { ...at(journal), resolution: 'skip' };
	};
	const needed = await diverged([pageStep('one'), pageStep('child', { parent: { $ref: 'one.id' } })]);
	expect(await agent.refusal('recover-plan-step', needed)).toContain('"child" refers to');

	const skipped = await agent.call('recover-plan-step', await diverged([pageStep('two'), pageStep('three')]));
	expect(statuses(await agent.call('run-plan', at(skipped)))).toEqual(['skipped', 'completed']);
	expect((await undoPlan(agent, skipped.id)).cannot_undo).toMatchObject([{ step: 'two' }]);
	expect(await newPages(site, 'post_title')).toEqual(['By a person', 'By a person']);
});

test('adopt-plan-content takes only an item equal to the prepared one, and undo leaves one that it did not make', async ({
	site,
	agent,
}) => {
	const step = pageStep('about', { status: 'draft', content: paragraph('Hello') });
	const own = await interrupt(site, agent, [step], 'save_post_page');
	const id = own.recovery.evidence[0].found.id;
	expect(await agent.refusal('adopt-plan-content', { ...at(own), content_id: 2 })).toContain(`Adopt that one`);
	await agent.call('adopt-plan-content', { ...at(own), content_id: id, dry_run: true });
	expect(await agent.call('adopt-plan-content', { ...at(own), content_id: id })).toMatchObject({
		complete: true,
		steps: [{ status: 'completed', result: { id } }],
	});
	await undoPlan(agent, own.id);
	expect(await newPages(site)).toEqual([]);

	const early = await interrupt(site, agent, [step], 'wp_insert_post_data');
	const fields = { post_type: 'page', post_name: 'about', post_title: 'about', post_content: paragraph('Hello') };
	const near = await site.php('return wp_insert_post($args);', { ...fields, post_excerpt: 'More' });
	const twin = await site.php('return wp_insert_post($args);', fields);
	expect(await agent.refusal('adopt-plan-content', { ...at(early), content_id: near })).toContain('excerpt');
	await agent.call('adopt-plan-content', { ...at(early), content_id: twin });
	expect((await undoPlan(agent, early.id)).cannot_undo[0].reason).toContain('creation mark');
	expect(await newPages(site, 'ID')).toEqual([`${near}`, `${twin}`]);
});

test('A request stalled inside a hook is not recovered from under it', fleet, async ({ site, agent, connect }) => {
	const second = await connect();
	const journal = await agent.create([pageStep('slow')]);
	const stall = await stallSave(site, 'slow');
	const run = agent.finish(journal);
	await stall.reached();

	const meanwhile = await reread(second, journal);
	expect(meanwhile).toMatchObject({ steps: [{ status: 'running' }] });
	expect(meanwhile.recovery).toBeUndefined();
	for (const resolution of [undefined, 'adopt', 'retry', 'skip']) {
		expect(await second.refusal('recover-plan-step', { ...at(meanwhile), resolution })).toMatch(/^busy: /);
	}
	stall.release();
	expect(statuses(await run)).toEqual(['completed']);
	expect(await newPages(site)).toEqual(['slow']);
});

/** Drives a journal as a client in a race would: on any refusal it looks again. */
async function race(agent: Agent, id: string, oneByOne: boolean): Promise<void> {
	for (;;) {
		const journal = await agent.call('get-plan', { plan_id: id });
		if (journal.complete) {
			return;
		}
		const { status } = journal.steps[journal.next_step];
		const single = status === 'prepared' ? 'apply-plan-step' : 'prepare-plan-step';
		const outcome = await agent.outcome(oneByOne || status === 'conflict' ? single : 'run-plan', at(journal));
		if (outcome instanceof Refusal) {
			expect(outcome.message).toMatch(/^(busy|stale_revision|not_prepared|needs_recovery): /);
		}
	}
}

test('Sixteen clients on one journal apply each step once', fleet, async ({ site, agent, connect }) => {
	const slugs = ['one', 'two', 'three', 'four'];
	const saves = await watchSaves(site);
	const { id } = await agent.create(slugs.map((slug) => pageStep(slug)));
	const clients = await Promise.all(Array.from({ length: 16 }, () => connect()));
	await Promise.all(clients.map((client, index) => race(client, id, index % 4 !== 3)));
	expect(saves()).toEqual(slugs);
});

test('Sixteen journals with the same target make one page', fleet, async ({ site, connect }) => {
	const saves = await watchSaves(site);
	const clients = await Promise.all(Array.from({ length: 16 }, () => connect()));
	const journals: Reply[] = await Promise.all(
		clients.map((client, index) => client.create([{ ...pageStep('shared'), id: `step-${index}` }])),
	);
	await Promise.all(clients.map((client, index) => race(client, journals[index].id, index % 2 === 0)));
	expect(saves()).toEqual(['shared']);
	expect(await newPages(site)).toEqual(['shared']);
});
