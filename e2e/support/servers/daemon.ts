import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram, type Program } from '../../../scripts/lib/programs';

export const isRoot = process.getuid?.() === 0;

export interface Daemon {
	stop(): Promise<void>;
}

/** Runs a server until the process that started it closes its input, so that even a killed run leaves nothing behind. */
const supervisor = 'exec 3<&0; "$@" & server=$!; (read -r _ <&3; kill $server) & wait $server';

/** Starts a server, and waits until it listens on `address`: a socket's path or a loopback port. */
export async function startDaemon(
	program: Program,
	args: readonly string[],
	folder: string,
	address: string | number,
): Promise<Daemon> {
	const binary = findProgram(program);
	if (binary === undefined) {
		throw new Error(`${program} is not installed. "npm test" names the packages that the tests need.`);
	}
	const logFile = join(folder, `${program}.log`);
	const log = openSync(logFile, 'a');
	const child = spawn('sh', ['-c', supervisor, 'sh', binary, ...args], { stdio: ['pipe', log, log], detached: true });
	closeSync(log);
	const exited = once(child, 'exit');
	while (!(await listens(address))) {
		if (child.exitCode !== null) {
			throw new Error(`${program} did not start:\n${readFileSync(logFile, 'utf8')}`);
		}
		await sleep(15);
	}
	return {
		async stop() {
			child.stdin?.end();
			await exited;
		},
	};
}

async function listens(address: string | number): Promise<boolean> {
	const socket = typeof address === 'string' ? connect(address) : connect(address, '127.0.0.1');
	return once(socket, 'connect')
		.then(
			() => true,
			() => false,
		)
		.finally(() => socket.destroy());
}
