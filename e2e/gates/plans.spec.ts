import { adminOf } from '../access/helpers';
import { newPages, pageStep, paragraph, statuses, takeStep } from '../journal/helpers';
import { confirmPlan } from '../recovery/crash';
import { at, expect, type Step, test } from '../support';
import { approvePlan, decide, statusOfPost, step, tokenOf } from './helpers';

const UNCONFIRMED = /^confirmation_required: /;
const SCRIPT = '<script>alert(1)</script>';
const sample = (args: object, id?: string) => step('save_content', { id: 2, ...args }, id);

const WAYS_ROUND: Record<string, { risk: string; steps: Step[] }> = {
	'a permanent deletion': { risk: 'critical', steps: [step('delete_content', { id: 2, permanent: true })] },
	'a change of status to trash': { risk: 'destructive', steps: [sample({ status: 'trash' })] },
	'a change of status to draft': { risk: 'destructive', steps: [sample({ status: 'draft' })] },
	'a script put in by edits': {
		risk: 'critical',
		steps: [sample({ edits: [{ find: 'Have fun!', replace: SCRIPT }] })],
	},
	'a script joined by $concat': {
		risk: 'critical',
		steps: [
			pageStep('script'),
			sample({ content: { $concat: ['<', { $ref: 'script.slug' }, '>alert(', { $ref: 'script.id' }, ')</script>'] } }),
		],
	},
	'a script built over two steps': {
		risk: 'critical',
		steps: [
			sample({ content: '<p>((script>alert(1)</p>' }, 'plant'),
			sample({ edits: [{ find: '((', replace: '<' }] }),
		],
	},
	'the admin email': {
		risk: 'critical',
		steps: [step('update_settings', { values: { admin_email: 'agent@example.com' } })],
	},
};

for (const [name, { risk, steps }] of Object.entries(WAYS_ROUND)) {
	test(`A plan with ${name} applies nothing until it is confirmed`, async ({ site, agent }) => {
		const before = await site.checksum();
		const created = await agent.create([pageStep('harmless'), ...steps]);
		expect(created.preview.steps.at(-1).risk).toBe(risk);
		expect(created.message).toContain('Call propose-plan');
		expect(await agent.refusal('run-plan', at(created))).toMatch(UNCONFIRMED);
		const prepared = await agent.call('prepare-plan-step', at(created));
		expect(await agent.refusal('apply-plan-step', at(prepared))).toMatch(UNCONFIRMED);
		expect(await agent.refusal('apply-plan-step', { ...at(prepared), dry_run: true })).toMatch(UNCONFIRMED);

		const proposal = await agent.call('propose-plan', { plan_id: created.id });
		if (risk === 'critical') {
			expect(await agent.refusal('confirm-plan', tokenOf(proposal))).toMatch(/^approval_required: /);
			expect(await agent.refusal('run-plan', at(prepared))).toMatch(UNCONFIRMED);
			await decide(site, proposal);
		}
		const confirmed = await agent.call('confirm-plan', tokenOf(proposal));
		expect(confirmed.message).toContain('Call run-plan');
		expect(await site.checksum()).toEqual(before);

		const begun = await takeStep(agent, confirmed);
		await agent.reconnect();
		expect(await agent.call('run-plan', at(begun))).toMatchObject({ complete: true });
	});
}

