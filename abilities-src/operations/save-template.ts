import { planText } from '../content/post-text';
import {
	NO_AREA,
	expandPatterns,
	partsIn,
	showsContent,
	templateAt,
	templateKey,
	templateLabel,
} from '../design/templates';
import type { TemplateState, TemplateType } from '../design/templates';

import { needsBlockTheme } from '../design/theme-posts';
import { same } from '../engine/fields';
import type { Operation, Site } from '../engine/operation';
import { checkBlocks } from '../support/blocks';
import { planEdits } from '../support/edits';
import type { Edit, PlannedText } from '../support/edits';

interface Arguments {
	/**
	 * Such as `page`, `single-post` or `header`.
	 * @minLength 1
	 * @maxLength 200
	 */
	readonly slug: string;
	/** A whole template, or a part of one. Without it: whichever the slug names, or else a new template. */
	readonly type?: TemplateType;
	readonly title?: string;
	readonly description?: string;
	/** For a part: `header`, `footer` or `uncategorized`. */
	readonly area?: string;
	/** All of the block markup. */
	readonly content?: string;
	/** Changes to the markup, which they see with the theme's patterns expanded. */
	readonly edits?: readonly Edit[];
}

interface Result {
	/** For `read` and `remove`, such as `part/header`. */
	readonly key: string;
	readonly slug: string;
}

const saveTemplate: Operation<Arguments, Result> = {
	name: 'save_template',
	description:
		"Creates a template or template part of a block theme, or overrides the theme's own. It stays editable in the Site Editor.",
	area: 'design',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<Result>(),
	example: {
		slug: 'footer',
		type: 'part',
		title: 'Footer with opening hours',
		content: '<!-- wp:paragraph --><p>Open Tuesday to Saturday.</p><!-- /wp:paragraph -->',
	},
	unavailable: () => needsBlockTheme('Templates'),
	plan(args, site) {
		const slug = sanitize_title(args.slug);
		if (slug === '' || Regex.test('~/|\\.html$~iD', args.slug)) {
			fail(
				'invalid_input',
				'A slug is a bare name such as "page" or "header", without a folder or ".html". Give the sort as "type".',
				'slug',
			);
		}
		const type = args.type ?? impliedType(args, slug, site);
		const key = templateKey(type, slug);
		const before = templateAt(site, key);
		const { text: markup, warnings } = markupFor(args, before);
		const blockWarnings =
			markup === before?.content ? [] : checkBlocks(markup, args.edits === undefined ? 'content' : 'edits');
		const content = planText('content', markup, before?.content ?? '');
		const title = planText('title', args.title, before?.title ?? slug);
		const description = planText('excerpt', args.description, before?.description ?? '');
		const desired: TemplateState = {
			type,
			slug,
			title: title.text,
			description: description.text,
			area: areaFor(args, type, before),
			content: content.text,
			customized: before?.customized ?? true,
		};
		return {
			changes: [
				{ kind: 'template', key, before, after: same(before, desired) ? before : { ...desired, customized: true } },
			],
			warnings: [
				...warnings,
				...blockWarnings,
				...content.warnings,
				...title.warnings,
				...description.warnings,
				...lostContent(before, desired, site),
				...missingParts(desired, site),
			],
		};
	},
	report(changes) {
		const slug = changes[0]?.after?.['slug'];
		return { key: changes[0]?.key ?? '', slug: typeof slug === 'string' ? slug : '' };
	},
};
export default saveTemplate;

function impliedType(args: Arguments, slug: string, site: Site): TemplateType {
	const isPart = templateAt(site, templateKey('part', slug)) !== null;
	if (isPart && templateAt(site, templateKey('template', slug)) !== null) {
		fail('ambiguous', `"${slug}" names both a template and a part. Give "type".`, 'type');
	}
	return isPart || args.area !== undefined ? 'part' : 'template';
}

function markupFor({ content, edits }: Arguments, before: TemplateState | null): PlannedText {
	if (content !== undefined && edits !== undefined) {
		fail('invalid_input', 'Both "content" and "edits" are given. Give one of them.', 'edits');
	}
	if (content !== undefined) {
		return { text: content, warnings: [] };
	}
	if (before === null) {
		fail(
			'not_found',
			'There is no such template yet. Give "content" to create it, or check "slug" and "type".',
			'slug',
		);
	}
	return edited(before.content, edits ?? []);
}

/** Edits see the patterns expanded, unless they are about the references to them. A reference stays if its pattern does. */
function edited(markup: string, edits: readonly Edit[]): PlannedText {
	const isAboutReferences = edits.some(({ find, replace }) => `${find} ${replace}`.includes('wp:pattern'));
	if (isAboutReferences) {
		return planEdits(markup, edits, 'edits');
	}
	const planned = planEdits(expandPatterns(markup), edits, 'edits');
	const shallow = attempt(() => planEdits(markup, edits, 'edits').text);
	const text = [markup, shallow.ok ? shallow.value : markup].find((each) => expandPatterns(each) === planned.text);
	return { ...planned, text: text ?? planned.text };
}

function areaFor({ area }: Arguments, type: TemplateType, before: TemplateState | null): string | null {
	if (area === undefined) {
		return type === 'part' ? (before?.area ?? NO_AREA) : null;
	}
	if (type !== 'part') {
		fail('invalid_input', 'Only a part has an area. Leave out "area", or set "type" to "part".', 'area');
	}
	const areas = get_allowed_block_template_part_areas().map((allowed) => allowed.area);
	if (!areas.includes(area)) {
		fail('invalid_input', `"${area}" is not an area. Give one of: ${areas.join(', ')}.`, 'area');
	}
	return area;
}

function lostContent(before: TemplateState | null, after: TemplateState, site: Site): readonly string[] {
	return before !== null && showsContent(before.content, site) && !showsContent(after.content, site)
		? [
				`The ${templateLabel(after)} loses its wp:post-content block, so pages that use it will not show their own content.`,
			]
		: [];
}

function missingParts({ content }: TemplateState, site: Site): readonly string[] {
	return partsIn(content)
		.filter((slug) => templateAt(site, templateKey('part', slug)) === null)
		.map((slug) => `There is no template part "${slug}" yet, so visitors see nothing in its place.`);
}
