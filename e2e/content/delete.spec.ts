import { expect, test } from '../support';
import {
	apply,
	applyTwice,
	askNobody,
	pageStep,
	paragraph,
	previewOf,
	problemOf,
	ref,
	rowsOf,
	save,
	stateOf,
	step,
	undo,
	undoPreviewOf,
	visit,
} from './steps';

const READING = `return array_map('get_option', ['show_on_front', 'page_on_front']);`;

test('Trashing or unpublishing the front page resets the reading settings, and undo brings all back', async ({
	site,
	agent,
}) => {
	const { id } = (await apply(agent, pageStep('home', { content: paragraph('Welcome in') }))).results.home;
	await site.php(`update_option('show_on_front', 'page'); update_option('page_on_front', $args);`, id);
	const rows = await rowsOf(site, id);
	const trash = step('delete_content', { post_type: 'page', slug: 'home' });
	expect(await previewOf(agent, trash)).toMatchObject({
		action: 'delete',
		risk: 'destructive',
		warnings: [expect.stringContaining('page_on_front')],
	});

	for (const change of [
		trash,
		save({ post_type: 'page', slug: 'home', status: 'trash' }),
		save({ id, status: 'draft' }),
	]) {
		const journal = await applyTwice(agent, change);
		expect(await site.php(READING)).toEqual(['posts', '0']);
		expect((await visit(site, '/')).html).toContain('Hello world!');
		await undo(agent, journal);
		expect(await rowsOf(site, id)).toEqual(rows);
		expect(await site.php(READING)).toEqual(['page', `${id}`]);
		expect((await visit(site, '/')).html).toContain('Welcome in');
	}
});

test('A trashed post frees its slug, hides its comments and comes back sticky', async ({ site, agent }) => {
	await site.php('stick_post(1);');
	const comments = () => site.sql('SELECT comment_approved FROM wp_comments');
	const journal = await apply(
		agent,
		step('delete_content', { id: 1 }),
		save({ post_type: 'post', slug: 'hello-world', title: 'Second', status: 'publish' }, 'next'),
	);
	expect(journal.results.next.url).toBe(`${site.url}/hello-world/`);
	expect(await comments()).toEqual([{ comment_approved: 'post-trashed' }]);
	const state = await stateOf(agent, 1);
	expect(state).toMatchObject({ status: 'trash', slug: 'hello-world', sticky: null });
	expect((await previewOf(agent, save({ id: 1, ...state }))).action).toBe('unchanged');
	expect(await problemOf(agent, save({ id: 1, title: 'A' }))).toMatch(/in the trash/);
	expect((await previewOf(agent, save({ id: 1, status: 'publish' }))).warnings[0]).toContain('hello-world-2');

	await undo(agent, journal);
	expect(await stateOf(agent, 1)).toMatchObject({ status: 'publish', slug: 'hello-world', sticky: true });
	expect(await comments()).toEqual([{ comment_approved: '1' }]);
	expect((await visit(site, '/hello-world/')).html).toContain('Hello world!');
});

test('A draft without a slug returns from the trash without one', async ({ site, agent }) => {
	const id = await site.php(`return wp_insert_post(['post_title' => 'Note']);`);
	const rows = await rowsOf(site, id);
	await undo(agent, await applyTwice(agent, step('delete_content', { id })));
	expect(await rowsOf(site, id)).toEqual(rows);
	expect((await applyTwice(agent, save({ id, status: 'publish' }))).results.step.url).toBe(`${site.url}/note/`);
});

test('A permanent deletion is critical, lifts the children and cannot be undone', async ({ site, agent }) => {
	const { results } = await apply(agent, pageStep('old'), pageStep('kept', { parent: ref('old.id') }));
	const removal = step('delete_content', { post_type: 'page', slug: 'old', permanent: true });
	const preview = await previewOf(agent, removal);
	expect(preview).toMatchObject({ action: 'delete', risk: 'critical' });
	expect(preview.changes).toContainEqual(expect.objectContaining({ target: 'page "kept"', field: 'parent', after: 0 }));
	await askNobody(site);
	const journal = await applyTwice(agent, removal);
	expect(journal.results.step.id).toBe(results.old.id);
	expect([(await visit(site, '/old/')).status, (await visit(site, '/kept/')).status]).toEqual([404, 200]);
	expect(
		JSON.stringify(
			await agent.outcome('undo-plan', { plan_id: journal.id, expected_revision: journal.revision, dry_run: true }),
		),
	).toContain('deleted permanently');
});

test('Without a trash, trashing is critical and says that it is permanent', async ({ site, agent }) => {
	await site.constants({ EMPTY_TRASH_DAYS: 0 });
	for (const change of [step('delete_content', { id: 1 }), save({ id: 1, status: 'trash' })]) {
		expect(await previewOf(agent, change)).toMatchObject({
			risk: 'critical',
			reasons: [expect.stringContaining('permanent')],
		});
	}
	await askNobody(site);
	await applyTwice(agent, step('delete_content', { id: 1 }));
	expect(await site.sql('SELECT ID FROM wp_posts WHERE ID = 1')).toEqual([]);
});

test('Undoing a creation is critical once something outside the plan depends on it', async ({ site, agent }) => {
	const journal = await apply(
		agent,
		pageStep('a'),
		pageStep('b', { parent: ref('a.id') }),
		step('save_term', { taxonomy: 'post_tag', name: 'Fresh' }, 'tag'),
	);
	expect(await undoPreviewOf(agent, journal)).not.toContain('approval_url');
	const ids = { page: journal.results.a.id, tag: journal.results.tag.id };
	const restore = await site.snapshot();
	const uses = {
		'it has children': `wp_insert_post(['post_type' => 'page', 'post_title' => 'C', 'post_parent' => $args['page']]);`,
		'it has comments': `wp_insert_comment(['comment_post_ID' => $args['page'], 'comment_content' => 'Hi']);`,
		'it is the front page': `update_option('page_on_front', $args['page']);`,
		'a menu links to it': `wp_update_nav_menu_item(wp_create_nav_menu('M'), 0, ['menu-item-type' => 'post_type', 'menu-item-object' => 'page', 'menu-item-object-id' => $args['page']]);
			wp_set_post_tags(1, [$args['tag']]);`,
	};
	let proposal = '';
	for (const [reason, code] of Object.entries(uses)) {
		await site.php(code, ids);
		proposal = await undoPreviewOf(agent, journal);
		expect(proposal).toContain(reason);
		expect(proposal).toContain('approval_url');
	}
	expect(proposal).toContain('content is filed under it');
	await restore();
	await undo(agent, journal);
	expect((await visit(site, '/a/')).status).toBe(404);
});
