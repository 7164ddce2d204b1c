import { at, expect, test, type Step } from '../support';
import {
	apply,
	applyTwice,
	category,
	deny,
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
	visit,
} from './steps';

const ESCAPES = String.raw`<!-- wp:search {"label":"Tea \u0026 \u003cem\u003ecake\u003c/em\u003e"} /-->
<!-- wp:code --><pre class="wp-block-code"><code>D:\menus\new 100% %s</code></pre><!-- /wp:code -->`;

test('Backslashes, escapes and rare characters survive a save, a change of title and undo', async ({ site, agent }) => {
	const fields = {
		title: 'Crème 🥐 𠮷',
		content: ESCAPES,
		excerpt: String.raw`a\b`,
		meta: { path: String.raw`C:\new\"x"` },
	};
	const { id } = (await applyTwice(agent, pageStep('menu', fields))).results.menu;
	expect(await stateOf(agent, id)).toMatchObject(fields);
	const rows = await rowsOf(site, id);
	expect(rows).toMatchObject({ post: { post_content: ESCAPES, post_title: fields.title } });
	expect((await visit(site, '/menu/')).html).toContain('Crème 🥐 𠮷');

	const renamed = await apply(agent, save({ id, title: String.raw`New\title` }));
	expect(await stateOf(agent, id)).toMatchObject({ ...fields, title: String.raw`New\title` });
	await undo(agent, renamed);
	expect(await rowsOf(site, id)).toEqual(rows);

	const { changes } = await previewOf(agent, save({ id, title: `a${'🥐𠮷'.repeat(400)}` }));
	expect(changes[0].after).toMatch(/^a(🥐|𠮷)+/u);
	expect(JSON.stringify(changes)).not.toMatch(/\uFFFD|\\ud8/);
});

test('Every argument is stored, shown to visitors, read back and undone', async ({ site, agent }) => {
	const editor = await site.createUser('editor');
	const image = await site.php(
		`return wp_insert_attachment(['post_mime_type' => 'image/png', 'post_title' => 'Kiln'], 'kiln.png');`,
	);
	const rows = await rowsOf(site, 1);
	const fields = {
		slug: 'firing-day',
		title: 'Firing day',
		content: paragraph('Hot.'),
		excerpt: 'Short',
		author: editor.id,
		menu_order: 3,
		featured_image: image,
		comment_status: 'closed',
		sticky: true,
		meta: { cone: '6' },
	};
	const journal = await applyTwice(
		agent,
		category('kilns'),
		step('save_term', { taxonomy: 'post_tag', slug: '2027', name: 'Next year' }, 'tag'),
		save({ id: 1, ...fields, date: '2020-05-06 07:08', terms: { category: [ref('kilns.id')], post_tag: ['2027'] } }),
	);
	const { kilns, tag, step: saved } = journal.results;
	const result = { id: 1, url: `${site.url}/firing-day/`, slug: 'firing-day', status: 'publish' };
	expect((await agent.call('get-plan', { plan_id: journal.id, step: 'step' })).step.result).toEqual(result);
	const state = await stateOf(agent, 1);
	expect(state).toMatchObject({
		...fields,
		date: '2020-05-06T07:08:00+00:00',
		terms: { category: [kilns.id], post_tag: [tag.id] },
	});
	expect((await previewOf(agent, save({ id: 1, ...state }))).action).toBe('unchanged');
	expect((await visit(site, '/hello-world/')).url).toBe(saved.url);
	expect((await visit(site, kilns.url)).html).toContain('Firing day');

	await undo(agent, journal);
	expect(await rowsOf(site, 1)).toEqual(rows);
	expect(await site.php('return is_sticky(1);')).toBe(false);
	expect((await visit(site, '/hello-world/')).html).toContain('Hello world!');
});

