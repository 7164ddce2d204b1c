import { installComposerPackages } from '../lib/composer';
import { exec } from '../lib/exec';

/** Compiles the TypeScript to PHP, then bundles the admin screen and the blocks' editor scripts. */
export default async function build(): Promise<void> {
	await installComposerPackages();
	await exec('tsx', ['generator/generate.ts']);
	await exec('wp-scripts', ['build'], { quiet: true });
	console.log('Built plugin/build.');
}
