import { test as base, expect } from '@playwright/test';
import { Agent, type Endpoint } from '../../scripts/lib/agent';
import { admin, Installation, type SiteOptions } from './installation';
import { isOurNotice } from './notices';
import { Site, type User } from './site';

export { expect };
export { Agent, at, endpointPath, planOf, Refusal } from '../../scripts/lib/agent';
export type { Endpoint, Journal, Reply, Step } from '../../scripts/lib/agent';
export type { Mail, Site, User } from './site';

export interface ConnectOptions {
	/** Connects as this user, with a new application password unless `password` gives one. */
	user?: User;
	password?: string;
	/** A connection's bearer token, in place of a user and password. */
	token?: string;
	/** Another site of the network. */
	site?: Site;
	/** Requests go to each of these addresses in turn. */
	urls?: string[];
	endpoint?: Endpoint;
}

export type Connect = (options?: ConnectOptions) => Promise<Agent>;

export interface Options {
	endpoint: Endpoint;
	siteOptions: SiteOptions;
	/** Whether agents send their requests to two web nodes in turn. */
	twoNodes: boolean;
	/** On a network: whether `site` is a new site in place of the main one. */
	subsite: boolean;
}

interface Fixtures {
	site: Site;
	agent: Agent;
	connect: Connect;
	/** Lets this test cause the notices of ours that match. */
	allowNotice: (pattern: RegExp) => void;
	allowedNotices: RegExp[];
	needsEndpoint: void;
}

interface WorkerFixtures {
	/** Starts each kind of site when a test first asks for it, and keeps it for the worker's other tests. */
	installations: (options: SiteOptions) => Promise<Installation>;
}

/** `SITE=sqlite,redis` turns those options on for every test. */
const optionsOfRun = Object.fromEntries((process.env.SITE?.match(/\w+/g) ?? []).map((name) => [name, true]));

export const test = base.extend<Options & Fixtures, WorkerFixtures>({
	endpoint: ['own', { option: true }],
	siteOptions: [{}, { option: true }],
	twoNodes: [false, { option: true }],
	subsite: [false, { option: true }],

	needsEndpoint: [
		async ({ endpoint }, use) => {
			base.skip(endpoint.startsWith('adapter') && !process.env.MCP_ADAPTER, 'Set MCP_ADAPTER to run on the adapter.');
			await use();
		},
		{ auto: true },
	],

	installations: [
		async ({}, use) => {
			const started = new Map<string, Installation>();
			await use(async (options) => {
				const key = JSON.stringify(Object.entries(options).sort());
				const installation = started.get(key) ?? (await Installation.start(options));
				started.set(key, installation);
				return installation;
			});
			await Promise.all([...started.values()].map((installation) => installation.stop()));
		},
		{ scope: 'worker' },
	],

	allowedNotices: ({}, use) => use([]),
	allowNotice: ({ allowedNotices }, use) => use((pattern) => void allowedNotices.push(pattern)),

	site: async ({ installations, siteOptions, subsite, allowedNotices }, use, testInfo) => {
		const installation = await installations({ ...optionsOfRun, ...siteOptions });
		await installation.reset();
		const main = new Site(installation);
		const site = subsite ? await main.addSite('subsite') : main;
		await use(site);
		const log = site.log();
		if (log.length > 0 && testInfo.status !== testInfo.expectedStatus) {
			console.log(`PHP's error log:\n${log.join('').slice(0, 4000)}`);
		}
		const notices = log.filter((entry) => isOurNotice(entry) && !allowedNotices.some((allowed) => allowed.test(entry)));
		expect([...new Set(notices)], 'PHP notices of ours').toEqual([]);
	},

	baseURL: ({ site }, use) => use(site.url),

	connect: async ({ site, endpoint, twoNodes }, use) => {
		const agents: Agent[] = [];
		let count = 0;
		const open = async (options: ConnectOptions) => {
			const target = options.site ?? site;
			const nodes = twoNodes ? [target.url, await target.secondNode()] : [target.url];
			const agent = await Agent.connect({
				// Agents that make the same calls in step would otherwise all write through the same node.
				urls: options.urls ?? (count++ % 2 === 0 ? nodes : nodes.reverse()),
				endpoint: options.endpoint ?? endpoint,
				authorization: await authorizationFor(site, options),
			});
			agents.push(agent);
			return agent;
		};
		// The MCP Adapter keeps a user's sessions in one value, and loses some when they are opened at once.
		let previous: Promise<unknown> = Promise.resolve();
		await use((options = {}) => {
			const agent = previous.then(() => open(options));
			previous = agent.catch(() => {});
			return agent;
		});
		await Promise.all(agents.map((agent) => agent.close()));
	},

	agent: async ({ connect }, use) => use(await connect()),
});

async function authorizationFor(site: Site, { token, user, password }: ConnectOptions): Promise<string> {
	if (token !== undefined) {
		return `Bearer ${token}`;
	}
	const secret =
		password ?? (user ? (await site.applicationPassword(user)).password : site.installation.applicationPassword);
	return `Basic ${btoa(`${(user ?? admin).login}:${secret}`)}`;
}