test('A new item is a hidden, undated draft with the default category', async ({ site, agent }) => {
	const journal = await applyTwice(agent, save({ post_type: 'post', slug: 'idea', title: '  Idea ' }));
	const { id, url } = journal.results.step;
	const state = await stateOf(agent, id);
	expect(state).toMatchObject({ title: 'Idea', status: 'draft', date: null, terms: { category: [1] } });
	expect((await previewOf(agent, save(state))).action).toBe('unchanged');
	expect([url, (await visit(site, url)).status]).toEqual([`${site.url}/?p=${id}`, 404]);
	await undo(agent, journal);
	expect(await site.sql('SELECT ID FROM wp_posts WHERE ID = ?', [id])).toEqual([]);
});

test('Fields that a step does not name stay byte for byte, whatever WordPress would make of them', async ({
	site,
	agent,
}) => {
	await site.sql(
		`UPDATE wp_posts SET post_status = 'draft', post_date = '2019-01-02 03:04:05', post_date_gmt = '0000-00-00 00:00:00',
		post_name = 'Odd_Slug__trashed', post_title = ' A & B ', post_content = '<script>go()</script><br/>', ping_status = '' WHERE ID = 1`,
	);
	await site.sql('DELETE FROM wp_term_relationships WHERE object_id = 1');
	await site.sql(`INSERT INTO wp_postmeta (post_id, meta_key, meta_value) VALUES (1, '_wp_page_template', 'gone.php')`);
	await deny(site, 'unfiltered_html');
	const rows = (await rowsOf(site, 1)) as { post: object };

	const edited = await apply(agent, save({ id: 1, excerpt: 'New' }));
	expect(await rowsOf(site, 1)).toEqual({ ...rows, post: { ...rows.post, post_excerpt: 'New' } });
	await undo(agent, edited);
	expect(await rowsOf(site, 1)).toEqual(rows);

	await site.sql(`UPDATE wp_posts SET post_name = 'odd__trashed' WHERE ID = 1`);
	expect((await previewOf(agent, save({ post_type: 'post', slug: 'odd' }))).action).toBe('create');
	const tidied = await rowsOf(site, 1);
	for (const change of [save({ id: 1, status: 'publish', title: 'T' }), step('delete_content', { id: 1 })]) {
		await undo(agent, await apply(agent, change));
		expect(await rowsOf(site, 1)).toEqual(tidied);
	}
});

test('What WordPress would strip for a user without unfiltered_html is named in the preview', async ({
	site,
	agent,
}) => {
	const steps = [
		pageStep('map', {
			title: 'A & B',
			content: '<p onclick="go()">Hi</p><iframe src="https://example.org/"></iframe>',
		}),
	];
	expect((await previewOf(agent, ...steps)).warnings).toEqual([]);
	await deny(site, 'unfiltered_html');
	const { warnings, risk } = await previewOf(agent, ...steps);
	expect(warnings).toEqual([
		expect.stringContaining('"A & B" becomes "A &amp; B"'),
		expect.stringMatching(/unfiltered_html.*<iframe>.*onclick/),
	]);
	expect(risk).toBe('routine');
	expect(await stateOf(agent, (await applyTwice(agent, ...steps)).results.map.id)).toMatchObject({
		content: '<p>Hi</p>',
	});
});

test('A filter of another plugin is previewed and applied once', async ({ site, agent }) => {
	await site.plugin('sign', `add_filter('content_save_pre', fn($text) => $text . '<p>Signed</p>');`);
	const { results } = await applyTwice(agent, pageStep('letter', { content: '<p>Hi</p>' }));
	expect((await stateOf(agent, results.letter.id)).content).toBe('<p>Hi</p><p>Signed</p>');
});

test('Hooks and caches get a new page as it is stored, even if a plugin rewrites its row in passing', async ({
	site,
	agent,
}) => {
	await site.plugin(
		'rewrite',
		`add_action('clean_post_cache', function ($id, $post) {
			global $wpdb;
			if ($post->post_name === 'rewritten') {
				$wpdb->update($wpdb->posts, ['post_title' => 'New title'], ['ID' => $id]);
			}
			$post->post_title = 'Only in memory';
		}, 10, 2);
		add_action('save_post_page', fn($id, $post) => add_option("heard_$post->post_name", $post->post_title), 10, 2);`,
	);
	const { steps } = await agent.run([pageStep('plain'), pageStep('rewritten')]);
	expect(await site.php("return [get_option('heard_plain'), get_option('heard_rewritten')];")).toEqual([
		'plain',
		'New title',
	]);
	expect(steps.map((each) => each.differences?.[0].after)).toEqual([undefined, 'New title']);
});

