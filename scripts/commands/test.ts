import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { exec } from '../lib/exec';
import { cacheDir } from '../lib/paths';
import { installSystemPackages } from '../lib/system';
import build from './build';

interface Counts {
	passed: number;
	failed: number;
	skipped: number;
}

/** Slowest first. A check counts only when it fails. */
const checks: Record<string, [string, ...string[]]> = {
	PHPStan: ['php', 'vendor/bin/phpstan', 'analyse', '--no-progress', '--memory-limit=2G'],
	ESLint: ['eslint', '--max-warnings=0', '.'],
	'Types of the generator and scripts': ['tsc', '-p', '.'],
	'Types of the admin screen and blocks': ['tsc', '-p', 'plugin'],
	'Types of the abilities': ['tsc', '-p', 'abilities-src'],
};

const workers = Math.min(availableParallelism(), 4);
const reports = join(cacheDir, 'reports');

export default async function test(): Promise<void> {
	await installSystemPackages();
	await build();
	rmSync(reports, { recursive: true, force: true });
	mkdirSync(reports, { recursive: true });

	const failedChecks = await runChecks();
	const stages = [await runUnitTests(), await runEndToEndTests()];
	const total = (name: keyof Counts) => stages.reduce((sum, counts) => sum + counts[name], 0);
	const failed = total('failed') + failedChecks.length;

	console.log();
	if (failedChecks.length > 0) {
		console.log(`Failed above: ${failedChecks.join('; ')}.`);
	}
	if (!process.env.MCP_ADAPTER) {
		console.log('The tests on the MCP Adapter were skipped. To run them: MCP_ADAPTER=release npm test');
	}
	console.log(`${total('passed')} passed, ${failed} failed, ${total('skipped')} skipped`);
	process.exitCode = failed === 0 ? 0 : 1;
}

/** Returns the names of those that fail. */
async function runChecks(): Promise<string[]> {
	const queue = Object.entries(checks).values();
	const failed: string[] = [];
	const work = async () => {
		for (const [name, [command, ...args]] of queue) {
			try {
				await exec(command, args, { quiet: true });
				console.log(`✓ ${name}`);
			} catch (error) {
				console.log(`✘ ${name}\n${error}`);
				failed.push(name);
			}
		}
	};
	await Promise.all(Array.from({ length: workers }, work));
	return failed;
}

function runUnitTests(): Promise<Counts> {
	const report = join(reports, 'jest.json');
	return count(
		exec('jest', [`--maxWorkers=${workers}`, '--json', `--outputFile=${report}`]),
		report,
		(result: Record<string, number>) => ({
			passed: result.numPassedTests,
			failed: result.numFailedTests + result.numRuntimeErrorTestSuites,
			skipped: result.numPendingTests,
		}),
	);
}

function runEndToEndTests(): Promise<Counts> {
	const report = join(reports, 'playwright.json');
	const args = ['test', `--workers=${workers}`, '--reporter=list,json', '--forbid-only'];
	return count(
		exec('playwright', args, { env: { PLAYWRIGHT_JSON_OUTPUT_FILE: report } }),
		report,
		({ stats }: { stats: Record<string, number> }) => ({
			passed: stats.expected,
			failed: stats.unexpected,
			skipped: stats.skipped,
		}),
	);
}

/** A runner that fails with no failed test, or leaves no report, counts as one failure. */
async function count<Report>(run: Promise<void>, report: string, read: (report: Report) => Counts): Promise<Counts> {
	const atLeast = await run.then(
		() => 0,
		() => 1,
	);
	const counts = existsSync(report)
		? read(JSON.parse(readFileSync(report, 'utf8')))
		: { passed: 0, failed: 1, skipped: 0 };
	return { ...counts, failed: Math.max(counts.failed, atLeast) };
}
