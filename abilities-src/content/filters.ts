export const FIRST = -2147483647;
export const LAST = 2147483647;

/** Runs `work` while each of these filters ends in the given value. */
export function withLastWord<T>(values: JsonRecord, work: () => T): T {
	const filters = Object.entries(values).map(([hook, value]) => ({ hook, answer: (): Json | undefined => value }));
	for (const { hook, answer } of filters) {
		add_filter(hook, answer, LAST, 0);
	}
	return always(work, () => {
		for (const added of filters) {
			remove_filter(added.hook, added.answer, LAST);
		}
	});
}
