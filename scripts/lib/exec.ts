import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { root } from './paths';

export interface ExecOptions {
	env?: NodeJS.ProcessEnv;
	/** Holds the output back, and shows it only in the error of a failure. */
	quiet?: boolean;
}

/** Runs a program in the project's folder, with the npm packages' programs on PATH. Throws if it fails. */
export async function exec(command: string, args: readonly string[], { env, quiet }: ExecOptions = {}): Promise<void> {
	const child = spawn(command, args, {
		cwd: root,
		env: { ...process.env, PATH: join(root, 'node_modules/.bin') + delimiter + process.env.PATH, ...env },
		stdio: quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit',
	});
	let output = '';
	child.stdout?.on('data', (chunk) => (output += chunk));
	child.stderr?.on('data', (chunk) => (output += chunk));
	const [code] = await once(child, 'close');
	if (code !== 0) {
		throw new Error(`${output}"${[command, ...args].join(' ')}" failed.`);
	}
}
