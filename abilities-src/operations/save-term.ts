import { planMeta } from '../content/meta-plan';
import { alteration } from '../content/post-text';
import { cleanSlug, numberedSlug, slugWarnings } from '../content/slugs';
import { termAt } from '../content/states';
import type { TermState } from '../content/states';
import { asStoredTerm, lookUpTerm, requireTerm, resolveTerm, termBySlug, termLabel } from '../content/term-lookup';
import { termResult } from '../content/term-result';
import type { TermResult } from '../content/term-result';
import { requireTaxonomy } from '../content/types';
import type { Operation, Site } from '../engine/operation';

interface Arguments {
	/**
	 * The term to change. Without it, `taxonomy` and `slug`, or else `name`, find the term or create it.
	 * @minimum 1
	 */
	readonly id?: int;
	/** `category`, `post_tag` or a custom taxonomy. */
	readonly taxonomy?: string;
	/** The last part of the term's address. With `id`, it renames the term. */
	readonly slug?: string;
	/** Needed for a new term. */
	readonly name?: string;
	/** The ID or slug of the term above, or 0 for the top level. */
	readonly parent?: int | string;
	readonly description?: string;
	/** Values by meta key. Null removes a key, and keys that are not named stay. */
	readonly meta?: JsonRecord;
}

const MAX_NAME = 200;
const MAX_ANCESTORS = 50;

function parentOf(args: Arguments, site: Site): int | undefined {
	if (args.parent === undefined) {
		return undefined;
	}
	if (args.parent === 0 || args.parent === '0' || args.parent === '') {
		return 0;
	}
	const taxonomy =
		args.id === undefined ? (args.taxonomy ?? '') : requireTerm(args.id, args.taxonomy, 'id', site).taxonomy;
	if (!requireTaxonomy(taxonomy, 'taxonomy').hierarchical) {
		fail('invalid_input', `Terms of the taxonomy "${taxonomy}" have no parent. Leave it out.`, 'parent');
	}
	return resolveTerm(taxonomy, args.parent, 'parent', site);
}

function checkLoop(id: int, parent: int, site: Site): void {
	let ancestor = parent;
	for (let depth = 0; ancestor !== 0 && depth < MAX_ANCESTORS; depth = depth + 1) {
		if (ancestor === id) {
			fail(
				'invalid_input',
				'A term cannot be placed under itself or under one of its children. Choose another parent.',
				'parent',
			);
		}
		ancestor = termAt(site, ancestor)?.parent ?? 0;
	}
}

function textOf(field: 'name' | 'description', given: string | undefined, term: TermState): string {
	const current = field === 'name' ? term.name : term.description;
	return given === undefined || given === current ? current : asStoredTerm(field, given, term.taxonomy);
}

/** `&` is stored as `&amp;` and shown as `&`, which is no loss. */
function textWarnings(field: string, given: string | undefined, before: string, after: string): readonly string[] {
	const isKept =
		given === undefined || after === before || wp_specialchars_decode(after) === wp_specialchars_decode(given);
	return isKept ? [] : [alteration(field, given ?? '', after)];
}

function slugOf(args: Arguments, id: int, term: TermState, site: Site): string {
	if (args.slug === undefined ? term.slug !== '' : args.slug === term.slug) {
		return term.slug;
	}
	if (args.slug === undefined) {
		const base = cleanSlug(sanitize_title(term.name));
		let free = base;
		for (let number = 2; termBySlug(term.taxonomy, free, 'slug', site) !== null; number = number + 1) {
			free = numberedSlug(base, number);
		}
		return free;
	}
	const slug = cleanSlug(args.slug);
	const holder = args.id === undefined ? null : termBySlug(term.taxonomy, slug, 'slug', site);
	if (holder !== null && holder.id !== id) {
		fail(
			'invalid_input',
			`The slug "${rawurldecode(slug)}" belongs to the ${termLabel(holder.term)} (ID ${holder.id}). Choose another.`,
			'slug',
		);
	}
	return slug;
}

const saveTerm: Operation<Arguments, TermResult> = {
	name: 'save_term',
	description:
		'Creates or updates a category, tag or custom term, found by id or by taxonomy and slug. Fields that are not named stay as they are.',
	area: 'content',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<TermResult>(),
	example: { taxonomy: 'category', slug: 'food-drink', name: 'Food & Drink', description: 'What we cook and pour.' },
	plan(args, site) {
		const parent = parentOf(args, site);
		const found = lookUpTerm({ ...args, parent }, site);
		const id = found?.id ?? args.id ?? site.newId();
		const blank: TermState = {
			taxonomy: args.taxonomy ?? '',
			slug: '',
			name: '',
			description: '',
			parent: 0,
			meta: {},
		};
		const current = found?.term ?? (args.id === undefined ? blank : requireTerm(id, args.taxonomy, 'id', site));
		const name = textOf('name', args.name, current);
		if (name === '' || mb_strlen(name, 'UTF-8') > MAX_NAME) {
			fail(
				'invalid_input',
				`A term needs a name of 1 to ${MAX_NAME} characters, without markup. Give it as "name".`,
				'name',
			);
		}
		const isMoved = found !== null && parent !== undefined && parent !== current.parent;
		if (isMoved) {
			checkLoop(id, parent ?? 0, site);
		}
		const { meta, warnings } = planMeta(
			{ object: 'term', subtype: current.taxonomy },
			current.meta,
			args.meta ?? {},
			'meta',
		);
		const named = {
			...current,
			name,
			description: textOf('description', args.description, current),
			parent: parent ?? current.parent,
			meta,
		};
		const after = { ...named, slug: slugOf(args, id, named, site) };
		return {
			changes: [{ kind: 'term', key: `${id}`, before: found?.term ?? null, after }],
			warnings: [
				...(isMoved && args.id === undefined
					? [
							`A slug is unique in its taxonomy, so this moves the existing ${termLabel(current)} (ID ${id}). For a second term, use another slug.`,
						]
					: []),
				...slugWarnings(args.slug, current.slug, after.slug),
				...textWarnings('name', args.name, current.name, after.name),
				...textWarnings('description', args.description, current.description, after.description),
				...warnings,
			],
		};
	},
	report: termResult,
};
export default saveTerm;
