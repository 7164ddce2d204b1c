/** Reading terms, and finding them by ID, slug or name as a step will find them. */
import type { Site } from '../engine/operation';
import { isProvisional } from '../engine/provisional';
import { intOf, selectRows, textOf } from '../storage/sql';
import { metaState } from './meta';
import { groupMeta } from './post-rows';
import { cleanSlug } from './slugs';
import { asTerm, termAt } from './states';
import type { TermState } from './states';
import { isInternalTaxonomy, requireTaxonomy } from './types';

export interface FoundTerm {
	readonly id: int;
	readonly term: TermState;
}

export interface TermAddress {
	readonly id?: int;
	readonly taxonomy?: string;
	readonly slug?: string;
	readonly name?: string;
	readonly parent?: int;
}

export function termTables(): string {
	return `${$wpdb.terms} t JOIN ${$wpdb.term_taxonomy} x ON x.term_id = t.term_id`;
}

export function readTermState(id: int): TermState | null {
	const rows = selectRows(
		`SELECT t.name, t.slug, x.taxonomy, x.description, x.parent, m.meta_key, m.meta_value FROM ${termTables()}
		LEFT JOIN ${$wpdb.termmeta} m ON m.term_id = t.term_id WHERE t.term_id = %d ORDER BY m.meta_id`,
		[id],
	);
	const row = rows[0];
	if (row === undefined || isInternalTaxonomy(textOf(row, 'taxonomy'))) {
		return null;
	}
	return {
		taxonomy: textOf(row, 'taxonomy'),
		slug: textOf(row, 'slug'),
		name: textOf(row, 'name'),
		description: textOf(row, 'description'),
		parent: intOf(row, 'parent'),
		meta: metaState('term', textOf(row, 'taxonomy'), groupMeta(rows)),
	};
}

/** Such as `category "News"`. */
export function termLabel(term: TermState): string {
	return `${term.taxonomy} "${mb_substr(wp_specialchars_decode(term.name), 0, 80, 'UTF-8')}"`;
}

export function termHandle(taxonomy: string, slug: string): string {
	return `${taxonomy}/${slug}`;
}

/** What WordPress makes of a term's name or description. */
export function asStoredTerm(field: 'name' | 'description', text: string, taxonomy: string): string {
	const filtered = wp_unslash(sanitize_term_field(field, wp_slash(text), 0, taxonomy, 'db'));
	return typeof filtered === 'string' ? filtered : '';
}

export function lookUpTerm(address: TermAddress, site: Site): FoundTerm | null {
	const { id, taxonomy } = address;
	if (taxonomy !== undefined) {
		requireTaxonomy(taxonomy, 'taxonomy');
	}
	if (id !== undefined) {
		const term = termById(id, taxonomy, 'id', site);
		return term === null ? null : { id, term };
	}
	if (taxonomy !== undefined && address.slug !== undefined) {
		return termBySlug(taxonomy, cleanSlug(address.slug), 'slug', site);
	}
	if (taxonomy !== undefined && address.name !== undefined) {
		const named = termsNamed(taxonomy, address.name, site);
		return onlyTerm(
			named.filter(({ term }) => address.parent === undefined || term.parent === address.parent),
			'name',
		);
	}
	fail(
		'invalid_input',
		'Name the term by "id", or by "taxonomy" and "slug".',
		taxonomy === undefined ? 'taxonomy' : 'slug',
	);
}

export function requireTerm(id: int, taxonomy: string | undefined, path: string, site: Site): TermState {
	const term = termById(id, taxonomy, path, site);
	if (term === null) {
		fail('not_found', `No term has the ID ${id}. Use find to get the right one.`, path);
	}
	return term;
}

