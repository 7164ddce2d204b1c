/** A theme can have a front page of its own that shows nothing of the page assigned to it. */
import type { PostState } from '../content/states';
import { showsContent, templateAt } from '../design/templates';
import type { Site } from '../engine/operation';

const MOST_BYTES = 1048576;

export function frontPageWarnings(page: PostState, site: Site): readonly string[] {
	const template = wp_is_block_theme() ? blindBlockTemplate(page, site) : blindClassicTemplate();
	return template === null
		? []
		: [
				`The template "${template}" shows no post content, so visitors to the home page will not see what is on "${page.title}". Add the content to that template.`,
			];
}

function blindBlockTemplate(page: PostState, site: Site): string | null {
	for (const slug of ['front-page', page.template, `page-${page.slug}`, 'page', 'singular', 'index']) {
		const template = slug === '' ? null : templateAt(site, `template/${slug}`);
		if (template !== null) {
			return showsContent(template.content, site) ? null : slug;
		}
	}
	return null;
}

/** A file that includes others may show the content through them, and gets the benefit of the doubt. */
function blindClassicTemplate(): string | null {
	const file = locate_template(['front-page.php']);
	const code = file === '' ? false : file_get_contents(file, false, null, 0, MOST_BYTES);
	return code === false ||
		Regex.test('/the_content|post_content|get_template_part|\\b(include|require)(_once)?\\b/', code)
		? null
		: 'front-page.php';
}
