import { SIDE_EFFECT } from '../content/post-effects';
import { idOption } from '../content/states';
import { defaultTermOption, lookUpTerm, termLabel } from '../content/term-lookup';
import type { FoundTerm } from '../content/term-lookup';
import { termResult } from '../content/term-result';
import type { TermResult } from '../content/term-result';
import { remainsOf } from '../content/term-write';
import { MAX_AFFECTED, childTerms, classicMenusWith, idsWithTerm, postsAt, usesOfTerm } from '../content/uses';
import type { Change, Intent, Operation, Site } from '../engine/operation';

interface Arguments {
	/**
	 * The term to delete. Without it, `taxonomy` and `slug` find the term.
	 * @minimum 1
	 */
	readonly id?: int;
	/** `category`, `post_tag` or a custom taxonomy. */
	readonly taxonomy?: string;
	readonly slug?: string;
}

/** The term comes last, so that undo brings it back before its posts and children ask for it. */
function removal({ id, term }: FoundTerm, site: Site): Intent {
	const { taxonomy } = term;
	const fallback = idOption(defaultTermOption(taxonomy));
	if (fallback === id) {
		fail(
			'invalid_input',
			`The ${termLabel(term)} is the default one, which WordPress never deletes. Choose another default first, or rename it.`,
		);
	}
	const children = childTerms(id, taxonomy, site);
	const users = idsWithTerm(id, taxonomy, site);
	const isTooMany = children.length > MAX_AFFECTED || users.length > MAX_AFFECTED;
	const posts = isTooMany ? [] : postsAt(users, site);
	const effects = [
		...posts.map(({ id: user, post }): Change => {
			const rest = (post.terms[taxonomy] ?? []).filter((each) => each !== id);
			const ids = rest.length === 0 && fallback !== 0 ? [fallback] : rest;
			const terms = ids.length === 0 ? omit(post.terms, [taxonomy]) : { ...post.terms, [taxonomy]: ids };
			return { kind: 'post', key: `${user}`, before: post, after: { ...post, terms }, payload: SIDE_EFFECT };
		}),
		...(isTooMany ? [] : children).map((child): Change => ({
			kind: 'term',
			key: `${child.id}`,
			before: child.term,
			after: { ...child.term, parent: term.parent },
			payload: SIDE_EFFECT,
		})),
	];
	const remains = remainsOf(id, taxonomy);
	const isLossy =
		isTooMany ||
		posts.length < users.length ||
		remains['has_objects'] === true ||
		classicMenusWith(id, 'term').length > 0;
	const loss = isLossy
		? `The term had more than ${MAX_AFFECTED} items, or menu items, media or plugin data, which go with it for good.`
		: null;
	const payload = { ...remains, uses: usesOfTerm(id, taxonomy, site), loss };
	return {
		changes: [...effects, { kind: 'term', key: `${id}`, before: term, after: null, payload }],
		main: effects.length,
		warnings: [
			...(users.length > 0 ? ['The content filed under this term stays, and loses the term.'] : []),
			...(children.length > 0 ? ['The children of this term move up one level.'] : []),
			...(loss === null ? [] : [`This cannot be undone. ${loss}`]),
		],
	};
}

const deleteTerm: Operation<Arguments, TermResult> = {
	name: 'delete_term',
	description: 'Deletes a category, tag or custom term. Its content stays, and its children move up one level.',
	area: 'content',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<TermResult>(),
	example: { taxonomy: 'post_tag', slug: 'winter' },
	exampleSetup: [{ tool: 'save_term', arguments: { taxonomy: 'post_tag', slug: 'winter', name: 'Winter' } }],
	plan(args, site) {
		const found = lookUpTerm(args, site);
		if (
			found !== null &&
			args.id !== undefined &&
			args.slug !== undefined &&
			sanitize_title(args.slug) !== found.term.slug
		) {
			fail(
				'invalid_input',
				`Term ${found.id} has the slug "${found.term.slug}". Name the term by "id" or by "slug", whichever is right.`,
				'slug',
			);
		}
		return found === null
			? {
					changes: [{ kind: 'term', key: `${args.id ?? 0}`, before: null, after: null }],
					warnings: ['There is no such term, so nothing is deleted.'],
				}
			: removal(found, site);
	},
	report: termResult,
};
export default deleteTerm;