test('A run stops at a slug that a hook of the step before has just taken', async ({ site, agent }) => {
	await site.plugin(
		'companion',
		`add_action('save_post_page', function ($id, $post) {
			if ($post->post_name === 'two') {
				wp_insert_post(['post_type' => 'page', 'post_name' => 'three', 'post_title' => 'Theirs']);
			}
		}, 10, 2);`,
	);
	const journal = await agent.create(['one', 'two', 'three'].map((slug) => pageStep(slug)));
	expect(await agent.call('run-plan', at(journal))).toMatchObject({ stopped: 'conflict', next_step: 2 });
	expect(await site.sql("SELECT post_title FROM wp_posts WHERE post_name = 'three'")).toEqual([
		{ post_title: 'Theirs' },
	]);
});

test('Broken blocks stop a step with their path, and an unknown block is a warning', async ({ agent }) => {
	const problem = (content: string) => problemOf(agent, pageStep('a', { content }));
	expect(await problem(`${paragraph('a')}<!-- wp:group --><div>`)).toMatch(/content.*core\/group\[1\] is never closed/);
	expect(await problem('<!-- wp:group --><!-- wp:image {"id":1,} /--><!-- /wp:group -->')).toMatch(
		/core\/group\[0\] > core\/image\[0\] are not valid JSON/,
	);
	expect(await problem('<!-- wp:image {"id":1 /-->')).toMatch(/core\/image\[0\] is malformed/);
	expect(await problem('<!-- wp:group --><!-- wp:list --><!-- /wp:group -->')).toMatch(/core\/list\[0\] is not closed/);
	expect(await problem('<!-- /wp:group -->')).toMatch(/never opened/);
	const { warnings } = await previewOf(agent, pageStep('a', { content: '<!-- wp:acme/missing /--><!--more-->' }));
	expect(warnings).toEqual([expect.stringContaining('acme/missing')]);
});

test('Blocks may be nested 100 deep, and thousands of unclosed ones are refused', async ({ agent }) => {
	const nested = (depth: number) => '<!-- wp:group -->'.repeat(depth) + '<!-- /wp:group -->'.repeat(depth);
	expect((await previewOf(agent, pageStep('a', { content: nested(100) + nested(100) }))).action).toBe('create');
	for (const content of [nested(101), '<!-- wp:a -->'.repeat(39_000)]) {
		expect(await problemOf(agent, pageStep('a', { content }))).toMatch(/^limit_exceeded .*more than 100 deep/);
	}
	expect(await problemOf(agent, pageStep('a', { content: '<!-- wp:a {'.repeat(45_000) }))).toMatch(/malformed/);
});

test('Edits match once, or everywhere when asked, and an edit already made changes nothing', async ({ agent }) => {
	const { id } = (await apply(agent, pageStep('shop', { content: paragraph('Tea at nine. Cake at nine. Gone.') })))
		.results.shop;
	expect(await problemOf(agent, save({ id, edits: [{ find: 'nine', replace: 'ten' }] }))).toMatch(
		/^ambiguous .*edits\[0\].find.*2 times/,
	);
	expect(await problemOf(agent, save({ id, edits: [{ find: 'Coffee', replace: 'Cocoa' }] }))).toMatch(/^not_found/);
	expect(await problemOf(agent, save({ id, edits: [{ find: '<!-- /wp:paragraph -->', replace: '' }] }))).toMatch(
		/never closed/,
	);
	expect(await problemOf(agent, save({ id, content: '', edits: [{ find: 'a', replace: 'b' }] }))).toMatch(/not both/);
	const edits = [
		{ find: 'Tea', replace: 'Tea room' },
		{ find: 'nine', replace: 'ten', all: true },
		{ find: ' Gone.', replace: '' },
		{ find: 'Cake at ten', replace: 'Cake at noon' },
	];
	await applyTwice(agent, save({ id, edits }));
	expect((await previewOf(agent, save({ id, edits }))).warnings[0]).toContain('edits[0] finds nothing');
	expect((await stateOf(agent, id)).content).toBe(paragraph('Tea room at ten. Cake at noon.'));
	await applyTwice(
		agent,
		save({
			id,
			edits: [
				{ find: 'Cake', replace: 'Cake stall' },
				{ find: 'stall', replace: 'stand' },
			],
		}),
	);
});

