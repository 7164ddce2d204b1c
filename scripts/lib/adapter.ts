import AdmZip from 'adm-zip';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { cacheDir, root } from './paths';

const mainFile = 'mcp-adapter.php';

/** The folder of the MCP Adapter plugin that `source` names: a folder, the URL of a zip, or `release`. */
export async function adapterFolder(source: string): Promise<string> {
	const location = source === 'release' ? releaseUrl() : source;
	const base = /^https?:\/\//.test(location) ? await download(location) : resolve(location);
	const folder = [base, join(base, 'mcp-adapter')].find((candidate) => existsSync(join(candidate, mainFile)));
	if (folder === undefined) {
		throw new Error(
			`MCP_ADAPTER: ${location} holds no ${mainFile}. Name the plugin's folder or its zip, or "release".`,
		);
	}
	return folder;
}

function releaseUrl(): string {
	const config: { plugins: string[] } = JSON.parse(readFileSync(join(root, '.wp-env.json'), 'utf8'));
	return config.plugins[0];
}

async function download(url: string): Promise<string> {
	const folder = join(cacheDir, 'adapter', createHash('sha256').update(url).digest('hex').slice(0, 12));
	try {
		const response = await fetch(url);
		if (!response.ok) {
			throw new Error(`HTTP ${response.status}`);
		}
		const zip = new AdmZip(Buffer.from(await response.arrayBuffer()));
		rmSync(folder, { recursive: true, force: true });
		zip.extractAllTo(folder);
	} catch (error) {
		throw new Error(`MCP_ADAPTER: could not get a zip from ${url} (${error}). Check the address, or name a folder.`, {
			cause: error,
		});
	}
	return folder;
}
