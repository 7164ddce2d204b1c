/** Runs the benchmarks that the command line names, or all of them, and prints a Markdown table. */
import { cpus } from 'node:os';
import { building, singleCalls } from './building';
import { commandLine } from './command-line';
import { examples, growth, largeSite } from './growth';
import { limits } from './limits';
import { listing } from './listing';
import { formatRow } from './measure';
import { scale } from './scale';
import { visitors } from './visitors';

const benchmarks = {
	building,
	singleCalls,
	scale,
	visitors,
	listing,
	limits,
	growth,
	largeSite,
	examples,
	commandLine,
};

async function main(names: string[]): Promise<void> {
	const unknown = names.filter((name) => !(name in benchmarks));
	if (unknown.length > 0) {
		throw new Error(`There is no benchmark "${unknown[0]}". Choose from: ${Object.keys(benchmarks).join(', ')}.`);
	}
	console.log(
		`${cpus().length} cores of ${cpus()[0].model}\n\n| Work | Measured | Ratio | Target |\n|---|---|---|---|`,
	);
	for (const [name, benchmark] of Object.entries(benchmarks)) {
		if (names.length === 0 || names.includes(name)) {
			console.log((await benchmark()).map(formatRow).join('\n'));
		}
	}
}

main(process.argv.slice(2)).catch((error) => {
	console.error(error);
	process.exitCode = 1;
});
