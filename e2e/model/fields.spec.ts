import { expect, test } from '../support';
import { previewed, problem, steps } from './steps';

type Call = [string, object];
const field = (key: string, type: string, more = {}): Call => [
	'save_field',
	{ key, post_type: 'studio', type, ...more },
];
const model: Call[] = [
	['save_post_type', { key: 'studio' }],
	field('motto', 'text'),
	field('price', 'number'),
	field('seats', 'number'),
	field('open', 'boolean'),
	field('founded', 'date'),
	field('website', 'url'),
	field('glaze', 'choice', { choices: ['Salt', { value: 'raku', label: 'Raku & smoke' }] }),
];
const kiln = (meta: object, more = {}): Call => [
	'save_content',
	{ post_type: 'studio', slug: 'kiln', title: 'Kiln', status: 'publish', meta, ...more },
];
const values = {
	motto: 'Mud <b>&</b> [gallery]',
	price: 9.5,
	open: true,
	founded: '2024-02-29',
	website: 'https://kiln.example/?a=1',
	glaze: 'raku',
};

test('A value of the wrong type is refused, in the plan that creates its field', async ({ agent }) => {
	expect(await problem(agent, ...model, kiln(values))).toBeNull();
	const wrong = {
		price: 'cheap',
		open: 'perhaps',
		founded: '2031-02-29',
		website: 'javascript:alert(1)',
		glaze: 'celadon',
	};
	for (const [key, value] of Object.entries(wrong)) {
		expect(await problem(agent, ...model, kiln({ [key]: value }))).toContain(`meta.${key}`);
	}
});

test('A field needs choices only if it is a choice, and each once', async ({ agent }) => {
	expect(await problem(agent, model[0], field('glaze', 'choice'))).toContain('needs "choices"');
	expect(await problem(agent, model[0], field('glaze', 'text', { choices: ['Salt'] }))).toContain('has no choices');
	expect(await problem(agent, model[0], field('glaze', 'choice', { choices: ['Salt', 'salt'] }))).toContain(
		'listed twice',
	);
});

test('The preview warns of a new field that would make stored values public', async ({ agent }) => {
	const notes: Call = ['save_field', { key: 'notes', post_type: 'post' }];
	expect((await previewed(agent, notes)).warnings).toEqual([]);
	await agent.run(steps(['set_meta', { object: 'post', id: 1, values: { notes: 'For staff' } }]));
	expect((await previewed(agent, notes)).warnings).toEqual([expect.stringContaining('A field is public')]);
});

test('Two types each keep their own field of one key', async ({ agent }) => {
	await agent.run(
		steps(model[0], field('price', 'number'), ['save_field', { key: 'price', post_type: 'post', type: 'text' }]),
	);
	expect(await agent.refusal('read', { kind: 'field', key: 'price' })).toMatch(
		/^ambiguous: .*post\.price, studio\.price/,
	);
	await agent.run(steps(['remove', { kind: 'field', key: 'post.price' }]));
	expect(JSON.stringify(await agent.call('read', { kind: 'field', key: 'price' }))).toContain('"type":"number"');
});

test("Core's block bindings show each field as text for people", async ({ site, agent, page }) => {
	const bound = (key: string) =>
		`<!-- wp:paragraph {"className":"bound","metadata":{"bindings":{"content":{"source":"core/post-meta","args":{"key":"${key}"}}}}} --><p class="bound"></p><!-- /wp:paragraph -->`;
	await agent.run(steps(...model, kiln(values, { content: Object.keys(values).map(bound).join('') })));
	await page.goto(`${site.url}/studio/kiln/`);
	await expect(page.locator('.bound')).toHaveText([
		values.motto,
		'9.5',
		'Yes',
		'February 29, 2024',
		values.website,
		'Raku & smoke',
	]);
});

test('A person edits each type of field in the block editor, and what they leave stays', async ({
	site,
	agent,
	page,
}) => {
	const { results } = await agent.run(
		steps(...model, field('size', 'choice', { choices: ['Huge'] }), kiln({ size: 'Huge' })),
	);
	const narrowed = field('size', 'choice', { choices: ['Small'] });
	expect((await previewed(agent, narrowed)).warnings.join()).toContain('1 item has a value');
	await agent.run(steps(narrowed));

	await site.login(page);
	await page.goto(`/wp-admin/post.php?post=${results.s9.id}&action=edit`);
	await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
	await page.getByRole('button', { name: 'Fields', exact: true }).click();
	await page.getByRole('textbox', { name: 'Motto' }).fill('D:\\mud');
	await page.getByRole('spinbutton', { name: 'Price' }).pressSequentially('10.05');
	await page.getByRole('checkbox', { name: 'Open' }).check();
	await page.getByLabel('Founded').fill('2020-05-01');
	await page.getByRole('textbox', { name: 'Website' }).fill('kiln.example');
	await page.getByRole('combobox', { name: 'Glaze' }).selectOption('Raku & smoke');
	await page.getByRole('button', { name: 'Save', exact: true }).click();
	await expect(page.getByTestId('snackbar')).toContainText('Studio updated.');

	const stored = await site.php('return array_map(fn($values) => $values[0], get_post_meta($args));', results.s9.id);
	expect(stored).toMatchObject({
		motto: 'D:\\mud',
		price: '10.05',
		open: '1',
		founded: '2020-05-01',
		website: 'https://kiln.example',
		glaze: 'raku',
		size: 'Huge',
	});
	expect(stored).not.toHaveProperty('seats');
});
