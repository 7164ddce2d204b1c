import { exec } from '../lib/exec';
import { installSystemPackages } from '../lib/system';
import build from './build';

export default async function soak(): Promise<void> {
	await installSystemPackages();
	await build();
	const env = { SOAK_STEPS: process.env.SOAK_STEPS ?? '5000' };
	await exec('playwright', ['test', 'e2e/fleet/soak.spec.ts', '--project=own'], { env });
}
