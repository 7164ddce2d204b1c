import { expect, test } from '../support';
import {
	apply,
	applyTwice,
	askNobody,
	category,
	previewOf,
	problemOf,
	ref,
	rowsOf,
	save,
	stateOf,
	step,
	undo,
	visit,
} from './steps';

const TERMS =
	'SELECT t.*, x.taxonomy, x.description, x.parent, x.count FROM wp_terms t LEFT JOIN wp_term_taxonomy x ON x.term_id = t.term_id ORDER BY t.term_id';

test('"Food & Drink" saved twice is one term, with or without a slug', async ({ site, agent }) => {
	const byName = step(
		'save_term',
		{ taxonomy: 'category', name: 'Food & Drink', description: String.raw`In D:\menus` },
		'food',
	);
	const twice = [
		byName,
		category('food-drink', { name: 'Food & Drink' }),
		step('save_term', { taxonomy: 'category', name: 'Food + Drink' }),
	];
	const preview = await agent.preview(twice);
	expect(preview.steps).toMatchObject([
		{ action: 'create', warnings: [], url: `${site.url}/category/food-drink/` },
		{ action: 'unchanged' },
		{ action: 'create' },
	]);
	const before = await site.sql(TERMS);
	const journal = await applyTwice(agent, ...twice);
	const { food, step: other } = journal.results;
	expect(other.url).toBe(`${site.url}/category/food-drink-2/`);
	const state = await stateOf(agent, food.id, 'term');
	expect(state).toMatchObject({ name: 'Food &amp; Drink', description: String.raw`In D:\menus` });
	expect((await previewOf(agent, step('save_term', state))).action).toBe('unchanged');
	expect((await visit(site, food.url)).html).toContain('Food &amp; Drink');
	await undo(agent, journal);
	expect(await site.sql(TERMS)).toEqual(before);
});

test('A term is found by the slug that it was saved with, and never by a part of its name', async ({ agent }) => {
	const terms = [category('Süd West', { name: 'South' }, 'south'), category('c', { name: 'C' })];
	const filing = (term: string) => save({ id: 1, terms: { category: [term] } });
	expect((await previewOf(agent, ...terms, filing('Süd West'))).action).toBe('update');
	expect(await problemOf(agent, ...terms, filing('C#'))).toMatch(/^not_found/);
});

test('A name that fits two terms is refused, listing both', async ({ site, agent }) => {
	const steps = [
		category('north'),
		category('south'),
		category('team-n', { name: 'Team', parent: ref('north.id') }),
		category('team-s', { name: 'Team', parent: 'south' }),
	];
	const filing = (term: string) => save({ id: 1, terms: { category: [term] } });
	expect(await problemOf(agent, ...steps, filing('Team'))).toMatch(/^ambiguous .*team-n.*team-s/);
	expect((await previewOf(agent, ...steps)).url).toBe(`${site.url}/category/south/team-s/`);
	await applyTwice(agent, ...steps, filing('team-s'));
	expect(await problemOf(agent, step('save_term', { taxonomy: 'category', name: 'team' }))).toMatch(
		/^ambiguous .*team-n.*team-s/,
	);
	expect((await visit(site, '/category/south/team-s/')).html).toContain('Hello world!');
});

test('Changing one field of a term leaves the others byte for byte, and a new address is destructive', async ({
	site,
	agent,
}) => {
	await site.sql(`UPDATE wp_term_taxonomy SET description = '<h2>Kept</h2> & more' WHERE term_id = 1`);
	const before = await site.sql(TERMS);
	const rename = step('save_term', { id: 1, slug: 'general', name: 'General' });
	expect((await previewOf(agent, rename)).risk).toBe('destructive');
	expect(await previewOf(agent, step('save_term', { id: 1, description: '<h3>A</h3>' }))).toMatchObject({
		risk: 'routine',
		warnings: [expect.stringContaining('<h3>')],
	});
	const journal = await applyTwice(agent, rename);
	expect(await site.sql(TERMS)).toEqual([{ ...before[0], name: 'General', slug: 'general' }, ...before.slice(1)]);
	await undo(agent, journal);
	expect(await site.sql(TERMS)).toEqual(before);
});

test('A term that cannot be saved or deleted is refused with the reason', async ({ agent }) => {
	const tree = [category('a'), category('b', { parent: 'a' })];
	expect(await problemOf(agent, ...tree, category('a', { parent: 'b' }, 'loop'))).toMatch(/under itself/);
	expect(await problemOf(agent, ...tree, step('save_term', { id: 1, slug: 'a' }))).toMatch(
		/belongs to the category "a"/,
	);
	expect(await problemOf(agent, step('save_term', { taxonomy: 'category', slug: 'a' }))).toMatch(/needs a name/);
	expect(await problemOf(agent, category('a', { taxonomy: 'post_tag', parent: 1 }))).toMatch(/have no parent/);
	expect(await problemOf(agent, category('a', { taxonomy: 'categories' }))).toMatch(/Did you mean "category"/);
	expect(await problemOf(agent, step('delete_term', { id: 1 }))).toMatch(/default/);
});

test('Deleting a term is destructive, or critical when in use, and undo brings it back under its ID', async ({
	site,
	agent,
}) => {
	const { results } = await apply(
		agent,
		category('top'),
		category('middle', { parent: 'top', meta: { colour: 'red' } }),
		category('low', { parent: 'middle' }),
		save({ id: 1, terms: { category: ['middle'] } }),
	);
	await site.php(`add_term_meta($args, '_hidden', ['a' => 1]);`, results.middle.id);
	const stored = async () => [
		await site.sql(TERMS),
		await rowsOf(site, 1),
		await site.sql('SELECT term_id, meta_key, meta_value FROM wp_termmeta ORDER BY meta_key'),
	];
	const before = await stored();
	const removal = (slug: string) => step('delete_term', { taxonomy: 'category', slug }, slug);
	expect(await previewOf(agent, removal('low'))).toMatchObject({ action: 'delete', risk: 'destructive' });
	expect((await previewOf(agent, removal('middle'))).risk).toBe('critical');

	await askNobody(site);
	const journal = await applyTwice(agent, removal('middle'));
	expect((await stateOf(agent, 1)).terms).toEqual({ category: [1] });
	expect((await stateOf(agent, results.low.id, 'term')).parent).toBe(results.top.id);
	expect((await visit(site, results.middle.url)).status).toBe(404);
	await undo(agent, journal);
	expect(await stored()).toEqual(before);
	expect((await visit(site, results.middle.url)).html).toContain('Hello world!');
});