/** The ID of a term given by ID, slug or name. */
export function resolveTerm(taxonomy: string, given: int | string, path: string, site: Site): int {
	if (typeof given === 'number') {
		requireTerm(given, taxonomy, path, site);
		return given;
	}
	const slug = sanitize_title(given);
	const isSlug = given === slug || given === rawurldecode(slug);
	// Cleaning may change case, accents and spaces. If it drops more, "C#" would find the term "C".
	const isSpeltOut = strtr(mb_strtolower(remove_accents(trim(given)), 'UTF-8'), { ' ': '-' }) === rawurldecode(slug);
	const found =
		(isSlug ? termBySlug(taxonomy, slug, path, site) : null) ??
		onlyTerm(termsNamed(taxonomy, given, site), path) ??
		termBySlug(taxonomy, isSpeltOut ? slug : strtolower(given), path, site);
	if (found !== null) {
		return found.id;
	}
	if (Regex.test('/^[1-9]\\d*$/D', given) && termAt(site, intval(given))?.taxonomy === taxonomy) {
		return intval(given);
	}
	fail(
		'not_found',
		`There is no ${taxonomy} "${mb_substr(given, 0, 80, 'UTF-8')}". Create it in an earlier save_term step, or use find to get its slug.`,
		path,
	);
}

export function termBySlug(taxonomy: string, slug: string, path: string, site: Site): FoundTerm | null {
	const planned = site.plannedAs('term', termHandle(taxonomy, slug)).map(({ key }) => intval(key));
	return onlyTerm(termsAt([...storedIds(taxonomy, 'slug', slug, site), ...planned], site), path);
}

export function termsAt(ids: readonly int[], site: Site): readonly FoundTerm[] {
	return ids.flatMap((id): readonly FoundTerm[] => {
		const term = termAt(site, id);
		return term === null ? [] : [{ id, term }];
	});
}

/** The option that names the term which WordPress gives to posts that have none. */
export function defaultTermOption(taxonomy: string): string {
	return taxonomy === 'category' ? 'default_category' : `default_term_${taxonomy}`;
}

function termById(id: int, taxonomy: string | undefined, path: string, site: Site): TermState | null {
	const term = termAt(site, id);
	const stored = term !== null || id <= 0 || isProvisional(id) || site.isPlanned('term', `${id}`) ? null : get_term(id);
	const actual = stored instanceof WP_Term ? stored.taxonomy : term?.taxonomy;
	if (actual !== undefined) {
		requireTaxonomy(actual, path);
	}
	if (term !== null && taxonomy !== undefined && term.taxonomy !== taxonomy) {
		fail('invalid_input', `Term ${id} is the ${termLabel(term)}, not a ${taxonomy}. Check the ID.`, path);
	}
	return term;
}

/** Case does not tell names apart. Accents do, though the database overlooks them. */
function termsNamed(taxonomy: string, given: string, site: Site): readonly FoundTerm[] {
	const name = asStoredTerm('name', given, taxonomy);
	const isNamed = (term: TermState | null): boolean =>
		term !== null && term.taxonomy === taxonomy && mb_strtolower(term.name, 'UTF-8') === mb_strtolower(name, 'UTF-8');
	const planned = site
		.planned('term')
		.filter(({ state }) => isNamed(asTerm(state)))
		.map(({ key }) => intval(key));
	return termsAt([...storedIds(taxonomy, 'name', name, site), ...planned], site).filter(({ term }) => isNamed(term));
}

function storedIds(taxonomy: string, column: 'slug' | 'name', value: string, site: Site): readonly int[] {
	return selectRows(`SELECT t.term_id FROM ${termTables()} WHERE t.${column} = %s AND x.taxonomy = %s`, [
		value,
		taxonomy,
	])
		.map((row) => intOf(row, 'term_id'))
		.filter((id) => !site.isPlanned('term', `${id}`));
}

function onlyTerm(found: readonly FoundTerm[], path: string): FoundTerm | null {
	if (found.length > 1) {
		const listed = found
			.slice(0, 10)
			.map(({ id, term }) => `${termLabel(term)} (ID ${id}, slug ${term.slug}, parent ${term.parent})`);
		fail('ambiguous', `This fits more than one term: ${listed.join(' and ')}. Name one by its ID or slug.`, path);
	}
	return found[0] ?? null;
}
