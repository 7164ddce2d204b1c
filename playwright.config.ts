import { defineConfig } from '@playwright/test';
import type { Options } from './e2e/support';
import { endpoints } from './scripts/lib/agent';
import { findProgram } from './scripts/lib/programs';

/** The whole suite runs on this endpoint. The others run the tests tagged `@transport`. */
const main = process.env.MCP_ENDPOINT || 'own';
if (!endpoints.some((endpoint) => endpoint === main)) {
	throw new Error(`MCP_ENDPOINT is "${main}". Use one of: ${endpoints.join(', ')}.`);
}

export default defineConfig<Options>({
	testDir: 'e2e',
	testMatch: '**/*.spec.ts',
	globalSetup: './e2e/support/global-setup.ts',
	workers: 1,
	timeout: 120_000,
	expect: { timeout: 15_000 },
	reporter: 'list',
	use: {
		screenshot: 'only-on-failure',
		launchOptions: {
			executablePath: findProgram('chromium'),
			// Playwright already turns off Chromium's background networking. This keeps pages on loopback too.
			args: [
				'--disable-gpu',
				'--disable-quic',
				'--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
			],
		},
	},
	projects: [
		...endpoints.map((endpoint) => ({
			name: endpoint,
			grep: endpoint === main ? undefined : /@transport/,
			use: { endpoint },
		})),
		{ name: 'two-nodes', grep: /@fleet/, use: { siteOptions: { redis: true }, twoNodes: true } },
		{
			name: 'network',
			grep: /@fleet/,
			use: { siteOptions: { multisite: true, redis: true }, twoNodes: true, subsite: true },
		},
	],
});
