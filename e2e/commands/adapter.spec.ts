import AdmZip from 'adm-zip';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { adapterFolder } from '../../scripts/lib/adapter';
import { expect, test } from '../support';

test('MCP_ADAPTER names a folder or the URL of a zip, and anything else is refused with the reason', async () => {
	const zip = new AdmZip();
	zip.addFile('mcp-adapter/mcp-adapter.php', Buffer.from('From the zip'));
	const files: Record<string, Buffer> = { '/adapter.zip': zip.toBuffer(), '/page.html': Buffer.from('<p>No zip</p>') };
	const server = createServer(({ url = '' }, response) => response.writeHead(url in files ? 200 : 404).end(files[url]));
	await once(server.listen(0, '127.0.0.1'), 'listening');
	const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
	try {
		const folder = await adapterFolder(`${origin}/adapter.zip`);
		expect(readFileSync(join(folder, 'mcp-adapter.php'), 'utf8')).toBe('From the zip');
		expect(await adapterFolder(folder)).toBe(folder);

		rmSync(dirname(folder), { recursive: true });
		await expect(adapterFolder(folder)).rejects.toThrow('holds no mcp-adapter.php');
		await expect(adapterFolder(`${origin}/missing.zip`)).rejects.toThrow('HTTP 404');
		await expect(adapterFolder(`${origin}/page.html`)).rejects.toThrow('could not get a zip');
	} finally {
		server.close();
	}
});
