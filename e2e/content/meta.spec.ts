import { expect, test } from '../support';
import { apply, applyTwice, pageStep, previewOf, problemOf, rowsOf, save, stateOf, step, undo } from './steps';

const setMeta = (values: Record<string, unknown>, object = 'post') =>
	step('set_meta', { object, id: 1, values }, object);

test('An unregistered key is stored and read back, and a protected one is refused by name', async ({ site, agent }) => {
	const values = {
		zip: '00501',
		count: 3,
		on: true,
		off: false,
		list: ['a\\b', 2],
		nested: { a: { b: 1.5 } },
		text: 'a:1:{i:0;i:1;}',
	};
	const rows = await rowsOf(site, 1);
	const journal = await applyTwice(agent, setMeta(values), setMeta({ colour: 'red' }, 'term'));
	const stored = { ...values, count: '3', on: '1', off: '' };
	expect((await stateOf(agent, 1)).meta).toEqual(stored);
	expect(
		await site.php(
			`return array_combine($args, array_map(fn($key) => get_post_meta(1, $key, true), $args));`,
			Object.keys(values),
		),
	).toEqual(stored);
	expect(await site.php(`return get_term_meta(1, 'colour', true);`)).toBe('red');

	const removal = await applyTwice(agent, setMeta({ zip: null }));
	expect((await stateOf(agent, 1)).meta).not.toHaveProperty('zip');
	expect(await problemOf(agent, setMeta({ ok: 1, _edit_lock: 'a' }))).toMatch(/^forbidden .*"_edit_lock" is protected/);
	expect(await problemOf(agent, pageStep('a', { meta: { _thumbnail_id: 1 } }))).toMatch(/^forbidden/);
	for (const key of ['＿edit_lock', '\u200b_edit_lock', 'COUNT', 'count ']) {
		expect(await problemOf(agent, setMeta({ [key]: 'a' }))).toContain(key);
	}
	await undo(agent, removal);
	await undo(agent, journal);
	expect(await rowsOf(site, 1)).toEqual(rows);
});

test('Registered meta is checked against its schema, sanitized once, and guarded by its own rule', async ({
	site,
	agent,
}) => {
	await site.plugin(
		'fields',
		`add_action('init', function () {
			$field = fn($key, $args) => register_post_meta('', $key, $args + ['single' => true, 'show_in_rest' => true]);
			$field('price', ['type' => 'number']);
			$field('sold', ['type' => 'boolean']);
			$field('glaze', ['show_in_rest' => ['schema' => ['enum' => ['raku', 'ash']]]]);
			$field('loud', ['sanitize_callback' => fn($value) => "$value!"]);
			$field('sizes', ['type' => 'integer', 'single' => false]);
			$field('_open', ['auth_callback' => '__return_true']);
			$field('shut', ['auth_callback' => fn() => false]);
		});`,
	);
	const meta = { price: '12.5', sold: 'false', glaze: 'raku', loud: 'a', sizes: [1, 2], _open: 'b' };
	expect((await previewOf(agent, setMeta(meta))).warnings).toEqual([expect.stringContaining('"loud"')]);
	const { results } = await applyTwice(agent, setMeta(meta), pageStep('new', { meta }));
	for (const id of [1, results.new.id]) {
		expect(await site.php('return get_post_meta($args);', id)).toMatchObject({
			price: ['12.5'],
			sold: [''],
			loud: ['a!'],
			sizes: ['1', '2'],
			_open: ['b'],
		});
	}
	expect(await problemOf(agent, setMeta({ price: 'cheap' }))).toMatch(/values.price.*number/);
	expect(await problemOf(agent, setMeta({ glaze: 'salt' }))).toMatch(/raku/);
	expect(await problemOf(agent, setMeta({ shut: 'a' }))).toMatch(/^forbidden .*"shut"/);
	expect(await problemOf(agent, pageStep('other', { meta: { shut: 'a' } }))).toMatch(/^forbidden .*"shut"/);
});

test('Keys with several values or PHP objects are never damaged', async ({ site, agent }) => {
	await site.php(`foreach (['b', 'a', 'b'] as $value) add_post_meta(1, 'many', $value);
		add_post_meta(1, 'object', ['at' => new DateTime('2020-01-01')]);
		add_post_meta(1, '_secret', 'hidden');`);
	const rows = await rowsOf(site, 1);
	const state = await stateOf(agent, 1);
	expect(state.meta).toEqual({ many: { __rows: ['b', 'a', 'b'] }, object: { __opaque: expect.any(String) } });
	expect((await previewOf(agent, save({ id: 1, ...state }))).action).toBe('unchanged');
	expect(await problemOf(agent, setMeta({ many: 'c' }))).toMatch(/has 3 values/);
	expect(await problemOf(agent, setMeta({ object: null }))).toMatch(/PHP objects/);

	const journal = await apply(agent, setMeta({ many: ['c', 'd'] }));
	expect(await site.php(`return get_post_meta(1, 'many');`)).toEqual(['c', 'd']);
	await undo(agent, journal);
	expect(await rowsOf(site, 1)).toEqual(rows);
});
