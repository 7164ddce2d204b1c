import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '../support';
import { ENDPOINT } from './http';

const SUITE = require.resolve('@modelcontextprotocol/conformance/dist/index.js');
const SCENARIOS = [
	'server-initialize',
	'ping',
	'tools-list',
	'tools-call-simple-text',
	'tools-call-error',
	'dns-rebinding-protection',
];

test('The endpoint passes the scenarios of MCP’s conformance suite for a server that has only tools', async ({
	site,
}) => {
	const run = (scenario: string) =>
		promisify(execFile)(process.execPath, [SUITE, 'server', '--url', site.url + ENDPOINT, '--scenario', scenario]);
	await expect(run('server-initialize')).rejects.toThrow();

	// The suite sends no credentials, and calls tools by names of its own.
	await site.plugin(
		'conformance',
		`$_SERVER['PHP_AUTH_USER'] = '${site.admin.login}';
		$_SERVER['PHP_AUTH_PW'] = '${site.installation.applicationPassword}';
		$GLOBALS['HTTP_RAW_POST_DATA'] = strtr(file_get_contents('php://input'), [
			'test_simple_text' => 'site-plans-inspect-site',
			'test_error_handling' => 'site-plans-get-plan',
		]);`,
	);
	for (const scenario of SCENARIOS) {
		expect((await run(scenario)).stdout, scenario).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
	}
});