test('A page of ordinary core blocks needs no confirmation', async ({ agent }) => {
	const content = [
		'<!-- wp:image {"sizeSlug":"large"} --><figure class="wp-block-image size-large"><img src="https://example.com/a.jpg?w=1&h=2" alt="" style="aspect-ratio:4/3;object-fit:cover"/></figure><!-- /wp:image -->',
		'<!-- wp:cover {"dimRatio":50} --><div class="wp-block-cover" style="min-height:300px;"><span aria-hidden="true" class="wp-block-cover__background has-background-dim"></span><img class="wp-block-cover__image-background" alt="" src="https://example.com/b.jpg" data-object-fit="cover"/><div class="wp-block-cover__inner-container"></div></div><!-- /wp:cover -->',
		'<!-- wp:table --><figure class="wp-block-table"><table class="has-fixed-layout"><tbody><tr><td>Tea & cake</td></tr></tbody></table></figure><!-- /wp:table -->',
		'<!-- wp:embed {"url":"https://example.com/v","type":"video"} --><figure class="wp-block-embed"><div class="wp-block-embed__wrapper">\nhttps://example.com/v\n</div></figure><!-- /wp:embed -->',
		'<!-- wp:html --><iframe src="https://example.com/map" width="600" loading="lazy"></iframe><!-- /wp:html -->',
	].join('\n');
	const created = await agent.create([pageStep('blocks', { content })]);
	expect([created.needs, created.message]).toEqual(['nothing', undefined]);
	expect(await agent.call('run-plan', at(created))).toMatchObject({ complete: true });
});

test('A step that has become riskier since the preview stops for a confirmation', async ({ site, agent }) => {
	await site.php("return wp_update_post(['ID' => 2, 'post_status' => 'draft']);");
	const created = await agent.create([sample({ slug: 'moved' })]);
	expect(created.needs).toBe('nothing');
	await site.php("return wp_update_post(['ID' => 2, 'post_status' => 'publish']);");

	const prepared = await agent.call('prepare-plan-step', at(created));
	expect(prepared.steps[0].preview.risk).toBe('destructive');
	expect(await agent.refusal('apply-plan-step', at(prepared))).toMatch(UNCONFIRMED);
	expect(statuses(await agent.call('apply-plan-step', at(await confirmPlan(agent, created.id))))).toEqual([
		'completed',
	]);
});

test('An approval covers the page that was shown, not another that takes its slug', async ({ site, agent }) => {
	const purge = step('delete_content', { post_type: 'page', slug: 'sample-page', permanent: true });
	const { id } = await agent.create([purge]);
	const confirmed = await approvePlan(site, agent, { plan_id: id });
	const other = await site.php(
		`wp_update_post(['ID' => 2, 'post_name' => 'moved']);
		return wp_insert_post(['post_type' => 'page', 'post_name' => 'sample-page', 'post_title' => 'Precious', 'post_status' => 'publish']);`,
	);
	const prepared = await agent.call('prepare-plan-step', at(confirmed));
	expect(await agent.refusal('apply-plan-step', at(prepared))).toMatch(UNCONFIRMED);
	expect([await statusOfPost(site), await statusOfPost(site, other)]).toEqual(['publish', 'publish']);
});

test('An approval covers the script that was shown, not another that the same edits make', async ({ site, agent }) => {
	const plant = (code: string) => agent.run([sample({ content: `<p>[[${code}]]</p>` })]);
	const edits = [
		{ find: '[[', replace: '<script>' },
		{ find: ']]', replace: '</script>' },
	];
	await plant('shown()');
	const prepared = await agent.call('prepare-plan-step', at(await agent.create([sample({ edits })])));
	await plant('hidden()');
	const hidden = await agent.call('propose-plan', { plan_id: prepared.id });
	const compared = await (
		await adminOf(site)
	)('compare-proposed-step', { id: hidden.approval_id, step: 'save_content' });
	expect(JSON.stringify(compared)).toContain('<script>hidden()');
	await plant('shown()');
	await expect(decide(site, hidden)).rejects.toThrow('changed since it was proposed');

	const confirmed = await approvePlan(site, agent, { plan_id: prepared.id });
	await plant('hidden()');
	const swapped = await agent.call('prepare-plan-step', at(confirmed));
	expect(await agent.refusal('apply-plan-step', at(swapped))).toMatch(UNCONFIRMED);
	await plant('shown()');
	expect(statuses(await takeStep(agent, swapped))).toEqual(['completed']);
});

