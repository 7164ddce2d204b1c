import { exec } from '../lib/exec';
import { installSystemPackages } from '../lib/system';
import build from './build';

export default async function bench(): Promise<void> {
	await installSystemPackages();
	await build();
	await exec('tsx', ['e2e/bench/index.ts', ...process.argv.slice(3)]);
}
