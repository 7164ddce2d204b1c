import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { type Daemon, startDaemon } from './daemon';

export interface Redis extends Daemon {
	readonly socket: string;
	flush(): Promise<void>;
}

export async function startRedis(folder: string): Promise<Redis> {
	const socket = join(folder, 'redis.sock');
	const args = ['--port', '0', '--unixsocket', socket, '--save', '', '--dir', folder];
	return {
		...(await startDaemon('redis', args, folder, socket)),
		socket,
		async flush() {
			const connection = connect(socket);
			connection.write('FLUSHALL\r\n');
			await once(connection, 'data');
			connection.destroy();
		},
	};
}
