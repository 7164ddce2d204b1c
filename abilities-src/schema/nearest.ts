const LONGEST_NAME = 100;

/** The name that was most likely meant, or null when none is close. */
export function nearest(name: string, names: readonly string[]): string | null {
	if (strlen(name) > LONGEST_NAME) {
		return null;
	}
	const given = plain(name);
	let best: string | null = null;
	let bestDistance = Math.max(2, intdiv(strlen(given), 3)) + 1;
	for (const candidate of names) {
		const distance = levenshtein(given, plain(candidate));
		if (distance < bestDistance && distance < strlen(given)) {
			best = candidate;
			bestDistance = distance;
		}
	}
	return best ?? names.find((other) => overlaps(given, plain(other))) ?? null;
}

/** Spelling styles aside: `postType`, `post-type` and `post_type` are one. */
function plain(name: string): string {
	return strtolower(str_replace(['_', '-', ' '], '', name));
}

/** True for pairs such as `post_title` and `title`. */
function overlaps(a: string, b: string): boolean {
	return Math.min(strlen(a), strlen(b)) >= 4 && (a.includes(b) || b.includes(a));
}
