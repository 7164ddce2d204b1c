/** Slugs as WordPress stores them. */

const MAX_BYTES = 200;

export function cleanSlug(given: string): string {
	const bare = trim(given, ' /');
	if (bare.includes('/')) {
		fail(
			'invalid_input',
			'A slug is one part of an address. Give the last part as "slug", and the ID of the item above as "parent".',
			'slug',
		);
	}
	const slug = sanitize_title(bare);
	if (slug === '' || slug === '0') {
		fail(
			'invalid_input',
			'Nothing is left of this slug once WordPress has cleaned it. Use letters, digits and hyphens.',
			'slug',
		);
	}
	return slug;
}

export function slugWarnings(given: string | undefined, before: string | undefined, after: string): readonly string[] {
	const isAltered = given !== undefined && after !== before && given !== after && given !== rawurldecode(after);
	return isAltered ? [`The slug is stored as "${rawurldecode(after)}".`] : [];
}

/** The slug with `-2`, `-3` and so on, cut at a whole character where it would grow too long. */
export function numberedSlug(slug: string, number: int): string {
	const room = MAX_BYTES - strlen(`-${number}`);
	const cut = strlen(slug) <= room ? slug : utf8_uri_encode(rawurldecode(slug), room);
	return `${rtrim(cut, '-')}-${number}`;
}
