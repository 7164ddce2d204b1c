/** Timing rivals against each other. */

export interface Row {
	work: string;
	/** What was measured, such as `312 ms against 198 ms`. */
	figures: string;
	ratio?: number;
	/** A bound on the ratio. */
	target?: { atMost: number } | { atLeast: number };
	/** For a row whose target is no ratio. */
	met?: boolean;
}

/** Does its own setting up, and returns the milliseconds of the part that counts. */
export type Rival = () => Promise<number>;

export async function time(work: () => Promise<unknown>): Promise<number> {
	const start = performance.now();
	await work();
	return performance.now() - start;
}

/** Median milliseconds. Rivals take turns, so that a noisy machine slows them alike. The first round only warms up. */
export async function race<Name extends string>(
	rounds: number,
	rivals: Record<Name, Rival>,
): Promise<Record<Name, number>> {
	const entrants = Object.entries<Rival>(rivals).map(([name, run]) => ({ name, run, times: [] as number[] }));
	for (let round = 0; round <= rounds; round++) {
		for (const { run, times } of round % 2 === 0 ? entrants : entrants.toReversed()) {
			times.push(await run());
		}
	}
	const medians = entrants.map(({ name, times }) => [name, times.slice(1).sort((a, b) => a - b)[rounds >> 1]]);
	return Object.fromEntries(medians);
}

export function ms(milliseconds: number): string {
	return `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`;
}

export function timesAsLong(work: string, ours: number, theirs: number, atMost?: number): Row {
	const target = atMost === undefined ? undefined : { atMost };
	return { work, figures: `${ms(ours)} against ${ms(theirs)}`, ratio: ours / theirs, target };
}

export function timesAsFast(work: string, ours: number, theirs: number, atLeast: number): Row {
	return { work, figures: `${ms(ours)} against ${ms(theirs)}`, ratio: theirs / ours, target: { atLeast } };
}

/** A row of a Markdown table. */
export function formatRow({ work, figures, ratio, target, met }: Row): string {
	const isSpeed = target !== undefined && 'atLeast' in target;
	const outcome = ratio === undefined ? '' : `${ratio.toFixed(2)} times as ${isSpeed ? 'fast' : 'long'}`;
	const bound = target && ('atLeast' in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`);
	const isMet = target && ratio ? ('atLeast' in target ? ratio >= target.atLeast : ratio <= target.atMost) : met;
	const verdict = isMet === undefined ? '' : [isMet ? 'met' : '**missed**', bound].filter(Boolean).join(': ');
	return `| ${work} | ${figures} | ${outcome} | ${verdict} |`;
}
