import { diffLines, diffWordsWithSpace } from 'diff';

/** A text's whole comparison gets this long. What is left by then shows as removed and added whole. */
const BUDGET_MS = 400;
const MAX_WORD_EDITS = 2000;

export interface Part {
	text: string;
	change: 'same' | 'removed' | 'added';
}

/** Lines are matched first, so that a small edit to a long page compares only the words around it. */
export function wordDiff(before: string, after: string): Part[] {
	const deadline = Date.now() + BUDGET_MS;
	const words = (old: string, next: string): Part[] => {
		const timeout = deadline - Date.now();
		const found =
			old && next && timeout > 0 && diffWordsWithSpace(old, next, { timeout, maxEditLength: MAX_WORD_EDITS });
		return found
			? found.map(({ value, added, removed }) => ({
					text: value,
					change: added ? 'added' : removed ? 'removed' : 'same',
				}))
			: [
					{ text: old, change: 'removed' },
					{ text: next, change: 'added' },
				];
	};
	const lines = diffLines(before, after, { timeout: BUDGET_MS / 2 });
	if (!lines) {
		return joined(words(before, after));
	}
	const runs: Part[][] = [];
	let [old, next] = ['', ''];
	for (const { value, added, removed } of lines) {
		if (added) {
			next += value;
		} else if (removed) {
			old += value;
		} else {
			runs.push(words(old, next), [{ text: value, change: 'same' }]);
			[old, next] = ['', ''];
		}
	}
	return joined([...runs, words(old, next)].flat());
}

/** A run of changed words becomes one removal and one addition, with the spaces between them. */
function joined(parts: Part[]): Part[] {
	const given = parts.filter(({ text }) => text !== '');
	const isChange = (index: number) => (given[index]?.change ?? 'same') !== 'same';
	const result: Part[] = [];
	let run = { same: '', removed: '', added: '' };
	for (const [index, { text, change }] of given.entries()) {
		if (change !== 'same') {
			run[change] += text;
		} else if (text === ' ' && isChange(index - 1) && isChange(index + 1)) {
			run.removed += text;
			run.added += text;
		} else if (run.removed + run.added === '') {
			run.same += text;
		} else {
			result.push(...partsOf(run));
			run = { same: text, removed: '', added: '' };
		}
	}
	return [...result, ...partsOf(run)];
}

function partsOf(run: Record<Part['change'], string>): Part[] {
	const changes = ['same', 'removed', 'added'] as const;
	return changes.filter((change) => run[change] !== '').map((change) => ({ text: run[change], change }));
}
