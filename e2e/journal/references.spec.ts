import { at, expect, test } from '../support';
import { newPages, pageStep, paragraph, reread, takeStep } from './helpers';

const link = [
	'<!-- wp:paragraph --><p><a href="',
	{ $ref: 'about.url' },
	'">No. ',
	{ $ref: 'about.id' },
	'</a></p><!-- /wp:paragraph -->',
];
const steps = [pageStep('about'), pageStep('team', { parent: { $ref: 'about.id' }, content: { $concat: link } })];

test(
	'A reference keeps its type, and $concat joins text and references',
	{ tag: '@transport' },
	async ({ site, agent }) => {
		const { results } = await agent.run(steps);
		expect(results.team.url).toBe(`${site.url}/about/team/`);
		expect(await site.php('return get_post($args);', results.team.id)).toMatchObject({
			post_parent: results.about.id,
			post_content: paragraph(`<a href="${site.url}/about/">No. ${results.about.id}</a>`),
		});
	},
);

test('A reference works at any depth', async ({ site, agent }) => {
	const { results } = await agent.run([
		{ id: 'glaze', tool: 'save_term', arguments: { taxonomy: 'category', slug: 'glaze', name: 'Glaze' } },
		pageStep('note', { post_type: 'post', terms: { category: [{ $ref: 'glaze.id' }] } }),
	]);
	expect(await site.php('return wp_get_post_categories($args);', results.note.id)).toEqual([results.glaze.id]);
});

test('A key that looks like a very large number is an ordinary key', async ({ agent }) => {
	for (const key of ['3e45ab', '20270105123456789']) {
		const { results } = await agent.run([
			{ id: 'css', tool: 'save_named_css', arguments: { key, css: 'a{color:red}' } },
		]);
		expect(results.css.key).toBe(key);
	}
});

test('Text that looks like a reference stays text', async ({ site, agent }) => {
	const title = '{"$ref":"about.id"} ${about.id} {{about.id}}';
	await agent.run([pageStep('about'), pageStep('team', { title })]);
	expect(await newPages(site, 'post_title')).toEqual(['about', title]);
});

test('No reply about a plan with references has a $ref key', { tag: '@transport' }, async ({ agent }) => {
	const created = await agent.create(steps);
	const applied = await takeStep(agent, created);
	const prepared = await agent.call('prepare-plan-step', at(applied));
	const replies = [
		await agent.preview(steps),
		created,
		applied,
		prepared,
		await agent.finish(prepared),
		await reread(agent, created),
		await agent.call('get-plan', { plan_id: created.id, step: 'team' }),
		await agent.call('describe-operations', { tools: ['save_content', 'set_site_pages', 'save_menu'] }),
	];
	expect(JSON.stringify(replies)).toContain('\\"$ref\\":');
	expect(JSON.stringify(replies)).not.toContain('"$ref":');
});

test('Plans written with a prefix on their tools load too', async ({ site, agent }) => {
	await agent.run([
		{ ...pageStep('one'), tool: 'pom_site_save_content' },
		{ ...pageStep('two'), tool: 'wp_save_content' },
	]);
	expect(await newPages(site)).toEqual(['one', 'two']);
});
