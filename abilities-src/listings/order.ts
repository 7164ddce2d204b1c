/** Sorts by a text as people do: numbers by size, then the rest without regard to case or accents, with 9 before 10. */
export function naturally<T>(items: readonly T[], textOf: (item: T) => string): readonly T[] {
	const keyed = items.map((item) => ({ item, text: mb_strtolower(remove_accents(textOf(item)), 'UTF-8') }));
	const numbers = keyed.filter(({ text }) => is_numeric(text)).toSorted((a, b) => floatval(a.text) - floatval(b.text));
	const words = keyed.filter(({ text }) => !is_numeric(text)).toSorted((a, b) => strnatcmp(a.text, b.text));
	return [...numbers, ...words].map(({ item }) => item);
}
