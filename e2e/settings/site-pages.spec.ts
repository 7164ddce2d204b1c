import { pageStep } from '../journal/helpers';
import { undoPlan } from '../recovery/crash';
import { expect, test, type Step } from '../support';
import { problemsOf, visit } from './helpers';

const pagesStep = (pages: object): Step => ({ id: 'pages', tool: 'set_site_pages', arguments: pages });
const WELCOME = '<!-- wp:paragraph --><p>Welcome to the studio</p><!-- /wp:paragraph -->';

test('Pages of the same plan become the front, posts and privacy pages, and undo takes that back', async ({
	site,
	agent,
}) => {
	const steps = [
		pageStep('home', { content: WELCOME }),
		pageStep('news'),
		pageStep('privacy'),
		pagesStep({
			page_on_front: { $ref: 'home.id' },
			page_for_posts: { $ref: 'news.id' },
			privacy_page: { $ref: 'privacy.id' },
		}),
	];
	expect((await agent.preview(steps)).steps[3]).toMatchObject({ action: 'update', risk: 'routine', warnings: [] });
	const { id, results } = await agent.run(steps);
	expect(results.pages).toMatchObject({ show_on_front: 'page', page_on_front: results.home.id });
	expect((await visit(site.url)).html).toContain('Welcome to the studio');
	expect((await visit(`${site.url}/news/`)).html).toContain('Hello world!');
	expect(await site.php('return get_privacy_policy_url();')).toBe(`${site.url}/privacy/`);
	expect((await agent.preview(steps)).summary.unchanged).toBe(4);

	await undoPlan(agent, id);
	expect((await visit(site.url)).html).toContain('Hello world!');
});

test('A draft, a post, a missing page or one page for both is refused', async ({ agent }) => {
	const cases: [Step[], RegExp][] = [
		[[pagesStep({ page_on_front: 3 })], /page_on_front invalid_input: .*"draft".*Publish it first/],
		[[pageStep('soon', { status: 'draft' }), pagesStep({ page_on_front: { $ref: 'soon.id' } })], /"draft"/],
		[[pagesStep({ page_on_front: 1 })], /No page has the ID 1/],
		[[pagesStep({ privacy_page: 999 })], /privacy_page not_found/],
		[[pagesStep({ page_on_front: 2, page_for_posts: 2 })], /cannot be both/],
		[[pagesStep({ show_on_front: 'page' })], /Give page_on_front/],
		[[pagesStep({})], /Nothing is named/],
	];
	for (const [steps, message] of cases) {
		expect(await problemsOf(agent, steps)).toMatch(message);
	}
	expect(await problemsOf(agent, [pagesStep({ page_on_front: 2, privacy_page: 3 })])).toBe('');
});

test('A front-page template that shows no post content is named in a warning', async ({ site, agent }) => {
	const template = (content: string, type = 'template', slug = 'front-page'): Step => ({
		id: type,
		tool: 'save_template',
		arguments: { slug, type, content },
	});
	const warningsAfter = async (...steps: Step[]) =>
		(await agent.preview([...steps, pagesStep({ page_on_front: 2 })])).steps.at(-1).warnings;

	expect(await warningsAfter()).toEqual([]);
	expect(await warningsAfter(template(WELCOME))).toEqual([
		expect.stringContaining('The template "front-page" shows no post content'),
	]);
	expect(
		await warningsAfter(
			template('<!-- wp:post-content /-->', 'part', 'body'),
			template('<!-- wp:template-part {"slug":"body"} /-->'),
		),
	).toEqual([]);

	await site.useTheme('twentytwentyone');
	expect(await warningsAfter()).toEqual([]);
	await site.plugin(
		'child-theme',
		`$folder = WP_CONTENT_DIR . '/uploads/child';
		wp_mkdir_p($folder);
		file_put_contents("$folder/front-page.php", '<?php get_header(); echo "Hello"; get_footer();');
		add_filter('stylesheet_directory', fn() => $folder);`,
	);
	expect(await warningsAfter()).toEqual([expect.stringContaining('"front-page.php"')]);
});