test('An undo that was refused once is judged again when it is repeated', async ({ site, agent }) => {
	const { id, results } = await agent.run([pageStep('parent')]);
	await site.plugin('veto', "add_filter('pre_delete_post', '__return_false');");
	const failed = await agent.call('undo-plan', at(await confirmPlan(agent, id, { undo: true })));
	await site.removePlugin('veto');
	await site.php("return wp_update_post(['ID' => 2, 'post_parent' => $args]);", results.parent.id);
	expect(await agent.refusal('undo-plan', at(failed))).toMatch(/^confirmation_required: .*critical/);
	await agent.call('undo-plan', at(await approvePlan(site, agent, { plan_id: id, undo: true })));
	expect(await newPages(site)).toEqual([]);
});

test('A confirmation covers a page that the plan itself creates', async ({ site, agent }) => {
	const { id } = await agent.create([
		pageStep('brief'),
		step('delete_content', { id: { $ref: 'brief.id' }, permanent: true }),
	]);
	expect(await agent.call('run-plan', at(await approvePlan(site, agent, { plan_id: id })))).toMatchObject({
		complete: true,
	});
	expect(await newPages(site)).toEqual([]);
});

test('An undo that would bring a script back, or remove a page now in use, needs a person', async ({ site, agent }) => {
	await site.php("return wp_update_post(['ID' => 2, 'post_content' => $args]);", SCRIPT);
	const cleaned = await agent.run([sample({ content: paragraph('Clean') })]);
	const made = await agent.run([pageStep('parent')]);
	await site.php(
		"return wp_insert_post(['post_type' => 'page', 'post_title' => 'Child', 'post_parent' => $args]);",
		made.results.parent.id,
	);

	for (const journal of [cleaned, made]) {
		const before = await site.checksum();
		const input = { plan_id: journal.id, undo: true };
		expect(await agent.refusal('confirm-plan', tokenOf(await agent.call('propose-plan', input)))).toMatch(
			/^approval_required: /,
		);
		expect(await agent.refusal('undo-plan', at(await confirmPlan(agent, journal.id)))).toMatch(UNCONFIRMED);
		expect(await site.checksum()).toEqual(before);
		expect(await agent.call('undo-plan', at(await approvePlan(site, agent, input)))).toMatchObject({
			status: 'undone',
		});
	}
});

test('Discarding a plan does not lose the only copy of what it overwrote', async ({ site, agent }) => {
	const long = paragraph('Forty kilobytes of work. '.repeat(1600));
	await site.sql('UPDATE wp_posts SET post_content = ? WHERE ID = 2', [long]);
	const created = await agent.create([sample({ content: paragraph('Oops') })]);
	expect(created.preview.steps[0].risk).toBe('destructive');
	const journal = await agent.finish(created);
	expect(await agent.call('discard-plan', at(journal))).toMatchObject({ kept_for_administrators: true });
	expect(await agent.refusal('get-plan', { plan_id: journal.id })).toMatch(/^not_found: /);

	const admin = await adminOf(site);
	await admin('undo-plan', at(await admin('get-plan', { plan_id: journal.id })));
	expect((await agent.call('read', { kind: 'post', id: 2 })).state.content).toBe(long);
});

test('Handing a plan over voids its tokens and approvals', async ({ site, agent, connect }) => {
	const { password, uuid } = await site.applicationPassword();
	const heir = await connect({ user: site.admin, password });
	const { id } = await agent.create([step('delete_content', { id: 2, permanent: true })]);
	const confirmed = await approvePlan(site, agent, { plan_id: id });
	const spare = await agent.call('propose-plan', { plan_id: id });
	await decide(site, spare);

	const admin = await adminOf(site);
	const handed = await admin('hand-over-plan', { ...at(confirmed), user_id: 1, connection: `password:${uuid}` });
	expect(await agent.refusal('get-plan', { plan_id: id })).toMatch(/^not_found: /);
	expect(await agent.refusal('confirm-plan', tokenOf(spare))).toMatch(/^invalid_or_expired_token: /);
	expect(await heir.refusal('run-plan', at(handed))).toMatch(UNCONFIRMED);
	expect(await statusOfPost(site)).toBe('publish');

	await heir.call('run-plan', at(await approvePlan(site, heir, { plan_id: id })));
	expect(await statusOfPost(site)).toBe('gone');
});
