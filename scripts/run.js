/** Runs one of `commands/`. It is plain Node, since in a fresh clone it has to install the packages first. */
const { spawnSync } = require('node:child_process');
const { join } = require('node:path');
const { isOutdated } = require('./lib/outdated');

process.chdir(join(__dirname, '..'));

if (isOutdated('node_modules', '.package-lock.json', 'package-lock.json')) {
	const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', { shell: true, stdio: 'inherit' });
	if (status !== 0) {
		process.exit(1);
	}
}

require('tsx/cjs/api').register();

async function main() {
	await require(`./commands/${process.argv[2]}.ts`).default();
}

main().catch((error) => {
	console.error(`\n${error.message}`);
	process.exitCode = 1;
});
