import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

/** A free port on loopback: the preferred one, unless it is taken. */
export async function freePort(preferred = 0): Promise<number> {
	const server = createServer().listen(preferred, '127.0.0.1');
	try {
		await once(server, 'listening');
	} catch (error) {
		return preferred === 0 ? Promise.reject(error) : freePort();
	}
	const { port } = server.address() as AddressInfo;
	await once(server.close(), 'close');
	return port;
}
