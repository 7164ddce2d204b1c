/**
 * `npm run generate`. With `--no-format` the PHP is the same but is not laid out, which is quicker.
 * With `--docs`, the generated pages in docs/ are written too.
 */

import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { writeChanged } from './output';
import { stampOf } from './stamp';

const INPUTS = ['abilities-src', 'generator', 'package.json', 'package-lock.json'];
const OUTPUTS = ['plugin/generated', '.cache/catalog.json'];
const STAMP = '.cache/generated';

async function generate(): Promise<void> {
	process.chdir(path.join(__dirname, '..'));
	const { values } = parseArgs({ options: { 'no-format': { type: 'boolean' }, docs: { type: 'boolean' } } });
	const wishes = { format: !values['no-format'], docs: values.docs === true };
	// Taken before the build, so that a file saved during it is built next time.
	const inputs = stampOf(INPUTS);
	const stamp = () => JSON.stringify([wishes.format, inputs, stampOf(OUTPUTS)]);
	if (!wishes.docs && fs.existsSync(STAMP) && fs.readFileSync(STAMP, 'utf8') === stamp()) {
		console.log('The generated plugin is up to date.');
		return;
	}
	// Loading the compiler alone takes a second.
	const { writePlugin } = await import('./write-plugin');
	if (await writePlugin(wishes)) {
		writeChanged('.', [{ path: STAMP, code: stamp() }]);
	} else {
		process.exitCode = 1;
	}
}

void generate();