test('Odd and taken slugs are previewed at their final address, and found again', async ({ site, agent }) => {
	await site.php(`wp_insert_attachment(['post_mime_type' => 'image/png', 'post_title' => 'logo'], 'logo.png');`);
	const slugs = {
		'2027': '2027-2',
		feed: 'feed-2',
		logo: 'logo-2',
		'Our Team': 'our-team',
		日本: '%e6%97%a5%e6%9c%ac',
		'/café/': 'cafe',
	};
	const steps = [
		...Object.keys(slugs).map((slug, index) => pageStep(slug, {}, `s${index}`)),
		save({ post_type: 'post', slug: '1999', title: 'Draft' }, 'draft'),
	];
	const preview = await agent.preview(steps);
	const { results } = await applyTwice(agent, ...steps);
	for (const [index, slug] of Object.values(slugs).entries()) {
		const url = `${site.url}/${slug}/`;
		expect([preview.steps[index].url, results[`s${index}`].url, (await visit(site, url)).status]).toEqual([
			url,
			url,
			200,
		]);
	}
	expect(preview.steps[0].warnings[0]).toMatch(/reserved.*\/2027-2\//);
	expect(preview.steps[2].warnings[0]).toMatch(/belongs to the attachment with ID \d+/);
	expect(await previewOf(agent, pageStep('privacy-policy'))).toMatchObject({
		action: 'update',
		warnings: [expect.stringContaining('(ID 3)')],
	});
	expect((await previewOf(agent, save({ id: 2, slug: 'our-team' }))).warnings[0]).toMatch(
		/belongs to the page.*our-team-2/,
	);
	expect(await problemOf(agent, pageStep('north/team', {}, 'a'))).toMatch(/"parent"/);
});

test('The preview warns of an item that visitors would not see, or that would hide another', async ({ agent }) => {
	const warningsOf = async (...steps: Step[]) => (await previewOf(agent, ...steps)).warnings.join();
	const post = (slug: string) => save({ post_type: 'post', slug, status: 'publish' }, 'post');
	expect(await warningsOf(pageStep('hello-world'))).toContain('post "Hello world!" (ID 1)');
	expect(await warningsOf(pageStep('news'), post('news'))).toContain('page "news"');
	expect(await warningsOf(save({ id: 2, slug: 'wp-admin' }))).toContain('taken by WordPress');
	expect(await warningsOf(pageStep('tag'), pageStep('sale', { parent: ref('tag.id') }))).toContain('"post_tag"');
	expect(await warningsOf(pageStep('hello-world', { parent: 2 }))).toBe('');
	const assign = step('set_site_pages', { page_on_front: 2, page_for_posts: ref('news.id') });
	expect(await warningsOf(pageStep('news'), assign, pageStep('news', { content: 'Hi' }, 'text'))).toContain(
		'posts page',
	);
});

test('Pages that share a slug are told apart by parent, and refused as ambiguous without one', async ({
	site,
	agent,
}) => {
	const steps = [
		pageStep('north'),
		pageStep('south'),
		pageStep('team', { parent: ref('north.id') }, 'n'),
		pageStep('team', { parent: ref('south.id') }, 's'),
	];
	expect((await previewOf(agent, ...steps)).url).toBe(`${site.url}/south/team/`);
	const { results } = await applyTwice(agent, ...steps);
	expect([results.n.url, results.s.url]).toEqual([`${site.url}/north/team/`, `${site.url}/south/team/`]);
	expect(await problemOf(agent, pageStep('team'))).toMatch(/^ambiguous .*north\/team.*south\/team/);
	expect(await problemOf(agent, save({ id: results.north.id, parent: results.n.id }))).toMatch(/under itself/);

	const later = [
		save({ id: results.north.id, slug: 'east' }, 'rename'),
		pageStep('north', { title: 'Anew' }),
		save({ id: results.n.id, title: 'T' }),
	];
	expect((await agent.preview(later)).steps).toMatchObject([
		{ action: 'update' },
		{ action: 'create' },
		{ url: `${site.url}/east/team/` },
	]);
	await applyTwice(agent, ...later);
});

test('The previewed address of a post follows its date and category', async ({ site, agent }) => {
	await site.php(
		`$GLOBALS['wp_rewrite']->set_permalink_structure('/%category%/%year%/%postname%/'); flush_rewrite_rules();`,
	);
	const steps = [
		category('craft'),
		category('clay', { parent: 'craft' }),
		save({
			post_type: 'post',
			slug: 'mugs',
			title: 'Mugs',
			status: 'publish',
			date: '2021-02-03',
			terms: { category: ['clay'] },
		}),
	];
	const url = `${site.url}/craft/clay/2021/mugs/`;
	expect((await previewOf(agent, ...steps)).url).toBe(url);
	const { id } = (await applyTwice(agent, ...steps)).results.step;
	expect(await site.php('return get_permalink($args);', id)).toBe(url);
	expect((await previewOf(agent, save({ id, date: '2022-02-03' }))).risk).toBe('destructive');
	expect((await previewOf(agent, save({ id, date: '2021-06-03' }))).risk).toBe('routine');
});

test('Dates are site time unless they have an offset, and decide between published and scheduled', async ({
	site,
	agent,
}) => {
	await site.php(`update_option('timezone_string', 'Pacific/Auckland');`);
	const dated = (slug: string, date: string, status = 'publish') =>
		save({ post_type: 'post', slug, title: slug, date, status }, slug);
	const steps = [
		dated('a', '2091-03-01 09:00'),
		dated('b', '2020-07-01T00:00:00Z', 'future'),
		dated('c', '2020-04-05T02:30:00+12:00'),
		dated('d', '2020-04-05T02:30:00+13:00', 'draft'),
	];
	expect((await agent.preview(steps)).steps[0].warnings[0]).toContain('scheduled');
	const { results } = await applyTwice(agent, ...steps);
	const rows = await site.sql(
		`SELECT post_status, post_date, post_date_gmt FROM wp_posts WHERE post_name IN ('a', 'b', 'c', 'd') ORDER BY ID`,
	);
	expect(rows.map((row) => Object.values(row).join(' | '))).toEqual([
		'future | 2091-03-01 09:00:00 | 2091-02-28 20:00:00',
		'publish | 2020-07-01 12:00:00 | 2020-07-01 00:00:00',
		'publish | 2020-04-05 02:30:00 | 2020-04-04 14:30:00',
		'draft | 2020-04-05 02:30:00 | 2020-04-04 13:30:00',
	]);
	expect(await site.php(`return gmdate('c', wp_next_scheduled('publish_future_post', [$args]));`, results.a.id)).toBe(
		'2091-02-28T20:00:00+00:00',
	);
	expect(await problemOf(agent, dated('e', '2031-02-30'))).toMatch(/date.*not a date that exists/);
	expect(await problemOf(agent, dated('e', '2031-09-28 02:30'))).toMatch(/daylight saving/);
	expect(await problemOf(agent, pageStep('e', { status: 'future' }))).toMatch(/Add "date"/);
});

test('A template, a password and a private status reach the visitor', async ({ site, agent }) => {
	const content = paragraph('Secret glaze');
	await applyTwice(
		agent,
		pageStep('bare', { template: 'page-no-title' }),
		pageStep('locked', { content, password: 'a<b c="d' }),
		pageStep('own', { content, status: 'private' }),
	);
	expect((await visit(site, '/bare/')).html).toContain('page-template-page-no-title');
	const locked = await visit(site, '/locked/');
	expect([locked.status, locked.html.includes('Secret glaze')]).toEqual([200, false]);
	expect((await visit(site, '/own/')).status).toBe(404);
});

test('An argument that points at nothing is refused by name', async ({ agent }) => {
	const cases: [Record<string, unknown>, RegExp][] = [
		[{ post_type: 'pgae' }, /post_type.*Did you mean "page"/],
		[{ status: 'published' }, /status.*Did you mean "publish"/],
		[{ template: 'page-no-titel' }, /template.*Did you mean "page-no-title"/],
		[{ author: 999 }, /author.*no user/],
		[{ parent: 1 }, /parent.*not a page/],
		[{ featured_image: 2 }, /featured_image.*no image/],
		[{ terms: { category: [1] } }, /terms.category.*does not take/],
		[{ post_type: 'post', terms: { category: ['nope'] } }, /terms.category\[0\].*save_term/],
		[{ id: 999 }, /^not_found/],
		[{ id: 1 }, /is a post, not a page/],
		[{ slug: '!!!' }, /slug.*Nothing is left/],
	];
	for (const [args, expected] of cases) {
		expect(await problemOf(agent, pageStep('a', args))).toMatch(expected);
	}
	expect(await problemOf(agent, save({ title: 'A' }))).toMatch(/"post_type" and "slug"/);
});

test("An Elementor page's content is refused, and its title stays editable", async ({ site, agent }) => {
	await site.php(`update_post_meta(2, '_elementor_edit_mode', 'builder');`);
	expect(await problemOf(agent, save({ id: 2, content: paragraph('New') }))).toMatch(/Elementor/);
	await apply(agent, save({ id: 2, ...(await stateOf(agent, 2)), title: 'New' }));
	expect((await stateOf(agent, 2)).title).toBe('New');
});

test('An item of a type that an earlier step registers takes its terms and typed fields', async ({ site, agent }) => {
	const studio = (meta: object) =>
		save({ post_type: 'studio', slug: 'kiln', title: 'Kiln', status: 'publish', terms: { region: ['north'] }, meta });
	const model = [
		step('save_post_type', { key: 'studio', label: 'Studio', plural: 'Studios', archive: 'studios' }, 'type'),
		step('save_taxonomy', { key: 'region', label: 'Region', plural: 'Regions', post_types: ['studio'] }, 'taxonomy'),
		step('save_field', { key: 'opened', post_type: 'studio', label: 'Opened', type: 'date' }, 'field'),
		category('north', { taxonomy: 'region' }),
	];
	expect(await problemOf(agent, ...model, studio({ opened: 'May' }))).toMatch(/meta.opened.*YYYY-MM-DD/);
	expect((await previewOf(agent, ...model, pageStep('studios'))).warnings[0]).toContain(
		'taken by the archive of "studio"',
	);
	const steps = [...model, studio({ opened: '2020-05-01' })];
	const preview = await agent.preview(steps);
	const journal = await applyTwice(agent, ...steps);
	const urls = [journal.results.north.url, journal.results.step.url];
	expect(urls).toEqual([preview.steps[3].url, preview.steps[4].url]);
	for (const url of urls) {
		expect(await visit(site, url)).toMatchObject({ status: 200, url, html: expect.stringContaining('Kiln') });
	}
	await undo(agent, journal);
});

test('A second author counts from their first post, even one that a hook makes under a new page', async ({
	site,
	agent,
}) => {
	const { id: author } = await site.createUser('author');
	const hasSeveral = () => site.php('return is_multi_author();');
	const byAuthor = (post_type: string, slug: string) => ({
		id: slug,
		tool: 'save_content',
		arguments: { post_type, slug, author, status: 'publish' },
	});
	expect(await hasSeveral()).toBe(false);
	await agent.run([byAuthor('page', 'about')]);
	expect(await hasSeveral()).toBe(false);
	const { results } = await agent.run([byAuthor('post', 'news')]);
	expect(await hasSeveral()).toBe(true);

	await site.php("wp_delete_post($args, true); delete_transient('is_multi_author');", results.news.id);
	expect(await hasSeveral()).toBe(false);
	await site.plugin(
		'announce',
		`add_action('save_post_page', fn() => wp_insert_post(['post_title' => 'New', 'post_status' => 'publish', 'post_author' => ${author}]));`,
	);
	await agent.run([byAuthor('page', 'team')]);
	expect(await hasSeveral()).toBe(true);
});
