import { existsSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { portable } from '../../plugin/admin/connect/configurations';
import { Agent, endpointPath } from '../lib/agent';
import { DevelopmentSite } from '../lib/development-site';
import { runExample } from '../lib/example';
import { root } from '../lib/paths';
import build from './build';

const example = 'small-business.json';

export default async function start(): Promise<void> {
	await build();
	console.log('Starting WordPress.');
	const adapter = process.env.MCP_ADAPTER;
	const site = new DevelopmentSite();
	const { url, password, token } = await site.start({ adapter, port: Number(process.env.WP_ENV_PORT || 8888) });
	const endpoint = adapter ? 'adapter-tools' : 'own';
	const authorization = `Bearer ${token}`;

	// A second run of the example would overwrite what was changed since.
	const ranExample = join(site.home, 'ran-example');
	if (existsSync(ranExample)) {
		console.log(`This is the site from last time. For a new one, stop it and delete ${relative(root, site.home)}.`);
	} else {
		console.log(`Running examples/${example} over MCP.`);
		const agent = await Agent.connect({ urls: [url], endpoint, authorization });
		await runExample(agent, example, console.log).finally(() => agent.close());
		writeFileSync(ranExample, '');
	}

	const server = { name: 'site-plans', url: url + endpointPath(endpoint), token };
	console.log(`
Site      ${url}/
Admin     ${url}/wp-admin/
User      admin
Password  ${password}

Configuration for an MCP client:

${portable(server)}

"npm stop" stops the site.`);
}
